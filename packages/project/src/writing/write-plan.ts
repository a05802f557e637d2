import type { Finding } from "@callpact/core";
import type { FindingDetails } from "@callpact/core/internal";
import type { WriteProblem } from "./findings.ts";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface PlannedFile {
  /** Absolute, or relative to `cwd`. */
  path: string;
  /** A function streams a large file. It is called once, in order; if it throws, nothing is written. */
  content: string | (() => Chunks);
  /** Whether an existing file with different content may be replaced. By default, any file but an input may. */
  mayReplace?(existingPath: string): boolean;
  /**
   * `getFileVersion` from before the caller read the file. The plan is refused if the file has changed since.
   * The default is its version just before `content` and `mayReplace` are called.
   */
  expectedVersion?: string;
  /**
   * - `replace`, the default, renames a new file over the old one.
   * - `update` is for a `content` function that reads the file: concurrent updates run one after another.
   * - `exclusive` is for a file that may be a live log: it is refused if it has a writer or a second hard link.
   * - `append` keeps what the file holds.
   */
  mode?: "replace" | "update" | "exclusive" | "append";
}

export interface WriteOptions {
  cwd: string;
  /** Reports the actions without writing. `--check` is a dry run whose actions are then inspected. */
  dryRun?: boolean;
  /** The directory that must contain every output's real path. The default is `cwd`; `false` allows any. */
  within?: string | false;
  /** Files that the command reads, which are never replaced. */
  inputs?: readonly string[];
  /** Files to delete once the rest is written. */
  remove?: readonly string[];
  /** Directories already cleaned of orphaned temporary files. Share one set across calls to list each only once. */
  cleanedDirectories?: Set<string>;
  /** Called after every file is staged and before any is renamed. Returning true cancels the plan. */
  shouldAbort?(): boolean;
  /** Creates a finding with a command-specific id. Undefined keeps the `write.*` id. */
  createFinding?(problem: WriteProblem, details: FindingDetails): Finding | undefined;
}

export type WriteAction = "created" | "updated" | "unchanged" | "deleted";

export interface WriteResult {
  /** In the order given, then the deletions. Paths are display paths. Empty when the plan is refused. */
  files: { path: string; action: WriteAction }[];
  findings: Finding[];
}
