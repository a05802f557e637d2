import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { isArray, isObject, tryParseJson } from "@callpact/utils";

/** Only this prefix of a larger file is checked, so that memory stays flat. */
const MAX_CHECKED_BYTES = 16 * 2 ** 20;
const FIXTURE_KEYS = new Set(["arguments", "name", "fault", "id", "source"]);

const isFixtureCall = (call: unknown): boolean =>
  isObject(call) &&
  typeof call.name === "string" &&
  (call.fault === undefined ? isObject(call.arguments) : call.arguments !== undefined) &&
  Object.keys(call).every((key) => FIXTURE_KEYS.has(key));

/** The file's text. For a large file, its first list items in the layout that `normalize` writes. */
function readLeadingCalls(path: string): string {
  const descriptor = openSync(path, "r");
  try {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.allocUnsafe(Math.min(size, MAX_CHECKED_BYTES));
    const text = bytes.toString("utf8", 0, readSync(descriptor, bytes));
    return size > MAX_CHECKED_BYTES ? `${text.slice(0, text.lastIndexOf("\n  },"))}}]` : text;
  } finally {
    closeSync(descriptor);
  }
}

/** Whether the file is empty or holds nothing but calls as `normalize` writes them. */
export function isFixtureFile(path: string): boolean {
  const text = readLeadingCalls(path).trim();
  const value = text === "" ? [] : tryParseJson(text);
  return isArray(value) ? value.every(isFixtureCall) : isFixtureCall(value);
}
