import { exceedsNestingLimit, findStringEnd } from "./json-scan.ts";
import { isArray, isObject, type JsonObject, setOwnProperty } from "./json-value.ts";

const LONG_NUMBER_PATTERN = /(?:^|[\s,:[])-?\d{16}/;

function quoteLargeIntegers(text: string): string {
  const tokenPattern = /"|-?\d[\d.eE+-]*/g;
  let quoted = "";
  let copiedLength = 0;
  for (let match = tokenPattern.exec(text); match; match = tokenPattern.exec(text)) {
    const [lexeme] = match;
    if (lexeme === '"') tokenPattern.lastIndex = findStringEnd(text, match.index);
    else if (/^-?\d{16,4096}$/.test(lexeme) && !Number.isSafeInteger(Number(lexeme))) {
      quoted += `${text.slice(copiedLength, match.index)}"${lexeme}"`;
      copiedLength = tokenPattern.lastIndex;
    }
  }
  return copiedLength === 0 ? text : quoted + text.slice(copiedLength);
}

/** `JSON.parse`, except that an integer too large for a number becomes a bigint. Throws as it does. */
export function parseJson(text: string): unknown {
  const rounded: unknown = JSON.parse(text);
  if (!LONG_NUMBER_PATTERN.test(text)) return rounded;
  const quoted = quoteLargeIntegers(text);
  return quoted === text ? rounded : restoreLargeIntegers(rounded, JSON.parse(quoted));
}

/**
 * Replaces each number in `rounded` that is a string in `quoted` by a bigint. A reviver's `source` has the same
 * digits, but a reviver is slower, and overflows the stack on deeply nested text.
 */
function restoreLargeIntegers(rounded: unknown, quoted: unknown): unknown {
  const root: JsonObject = { value: rounded };
  const pairs: [JsonObject, JsonObject][] = [[root, { value: quoted }]];
  for (const [target, source] of pairs) {
    for (const key of Object.keys(target)) {
      const value = target[key];
      if (typeof value === "object" && value !== null) pairs.push([value as JsonObject, source[key] as JsonObject]);
      else if (typeof value === "number" && typeof source[key] === "string")
        setOwnProperty(target, key, BigInt(source[key]));
    }
  }
  return root.value;
}

/** The parsed value, or `undefined` when the text is not JSON or nests too deeply. Large integers need `exact`. */
export function tryParseJson(text: string, exact = false): unknown {
  if (exceedsNestingLimit(text)) return undefined;
  try {
    return exact ? parseJson(text) : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function mapBigints(value: unknown, convert: (integer: bigint) => unknown): unknown {
  if (typeof value === "bigint") return convert(value);
  if (isArray(value)) return value.map((item) => mapBigints(item, convert));
  // A contract's example may hold a `Date`.
  if (!isObject(value) || typeof value.toJSON === "function") return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapBigints(item, convert)]));
}

const toRawInteger = (integer: bigint): unknown =>
  Number.isSafeInteger(Number(integer)) ? Number(integer) : JSON.rawJSON(String(integer));

/** A copy with each bigint as the number that `JSON.parse` would give, which is what a handler receives. */
export const convertBigintsToNumbers = (value: unknown): unknown => mapBigints(value, Number);

/** A copy that `JSON.stringify`, which throws on a bigint, writes with each integer's exact digits. */
export const convertBigintsToRawJson = (value: unknown): unknown => mapBigints(value, toRawInteger);

function sortObjectKeys(value: unknown): unknown {
  if (!isObject(value)) return value;
  const keys = Object.keys(value);
  if (keys.every((key, index) => index === 0 || (keys[index - 1] as string) < key)) return value;
  const copy: JsonObject = {};
  for (const key of keys.sort()) setOwnProperty(copy, key, value[key]);
  return copy;
}

/** `JSON.stringify`, except that a bigint is written as its digits. */
export function stringifyJson(value: unknown, options: { indent?: number; sortKeys?: boolean } = {}): string {
  if (!options.sortKeys) {
    try {
      return JSON.stringify(value, undefined, options.indent);
    } catch {
      // A bigint needs the slower pass below, which rethrows any other error.
    }
  }
  const replacer = (_key: string, item: unknown): unknown =>
    typeof item === "bigint" ? toRawInteger(item) : options.sortKeys ? sortObjectKeys(item) : item;
  return JSON.stringify(value, replacer, options.indent);
}

/** One line with sorted keys: equal values give identical text. */
export function toCanonicalJson(value: unknown): string {
  return stringifyJson(value, { sortKeys: true });
}

/** A JSON file as callpact writes it: two spaces, LF and a final newline. */
export function formatJson(value: unknown, options: { sortKeys?: boolean } = {}): string {
  return `${stringifyJson(value, { ...options, indent: 2 })}\n`;
}

/** Whether two JSON texts parse to equal values. False if either is invalid. */
export function isSameJsonText(left: string, right: string): boolean {
  const canonicalize = (text: string): string => toCanonicalJson(parseJson(text.trim()));
  try {
    return canonicalize(left) === canonicalize(right);
  } catch {
    return false;
  }
}
