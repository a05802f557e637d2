import { randomBytes } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

type TemporaryKind = "tmp" | "lock";

const TEMPORARY_NAME_PATTERN = /^\.callpact-(\d+)-\w+-\d+\.(tmp|lock)$/;
/** Process ids are reused, so a file also expires. A lock covers one small read and write. */
const MAX_AGE_MS: Record<TemporaryKind, number> = { tmp: 86_400_000, lock: 30_000 };

const instanceId = randomBytes(4).toString("hex");
let sequenceNumber = 0;

/** A unique path in `directory`. Its name holds the process id, so that a later run can tell if it is orphaned. */
export function createTemporaryPath(directory: string, kind: TemporaryKind): string {
  return join(directory, `.callpact-${process.pid}-${instanceId}-${sequenceNumber++}.${kind}`);
}

function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isOrphaned(path: string, pid: number, kind: TemporaryKind): boolean {
  if (!isProcessRunning(pid)) return true;
  const ageMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  // In a container every run can have the same process id.
  return ageMs > MAX_AGE_MS[kind] || (pid === process.pid && ageMs > process.uptime() * 1000);
}

/** Deletes the temporary files that killed runs left in `directory`. Returns the paths of those still in use. */
export function removeOrphanedFiles(directory: string): string[] {
  const activePaths: string[] = [];
  for (const name of readdirSync(directory)) {
    const [, pid, kind] = TEMPORARY_NAME_PATTERN.exec(name) ?? [];
    if (pid === undefined) continue;
    const path = join(directory, name);
    if (!isOrphaned(path, Number(pid), kind as TemporaryKind)) activePaths.push(path);
    else {
      try {
        rmSync(path);
      } catch {
        // Another run deleted it first, or it belongs to another user in a shared directory.
      }
    }
  }
  return activePaths;
}
