import { spawnSync } from "node:child_process";
import { CallpactError } from "@callpact/core";
import { createDiffFinding } from "./findings.ts";

type DiffFindingId = Parameters<typeof createDiffFinding>[0];

export function createBaselineError(id: DiffFindingId, message: string, suggestion: string): CallpactError {
  return new CallpactError(createDiffFinding(id, { message, suggestion }));
}

/** Runs read-only git commands in the project's directory. */
export class GitRepository {
  readonly isShallow: boolean;
  /** The working tree's root. */
  readonly rootDirectory: string;
  readonly #cwd: string;

  /** Throws when there is no repository. */
  constructor(cwd: string) {
    this.#cwd = cwd;
    const output = this.runCommand("rev-parse", "--is-shallow-repository", "--show-toplevel").toString();
    const [shallow, rootDirectory = cwd] = output.split("\n");
    this.isShallow = shallow === "true";
    this.rootDirectory = rootDirectory;
  }

  /** Returns stdout. Throws when git fails, so that a failure is never mistaken for a missing file. */
  runCommand(...args: string[]): Buffer {
    const { status, stdout, stderr, error } = this.#spawnGit(args);
    if (status === 0) return stdout;
    const message = error ? `git could not be run: ${error.message}` : `git failed: ${stderr.toString().trim()}`;
    throw createBaselineError("diff.no-repository", message, "Pass --against <file> to compare without git.");
  }

  /** Returns the trimmed stdout, or undefined for a non-zero exit code. */
  tryCommand(...args: string[]): string | undefined {
    const { status, stdout } = this.#spawnGit(args);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  resolveCommit(ref: string): string | undefined {
    return ref.startsWith("-") ? undefined : this.tryCommand("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
  }

  /** `path` starts from the repository's root, or from the project's directory when it begins with a dot. */
  readFile(commit: string, path: string): Buffer | undefined {
    const blob = this.tryCommand("rev-parse", "--verify", "--quiet", `${commit}:${path}`);
    return blob === undefined ? undefined : this.runCommand("cat-file", "blob", blob);
  }

  #spawnGit(args: string[]): { status: number | null; stdout: Buffer; stderr: Buffer; error?: Error } {
    return spawnSync("git", args, { cwd: this.#cwd, maxBuffer: 1 << 29, stdio: ["ignore", "pipe", "pipe"] });
  }
}
