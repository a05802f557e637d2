// Unchecked values at and around a schema's limits. Their order decides which witness `diff` reports.
import {
  isTighterBound,
  parsePattern,
  pickKeywords,
  type Range,
  ResolvedSchema,
  type SchemaObject,
} from "@callpact/schema";
import { visitRegExpAST } from "@eslint-community/regexpp";
import { buildValue } from "./build-value.ts";
import { listFormatVariants } from "./format-variants.ts";

/** Limits the length of a generated string or array, so that a bound of a billion is not allocated. */
export const MAX_BOUNDARY_SIZE = 200_000;
const MAX_STRING_SAMPLE_COUNT = 12;
const MAX_QUANTIFIER_COUNT = 8;
const EDGE_CASE_LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 17, 21, 33, 65, 129, 257];
const SMALL_NUMBERS = [1, 0, -1, 0.5, 2, 3, 7, 1.5, -0.5, 0.001, 100, 1001];
const OVERFLOW_NUMBERS = [2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21];
const SHORT_STRINGS = ["", "x", "X", "0", " "];
const NON_ALPHANUMERIC_STRINGS = ["two words", "Mixed-Case_1", "é", "a/b", "a.b", "!", "a\nb"];
const EDGE_CASE_CHARACTERS = Array.from("aAzZfFgG09_-. /:@+é");

/** `target`, and the nearest multiples of each `multipleOf`, of 1 and of 0.5. */
export function listNumbersNear(schema: ResolvedSchema, target: number): number[] {
  const multiples = [...schema.getNumbers("multipleOf"), 1, 0.5].flatMap((step) =>
    [0, 1, -1, 2, -2].map((offset) => (Math.round(target / step) + offset) * step),
  );
  return [target, ...multiples].filter(Number.isFinite);
}

/** Numbers near common edge cases, and near the ends and the middle of a range. */
export function listBoundaryNumbers(schema: ResolvedSchema, { low, high }: Range): number[] {
  const rangeTargets = [low.value, high.value, (low.value + high.value) / 2];
  const targets = [...SMALL_NUMBERS, ...OVERFLOW_NUMBERS, ...rangeTargets];
  return targets.flatMap((target) => listNumbersNear(schema, target));
}

/** Numbers or sizes that `wide` includes and `narrow` excludes at `end`, the nearest to the bound first. */
export function listValuesPastBound(wide: Range, narrow: Range, end: keyof Range): number[] {
  const bound = narrow[end];
  const [limit, wideLimit, direction] = [bound.value, wide[end].value, end === "low" ? -1 : 1];
  const oppositeLimit = wide[end === "low" ? "high" : "low"].value;
  const nearValues = [limit + direction, wideLimit, (limit + wideLimit) / 2, limit + 2 * direction];
  const farValues = [limit * 2, limit / 2, oppositeLimit, oppositeLimit + direction];
  return [...new Set([...(bound.exclusive ? [limit] : []), ...nearValues, ...farValues])].filter(
    (value) =>
      Number.isFinite(value) &&
      isTighterBound(end, bound, { ...bound, value, exclusive: false }) &&
      value * direction <= wideLimit * direction,
  );
}

/** Sample strings that satisfy the length, `pattern` and `format` keywords of all `parts`. */
export function* generateStrings(parts: readonly SchemaObject[]): Generator<string> {
  const stringParts = pickKeywords(parts, ["pattern", "format", "minLength", "maxLength"]);
  const schema = ResolvedSchema.from([...stringParts, { type: "string" }], () => undefined);
  for (let index = 1; index <= MAX_STRING_SAMPLE_COUNT; index++) {
    const text = buildValue(schema, { index });
    if (typeof text !== "string") return;
    yield text;
  }
}

/** One string of `length` characters, valid if possible. None when `length` is not a usable size. */
export function listStringsOfLength({ parts }: ResolvedSchema, length: number): string[] {
  if (!Number.isInteger(length) || length < 0 || length > MAX_BOUNDARY_SIZE) return [];
  const [text] = generateStrings([...parts, { minLength: length, maxLength: length }]);
  return [text ?? "x".repeat(length)];
}

/** Small edits of a valid string, on which two similar patterns are most likely to disagree. */
function* generateMutations(text: string): Generator<string> {
  yield* [text.toUpperCase(), text.toLowerCase(), text.slice(1), text.slice(0, -1)];
  yield* [text.repeat(2), text.repeat(40)];
  for (const character of EDGE_CASE_CHARACTERS) {
    yield* [text + character, character + text, character, character.repeat(text.length)];
    for (let index = 0; index < Math.min(text.length, 64); index++)
      yield text.slice(0, index) + character + text.slice(index + 1);
  }
}

/** The quantifiers of the form `{4,8}`, in source order. */
function listRangeQuantifiers(pattern: string): { min: number; max: number }[] {
  const quantifiers: { min: number; max: number }[] = [];
  try {
    visitRegExpAST(parsePattern(pattern).ast, {
      onQuantifierLeave({ raw, element, min, max }) {
        if (Number.isFinite(max) && raw.includes(",", element.raw.length)) quantifiers.push({ min, max });
      },
    });
  } catch {
    // A malformed pattern has no quantifiers to probe.
  }
  return quantifiers;
}

/** Samples, format variants, edge cases, mutations, and strings at each length limit and quantifier maximum. */
export function* generateBoundaryStrings(schema: ResolvedSchema): Generator<string> {
  const samples = [...generateStrings(schema.parts)];
  const [first] = samples;
  yield* [...samples, ...listFormatVariants(schema)];
  yield* [...SHORT_STRINGS, ...NON_ALPHANUMERIC_STRINGS, "x".repeat(300)];
  if (first !== undefined) yield* generateMutations(first);
  const quantifiers = schema.getStrings("pattern").flatMap(listRangeQuantifiers).slice(0, MAX_QUANTIFIER_COUNT);
  const quantifierLengths = quantifiers.flatMap(({ min, max }) => [max, (first?.length ?? 0) + max - min]);
  const { min, max } = schema.getSizeLimits("Length");
  for (const length of [min, max, ...quantifierLengths, ...EDGE_CASE_LENGTHS])
    yield* listStringsOfLength(schema, length);
}
