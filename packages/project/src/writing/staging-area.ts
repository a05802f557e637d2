import {
  closeSync,
  fchmodSync,
  fchownSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { createTemporaryPath } from "./temporary-files.ts";
import type { Chunks } from "./write-plan.ts";

const FLUSH_THRESHOLD_LENGTH = 1 << 16;

async function writeChunks(descriptor: number, chunks: Chunks): Promise<void> {
  let text = "";
  for await (const chunk of chunks) {
    if (typeof chunk === "string") text += chunk;
    if (typeof chunk === "string" && text.length < FLUSH_THRESHOLD_LENGTH) continue;
    writeFileSync(descriptor, text);
    text = "";
    if (typeof chunk !== "string") writeFileSync(descriptor, chunk);
  }
  writeFileSync(descriptor, text);
}

function copyPermissions(descriptor: number, { mode, uid, gid }: Stats): void {
  try {
    fchownSync(descriptor, process.geteuid?.() === 0 ? uid : -1, gid);
  } catch {
    // The user is not in the old file's group, or the file system has no owners.
  }
  fchmodSync(descriptor, mode & 0o777);
}

/** Writes files under temporary names and then renames them, so that a killed run leaves no partial file. */
export class StagingArea {
  readonly #dryRun: boolean;
  readonly #pendingPaths = new Set<string>();
  readonly #ensuredDirectories = new Set<string>();
  readonly #createdDirectories: string[] = [];

  constructor(dryRun: boolean) {
    this.#dryRun = dryRun;
    process.once("exit", this.discard);
  }

  /** Returns the temporary path. A rename is atomic only within one file system, so it is beside the destination. */
  async write(destination: string, content: string | Chunks, existing: Stats | undefined): Promise<string> {
    const directory = this.#dryRun ? tmpdir() : this.#ensureDirectory(dirname(destination));
    const path = createTemporaryPath(directory, "tmp");
    const mode = existing && existing.mode & 0o777;
    const descriptor = openSync(path, "wx", this.#dryRun ? 0o600 : mode);
    this.#pendingPaths.add(path);
    try {
      if (existing && !this.#dryRun) copyPermissions(descriptor, existing);
      if (typeof content === "string") writeFileSync(descriptor, content);
      else await writeChunks(descriptor, content);
    } finally {
      closeSync(descriptor);
    }
    return path;
  }

  commit(temporaryPath: string, destination: string): void {
    renameSync(temporaryPath, destination);
    this.#pendingPaths.delete(temporaryPath);
  }

  /** Removes the uncommitted files, and the directories that were created only for them. */
  readonly discard = (): void => {
    process.off("exit", this.discard);
    for (const path of this.#pendingPaths) rmSync(path, { force: true });
    for (const directory of this.#createdDirectories.sort((left, right) => right.length - left.length)) {
      try {
        rmdirSync(directory);
      } catch {
        // It holds committed files.
      }
    }
  };

  #ensureDirectory(directory: string): string {
    if (this.#ensuredDirectories.has(directory)) return directory;
    const firstCreated = mkdirSync(directory, { recursive: true });
    for (
      let created = directory;
      firstCreated !== undefined && created.length >= firstCreated.length;
      created = dirname(created)
    ) {
      this.#createdDirectories.push(created);
    }
    this.#ensuredDirectories.add(directory);
    return directory;
  }
}
