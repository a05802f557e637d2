import { exceedsTextDepth, findStringEnd, findValueEnd, scanMembers, skipWhitespace } from "./json-scan.ts";
import { parseJson } from "./json-text.ts";
import type { JsonObject, Path } from "./json-value.ts";

/** A member that parsing drops, because its object has the same key again. */
export interface ShadowedMember {
  path: Path;
  /** Its JSON text, when it is nested too deeply for a recursive walk. */
  value: unknown;
}

const MAX_SCAN_DEPTH = 1000;
const MAX_PARSED_DEPTH = 256;

function countTextKeys(text: string): number {
  let keyCount = 0;
  for (let offset = text.indexOf('"'); offset !== -1; offset = text.indexOf('"', offset)) {
    offset = skipWhitespace(text, findStringEnd(text, offset));
    if (text.charCodeAt(offset) === 0x3a) keyCount++;
  }
  return keyCount;
}

function countValueKeys(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null || depth > MAX_SCAN_DEPTH) return 0;
  let keyCount = 0;
  if (Array.isArray(value)) for (const item of value) keyCount += countValueKeys(item, depth + 1);
  else for (const key in value) keyCount += 1 + countValueKeys((value as JsonObject)[key], depth + 1);
  return keyCount;
}

const parseShadowedValue = (text: string): unknown =>
  exceedsTextDepth(text, MAX_PARSED_DEPTH) ? text : parseJson(text);

/** The members of `text` that its parsed `value` lacks. `patchJson` omits them. */
export function findShadowedMembers(text: string, value: unknown): ShadowedMember[] | undefined {
  if (countTextKeys(text) === countValueKeys(value, 0)) return undefined;
  const shadowed: ShadowedMember[] = [];
  const scanValue = (start: number, path: Path): number => {
    if ((text[start] !== "{" && text[start] !== "[") || path.length > MAX_SCAN_DEPTH) return findValueEnd(text, start);
    const spansByKey = new Map<string | number, [number, number]>();
    return scanMembers(text, start, (key, offset) => {
      const previousSpan = spansByKey.get(key);
      if (previousSpan) shadowed.push({ path: [...path, key], value: parseShadowedValue(text.slice(...previousSpan)) });
      const end = scanValue(offset, [...path, key]);
      spansByKey.set(key, [offset, end]);
      return end;
    });
  };
  scanValue(skipWhitespace(text, 0), []);
  return shadowed;
}
