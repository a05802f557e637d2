import { compilePattern, type ResolvedSchema } from "@callpact/schema";
import { generateFieldTexts } from "./field-texts.ts";
import { createFormatStringOfLength, isSupportedFormat, mayMatchFormat, stringInFormat } from "./formats.ts";
import { generatePatternCandidates, MAX_STRING_LENGTH } from "./pattern-candidates.ts";

export interface StringOptions {
  /** Starts at 1. Each index selects a different string, while the schema allows enough strings. */
  index?: number;
  /** The field's name, from which the text is derived: `contactEmail` gets an email address. */
  name?: string;
  /** Returned when the schema allows it and has no format. */
  preferred?: string;
}

/** Undefined when `pattern` is malformed, or times out on `text`. */
export function matchesPattern(pattern: string, text: string): boolean | undefined {
  try {
    return compilePattern(pattern).test(text);
  } catch {
    return undefined;
  }
}

export function findSupportedFormat(schema: ResolvedSchema): string | undefined {
  return [...schema.getStrings("format"), ...schema.getStrings("contentEncoding")].find(isSupportedFormat);
}

export function mayMatchFormats(schema: ResolvedSchema, text: string): boolean {
  return schema.getStrings("format").every((format) => mayMatchFormat(format, text));
}

/** Combinations of `text`, which has the format, and `fragment`, which matches the pattern, at either end. */
function* generateOverlays(text: string, fragment: string, index: number): Generator<string> {
  yield fragment;
  if (fragment.startsWith("@")) yield `user${index}${fragment}`;
  if (/^\w+:\/\/./.test(fragment)) yield `${fragment}example${index}`;
  yield fragment + text.slice(fragment.length);
  yield text + fragment;
  yield text.slice(0, -fragment.length) + fragment;
}

/** Truncates or pads `text` to `length`. A truncated text ends with `index`. */
function resizeString(text: string, index: number, length: number): string {
  if (text.length <= length) return text.padEnd(length, "x");
  const suffix = index > 1 ? index.toString(length < String(index).length ? 36 : 10) : "";
  return (text.slice(0, Math.max(length - suffix.length, 0)) + suffix).slice(0, length).replace(/ $/, "x");
}

function* generateCandidates(schema: ResolvedSchema, { index = 1, name, preferred }: StringOptions): Generator<string> {
  const size = schema.getSizeLimits("Length");
  const clampLength = (text: string): number => Math.min(Math.max(text.length, size.min), size.max);
  const patterns = schema.getStrings("pattern");
  const format = findSupportedFormat(schema);
  if (format) {
    const text = stringInFormat(format, index) as string;
    yield text;
    yield createFormatStringOfLength(format, index, clampLength(text)) ?? text;
    // Zod states a time's offset, a precision or a UUID's version in a pattern beside the format.
    yield* [text.replace(/Z$/, ""), text.replace(/Z$/, ".000Z"), text.replace("-4000-", "-7000-")];
  } else {
    const listTexts = (): Iterable<string> => (preferred === undefined ? generateFieldTexts(name, index) : [preferred]);
    yield* listTexts();
    for (const text of listTexts()) yield resizeString(text, index, clampLength(text));
  }
  for (const pattern of patterns) {
    for (const fragment of generatePatternCandidates(pattern, index, size)) {
      yield* format ? generateOverlays(stringInFormat(format, index) as string, fragment, index) : [fragment];
    }
  }
  if (patterns.length < 2) return;
  // Several patterns often each describe one end, as Zod's startsWith and endsWith do.
  const getAnchorRank = (pattern: string): number => Number(pattern.endsWith("$")) - Number(pattern.startsWith("^"));
  const fragments = patterns
    .toSorted((left, right) => getAnchorRank(left) - getAnchorRank(right))
    .map((pattern) => generatePatternCandidates(pattern, index, { min: 0, max: size.max }).next().value ?? "");
  const last = fragments.pop() as string;
  yield fragments.join("").padEnd(size.min - last.length, "x") + last;
}

/** A readable string that satisfies the length, format and pattern keywords of `schema`. */
export function buildString(schema: ResolvedSchema, options: StringOptions): string | undefined {
  const { min, max } = schema.getSizeLimits("Length");
  if (min > Math.min(max, MAX_STRING_LENGTH)) return undefined;
  const patterns = schema.getStrings("pattern");
  // The pattern can contradict the format, as for Zod's time without an offset. The pattern then takes precedence.
  let patternOnlyMatch: string | undefined;
  for (const text of generateCandidates(schema, options)) {
    const length = /[\ud800-\udbff]/.test(text) ? Array.from(text).length : text.length;
    if (length < min || length > max || !patterns.every((pattern) => matchesPattern(pattern, text))) continue;
    if (mayMatchFormats(schema, text)) return text;
    patternOnlyMatch ??= text;
  }
  return patternOnlyMatch;
}
