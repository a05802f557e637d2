import type { Span } from "../span.ts";

const ESCAPE_PATTERN =
  /\\u[\da-f]{4}|\\[\\/"'nrt]|(?:%[\da-f]{2})+|&(?:amp|quot|apos|lt|gt|#\d{2,5}|#x[\da-f]{2,4});/gi;
const CONTROL_ESCAPES = { "\\n": "\n", "\\r": "\r", "\\t": "\t" };
const HTML_ENTITIES = { "&amp;": "&", "&quot;": '"', "&apos;": "'", "&lt;": "<", "&gt;": ">" };
const NAMED_ESCAPES = new Map(Object.entries({ ...CONTROL_ESCAPES, ...HTML_ENTITIES }));
/** The deepest escaping in real captures: JSON in JSON in a URL. */
const MAX_ESCAPE_DEPTH = 3;

/** The characters that `escape` encodes, each with its encoded length. */
function decodeEscape(escape: string): [char: string, width: number][] {
  if (escape.startsWith("%")) {
    try {
      const encoder = new TextEncoder();
      return Array.from(decodeURIComponent(escape), (char) => [char, 3 * encoder.encode(char).length]);
    } catch {
      return [[" ", escape.length]];
    }
  }
  const [, hex, decimal] = /^(?:\\u|&#x)([\da-f]+)|^&#(\d+)/i.exec(escape) ?? [];
  const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
  if (!Number.isNaN(code)) return [[String.fromCharCode(code), escape.length]];
  return [[NAMED_ESCAPES.get(escape) ?? escape.slice(1, 2), escape.length]];
}

/** Decodes one layer of escapes. `offsetShifts` receives pairs of a decoded offset and its distance from the source. */
function unescapeLayer(text: string, offsetShifts?: [number, number][]): string {
  let shift = 0;
  return text.replace(ESCAPE_PATTERN, (escape, offset: number) => {
    let plain = "";
    const start = offset - shift;
    for (const [char, width] of decodeEscape(escape)) {
      plain += char;
      shift += width - char.length;
      offsetShifts?.push([start + plain.length, shift]);
    }
    return plain;
  });
}

function toOriginalOffset(offsetShifts: readonly [number, number][], offset: number): number {
  let [low, high] = [0, offsetShifts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((offsetShifts[middle]?.[0] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return offset + (offsetShifts[low - 1]?.[1] ?? 0);
}

/** Runs `find` on `text` as is and with JSON, URL and HTML escapes decoded. Offsets refer to `text`. */
export function findEscapedSpans(
  text: string,
  find: (text: string) => Span[] | undefined,
  depth = MAX_ESCAPE_DEPTH,
): Span[] | undefined {
  const direct = find(text);
  if (depth === 0 || !(text.includes("\\") || text.includes("%") || text.includes("&"))) return direct;
  const plain = unescapeLayer(text);
  const inner = plain === text ? undefined : findEscapedSpans(plain, find, depth - 1);
  if (!inner) return direct;
  const offsetShifts: [number, number][] = [];
  unescapeLayer(text, offsetShifts);
  const mapped = inner.map(({ start, end, value = plain.slice(start, end) }) => ({
    start: toOriginalOffset(offsetShifts, start),
    end: toOriginalOffset(offsetShifts, end),
    value,
  }));
  return [...mapped, ...(direct ?? [])];
}
