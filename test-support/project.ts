import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const repoRoot = dirname(dirname(fileURLToPath(import.meta.url)));
export const cliPath = join(repoRoot, "dist/bin.js");

export interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
  /** stdout, parsed. */
  readonly json: any;
}

type FileContents = Record<string, string | Uint8Array | object>;
type RunOptions = { stdin?: string | Uint8Array; env?: Record<string, string> };

/** The caller's keys, colours and CI settings must not reach a test. */
const baseEnv = { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: process.env.TMPDIR };

export function runProgram(file: string, args: string[], cwd: string, { stdin, env }: RunOptions = {}) {
  return new Promise<CliResult>((resolve) => {
    const options = { cwd, env: { ...baseEnv, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(file, args, options, (error, stdout, stderr) => {
      const code = error ? (typeof error.code === "number" ? error.code : -1) : 0;
      resolve({
        code,
        stdout,
        stderr,
        get json() {
          return JSON.parse(stdout);
        },
      });
    });
    child.stdin?.on("error", () => {}).end(stdin);
  });
}

/**
 * A user's project in a temporary directory that goes when the test ends. `callpact` (the built bundle), `zod`
 * and `vitest` are installed; `link` adds more, by the workspace directory that has them. Objects become JSON.
 */
export function createProject(files: FileContents = {}, link: Record<string, string> = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "callpact-test-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  const preparePath = (name: string) => (fs.mkdirSync(dirname(path(name)), { recursive: true }), path(name));

  fs.symlinkSync(repoRoot, preparePath("node_modules/callpact"));
  for (const [name, directory] of Object.entries({ zod: ".", vitest: ".", ...link })) {
    fs.symlinkSync(join(repoRoot, directory, "node_modules", name), preparePath(`node_modules/${name}`));
  }
  const write = (addedFiles: FileContents) => {
    for (const [name, content] of Object.entries(addedFiles)) {
      const isRaw = typeof content === "string" || content instanceof Uint8Array;
      fs.writeFileSync(preparePath(name), isRaw ? content : JSON.stringify(content, null, 2));
    }
  };
  write(files);
  return {
    root,
    path,
    write,
    read: (name: string) => fs.readFileSync(path(name), "utf8"),
    exists: (name: string) => fs.existsSync(path(name)),
    run: (args: string[], options?: RunOptions) => runProgram(process.execPath, [cliPath, ...args], root, options),
  };
}
