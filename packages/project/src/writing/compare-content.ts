import { createHash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { isSameJsonText } from "@callpact/utils";

const MAX_JSON_COMPARISON_BYTES = 64 * 1024 * 1024;

const isJsonPath = (path: string): boolean => /\.json$/i.test(path);

/** A file's text, without a byte order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** Ignores line endings and JSON formatting, so that git and formatters make no file stale. */
export function hasEquivalentText(path: string, text: string): boolean {
  const existing = readText(path);
  if (existing === text) return true;
  return isJsonPath(path)
    ? isSameJsonText(existing, text)
    : existing.replaceAll("\r\n", "\n") === text.replaceAll("\r\n", "\n");
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

export async function hasEquivalentContent(path: string, otherPath: string): Promise<boolean> {
  const [size, otherSize] = [statSync(path).size, statSync(otherPath).size];
  if (size === otherSize && (await hashFile(path)) === (await hashFile(otherPath))) return true;
  return (
    isJsonPath(path) &&
    Math.max(size, otherSize) <= MAX_JSON_COMPARISON_BYTES &&
    hasEquivalentText(path, readText(otherPath))
  );
}
