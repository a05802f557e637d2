import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { CommandServer } from "@callpact/core/provider";
import { isObject, tryParseJson } from "@callpact/utils";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";

const TERMINATION_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const TAIL_LENGTH = 8192;
/** Bounds the memory for output that has no line break. */
const MAX_OUTPUT_LENGTH = 1_000_000;
/** The time allowed for the server to exit after stdin closes, and again after each signal. */
const SHUTDOWN_TIMEOUT_MS = 500;

/**
 * A stdio transport. The SDK's transport terminates only the process that it spawned, which under `npx`, `uvx` or a
 * shell is not the server. This one terminates the whole process group.
 */
export class ServerProcess implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The tail of the server's stderr and non-JSON-RPC stdout. */
  output = "";
  /** The exit code or signal, if the server exited before `close` was called. */
  exitStatus: string | undefined;

  readonly #server: CommandServer;
  readonly #cwd: string;
  #child: ChildProcessWithoutNullStreams | undefined;
  #closed: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;

  constructor(server: CommandServer, cwd: string) {
    this.#server = server;
    this.#cwd = cwd;
  }

  async start(): Promise<void> {
    const { command, args, env } = this.#server;
    const events = process.getBuiltinModule("node:events");
    const child = process.getBuiltinModule("node:child_process").spawn(command, args ?? [], {
      cwd: this.#cwd,
      env: { ...process.env, ...env },
      shell: args === undefined,
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    await events.once(child, "spawn");
    this.#child = child;
    this.#closed = events.once(child, "close");
    process.on("exit", this.#killProcessGroup);
    for (const signal of TERMINATION_SIGNALS) process.prependListener(signal, this.#onSignal);

    // A write fails only after the server has exited, which the `close` event reports.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.#appendOutput(text));
    const lines = process.getBuiltinModule("node:readline").createInterface({ input: child.stdout });
    lines.on("line", (line) => {
      const message = tryParseJson(line.trim());
      if (isObject(message) && message.jsonrpc === "2.0") this.onmessage?.(message as JSONRPCMessage);
      else this.#appendOutput(`${line}\n`);
    });
    child.on("close", (code, signal) => {
      if (!this.#closing) this.exitStatus = signal ?? `code ${code}`;
      this.onclose?.();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin.write(`${JSON.stringify(message)}\n`);
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#shutDown());
  }

  async #shutDown(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    const { setTimeout: sleep } = process.getBuiltinModule("node:timers/promises");
    const waitForExit = (): Promise<unknown> =>
      Promise.race([this.#closed, sleep(SHUTDOWN_TIMEOUT_MS, 0, { ref: false })]);
    child.stdin.end();
    await waitForExit();
    this.#sendSignal("SIGTERM");
    await waitForExit();
    this.#killProcessGroup();
    await waitForExit();
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }

  #appendOutput(text: string): void {
    const output = this.output + text;
    // Cuts at a line break, so that the redactor never sees part of a secret.
    const lineStart = output.length > TAIL_LENGTH ? output.lastIndexOf("\n", output.length - TAIL_LENGTH) + 1 : 0;
    this.output = output.slice(lineStart, lineStart + MAX_OUTPUT_LENGTH);
  }

  #sendSignal(signal: NodeJS.Signals): void {
    const pid = this.#child?.pid;
    if (pid === undefined) return;
    try {
      if (process.platform !== "win32") process.kill(-pid, signal);
      else if (this.#child?.exitCode === null) {
        process.getBuiltinModule("node:child_process").spawnSync("taskkill", ["/pid", `${pid}`, "/T", "/F"]);
      }
    } catch {
      // The process group has already exited.
    }
  }

  readonly #killProcessGroup = (): void => {
    this.#sendSignal("SIGKILL");
    process.off("exit", this.#killProcessGroup);
    for (const signal of TERMINATION_SIGNALS) process.off(signal, this.#onSignal);
  };

  /** A detached group does not receive the terminal's SIGINT, and a listener disables this process's default exit. */
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.#killProcessGroup();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
}
