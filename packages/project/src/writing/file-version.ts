import { statSync } from "node:fs";

/** A token that changes whenever the file at `path` is written, replaced, created or deleted. */
export function getFileVersion(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}` : "absent";
}
