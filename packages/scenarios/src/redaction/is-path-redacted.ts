import { getValueAtPath, isJsonEqual, type Path } from "@callpact/utils";

/** Whether `original` and `redacted` differ at `path`. */
export function isPathRedacted(original: unknown, redacted: unknown, path: Path): boolean {
  return !isJsonEqual(getValueAtPath(original, path), getValueAtPath(redacted, path));
}
