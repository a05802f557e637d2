// Finds offsets in text that is known to be valid JSON. Values are parsed by `JSON.parse`.

const BACKSLASH_CODE = 0x5c;

export function skipWhitespace(text: string, start: number): number {
  let offset = start;
  while (text.charCodeAt(offset) <= 0x20) offset++;
  return offset;
}

/** The offset just past the string that opens at `start`. */
export function findStringEnd(text: string, start: number): number {
  for (let offset = text.indexOf('"', start + 1); offset !== -1; offset = text.indexOf('"', offset + 1)) {
    let backslashCount = 0;
    while (text.charCodeAt(offset - backslashCount - 1) === BACKSLASH_CODE) backslashCount++;
    if (backslashCount % 2 === 0) return offset + 1;
  }
  return text.length;
}

/** The offset just past the value that starts at `start`. */
export function findValueEnd(text: string, start: number): number {
  let depth = 0;
  let offset = start;
  while (offset < text.length) {
    const char = text[offset] as string;
    if (char === '"') offset = findStringEnd(text, offset);
    else if (char === "{" || char === "[") {
      depth++;
      offset++;
    } else if (char === "}" || char === "]") {
      if (depth === 0) return offset;
      offset++;
      if (--depth === 0) return offset;
    } else if (depth === 0 && (char === "," || char <= " ")) return offset;
    else offset++;
    if (depth === 0 && char === '"') return offset;
  }
  return offset;
}

/** Shorter text cannot exhaust memory at any nesting depth. */
const MIN_DEPTH_CHECK_LENGTH = 2 ** 22;
const MAX_NESTING_DEPTH = 10_000;

/** Whether the text nests so deep that parsing it could take all memory. It need not be JSON. */
export function exceedsNestingLimit(text: string): boolean {
  return text.length >= MIN_DEPTH_CHECK_LENGTH && exceedsTextDepth(text, MAX_NESTING_DEPTH);
}

/** Whether the brackets of `text`, outside its strings, nest more than `maxDepth` levels. */
export function exceedsTextDepth(text: string, maxDepth: number): boolean {
  for (let offset = 0, depth = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    // With this bit set, a square bracket is a curly one.
    if ((code | 0x20) === 0x7d) depth--;
    else if ((code | 0x20) === 0x7b && ++depth > maxDepth) return true;
    else if (code === 0x22) offset = findStringEnd(text, offset) - 1;
  }
  return false;
}

export function decodeString(text: string, start: number, end: number): string {
  const raw = text.slice(start + 1, end - 1);
  return raw.includes("\\") ? (JSON.parse(text.slice(start, end)) as string) : raw;
}

/**
 * Steps through the object or array that opens at `start`. `visitMember` gets each key and the offset of its
 * value, and returns the offset past that value. Returns the offset past the closing bracket.
 */
export function scanMembers(
  text: string,
  start: number,
  visitMember: (key: string | number, valueStart: number) => number,
): number {
  const hasKeys = text[start] === "{";
  let offset = skipWhitespace(text, start + 1);
  for (let index = 0; offset < text.length && text[offset] !== "}" && text[offset] !== "]"; index++) {
    let key: string | number = index;
    if (hasKeys) {
      const end = findStringEnd(text, offset);
      key = decodeString(text, offset, end);
      offset = skipWhitespace(text, skipWhitespace(text, end) + 1);
    }
    offset = skipWhitespace(text, visitMember(key, offset));
    if (text[offset] === ",") offset = skipWhitespace(text, offset + 1);
  }
  return offset + 1;
}
