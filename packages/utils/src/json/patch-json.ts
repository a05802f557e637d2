import { decodeString, findValueEnd, scanMembers, skipWhitespace } from "./json-scan.ts";
import { stringifyJson } from "./json-text.ts";
import { getOwnProperty, isArray, isObject } from "./json-value.ts";

function isTokenEqual(text: string, start: number, end: number, value: unknown): boolean {
  if (text[start] === '"') return decodeString(text, start, end) === value;
  const token = text.slice(start, end);
  if (typeof value === "number") return Number(token) === value;
  return (value === null || typeof value === "boolean" || typeof value === "bigint") && token === String(value);
}

/**
 * Rewrites JSON text so that it parses to `value`, changing only the parts that differ. Spacing, key order,
 * escapes and number formatting are kept. An object or array that gains or loses a member is reserialized.
 */
export function patchJson(text: string, value: unknown): string {
  let patched = "";
  let copiedLength = 0;

  const patchValue = (start: number, expected: unknown): number => {
    const opener = text[start];
    let end: number;
    if ((opener === "{" && isObject(expected)) || (opener === "[" && isArray(expected))) {
      const previousPatched = patched;
      const previousCopiedLength = copiedLength;
      let missingCount = isArray(expected) ? expected.length : Object.keys(expected).length;
      let hasRemovedMember = false;
      end = scanMembers(text, start, (key, offset) => {
        const member = getOwnProperty(expected, key);
        missingCount--;
        hasRemovedMember ||= member === undefined;
        return hasRemovedMember ? findValueEnd(text, offset) : patchValue(offset, member);
      });
      if (missingCount === 0 && !hasRemovedMember) return end;
      patched = previousPatched;
      copiedLength = previousCopiedLength;
    } else {
      end = findValueEnd(text, start);
      if (isTokenEqual(text, start, end, expected)) return end;
    }
    patched += text.slice(copiedLength, start) + stringifyJson(expected);
    copiedLength = end;
    return end;
  };

  patchValue(skipWhitespace(text, 0), value);
  return copiedLength === 0 ? text : patched + text.slice(copiedLength);
}
