import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const repoRoot: string = fileURLToPath(new URL("..", import.meta.url));

export interface ProcessResult {
  status: number;
  stdout: string;
  peakMegabytes?: number;
}

export interface RunOptions {
  /** Also measures peak memory, which adds a little start-up time. */
  memory?: boolean;
  /** Pins the process to one core. Linux only. */
  oneCore?: boolean;
  /** Throws stdout away, for output too large to hold. */
  discard?: boolean;
}

const MEMORY_REPORTER_MODULE = `data:text/javascript,import{writeSync as w}from"node:fs";import{isMainThread as m}from"node:worker_threads";if(m)process.on("exit",()=>w(3,String(process.resourceUsage().maxRSS)))`;

/** Throws unless it exits 0 or 1. */
export function runNode(args: readonly string[], cwd: string, options: RunOptions = {}): ProcessResult {
  const command = [process.execPath, ...(options.memory ? ["--import", MEMORY_REPORTER_MODULE] : []), ...args];
  const [file = "", ...rest] = options.oneCore ? ["taskset", "-c", "0", ...command] : command;
  const { status, output, error } = spawnSync(file, rest, {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 29,
    stdio: ["ignore", options.discard ? "ignore" : "pipe", "pipe", "pipe"],
  });
  if (error) throw error;
  const [, stdout, stderr, peak] = output;
  if (status !== 0 && status !== 1)
    throw new Error(`${args.join(" ")} exited ${status}:\n${stderr}${stdout?.slice(0, 2000)}`);
  return { status, stdout: stdout ?? "", peakMegabytes: peak ? Math.round(Number(peak) / 1024) : undefined };
}

export function runCli(args: readonly string[], cwd: string, options?: RunOptions): ProcessResult {
  return runNode([`${repoRoot}dist/bin.js`, ...args], cwd, options);
}
