import { hasType, NUMBER_BOUND_KEYWORDS, type ResolvedSchema, SIZE_KEYWORDS, type SizeUnit } from "@callpact/schema";
import { formatCount, getJsonType, isJsonEqual } from "@callpact/utils";
import { findNearestNumber } from "./build-number.ts";
import { findSupportedFormat, matchesPattern } from "./build-string.ts";
import { getEnumValues, getUndecidedBranches, mayAccept } from "./choices.ts";
import { createBoundary, createViolation, type Probe } from "./probe.ts";
import type { Sampler } from "./sample-options.ts";

const SIZE_UNIT_LABELS = { Length: "character", Items: "item", Properties: "key" } as const;
const TYPES_BY_SIZE_UNIT = { Length: "string", Items: "array", Properties: "object" } as const;
/** A larger value would dominate the output. */
const MAX_PROBE_SIZES = { Length: 100_001, Items: 1001, Properties: 1001 } as const;

/** Values at, and one past, the limits on a length or a count. */
export function* generateSizeProbes(schema: ResolvedSchema, unit: SizeUnit, sample: Sampler): Generator<Probe> {
  const { min, max } = schema.getSizeLimits(unit);
  const [[low, high], label] = [SIZE_KEYWORDS[unit], SIZE_UNIT_LABELS[unit]];
  const buildWithSize = (size: number, omittedKeywords: string[]): unknown => {
    if (size > MAX_PROBE_SIZES[unit]) return undefined;
    const exact = { type: TYPES_BY_SIZE_UNIT[unit], [low]: size, [high]: size };
    return sample(schema.replaceKeywords([low, high, ...omittedKeywords], exact), { hints: false });
  };
  // Violates other keywords too only when no value of `size` satisfies them.
  const buildViolation = (size: number): unknown =>
    buildWithSize(size, []) ?? buildWithSize(size, ["pattern", "format", "uniqueItems", "required", "contains"]);
  if (min > 0) {
    yield createBoundary(low, `has the minimum of ${formatCount(min, label)}`, buildWithSize(min, []));
    yield createViolation(low, `has fewer than ${formatCount(min, label)}`, buildViolation(min - 1));
  }
  if (Number.isFinite(max)) {
    yield createBoundary(high, `has the maximum of ${formatCount(max, label)}`, buildWithSize(max, []));
    yield createViolation(high, `has more than ${formatCount(max, label)}`, buildViolation(max + 1));
  }
}

export function* generateNumberProbes(schema: ResolvedSchema, isInteger: boolean): Generator<Probe> {
  const boundKeywords = Object.values(NUMBER_BOUND_KEYWORDS).flat();
  for (const side of ["low", "high"] as const) {
    const { keyword, value, exclusive } = schema.numberRange[side];
    // Zod bounds every integer by the safe range, past which JSON numbers are not exact.
    if (Math.abs(value) >= Number.MAX_SAFE_INTEGER) continue;
    const [boundLabel, outsideLabel, insideLabel] =
      side === "low" ? ["minimum", "below", "above"] : ["maximum", "above", "below"];
    const inside = findNearestNumber(schema, isInteger, value, 0.01);
    const insidePhrase = inside === value ? `is at the ${boundLabel} of` : `is just ${insideLabel}`;
    yield createBoundary(keyword, `${insidePhrase} ${value}`, inside);
    const opposite = NUMBER_BOUND_KEYWORDS[side === "low" ? "high" : "low"];
    const outside = schema.replaceKeywords(boundKeywords, { [opposite[exclusive ? 0 : 1]]: value });
    const outsidePhrase = exclusive ? `is not ${insideLabel}` : `is ${outsideLabel} the ${boundLabel} of`;
    yield createViolation(keyword, `${outsidePhrase} ${value}`, findNearestNumber(outside, isInteger, value));
  }
  const base = findNearestNumber(schema, isInteger, 1);
  if (base === undefined) return;
  const withoutStep = schema.hasKeyword("multipleOf") ? schema.replaceKeywords(["multipleOf"], {}) : schema;
  for (const step of schema.getNumbers("multipleOf")) {
    const nonMultiple = [1, -1, step / 2, -step / 2]
      .map((offset) => findNearestNumber(withoutStep, isInteger, base + offset))
      .find((value) => value !== undefined && !mayAccept(schema, value));
    yield createViolation("multipleOf", `is not a multiple of ${step}`, nonMultiple);
  }
  if (isInteger && !schema.types?.includes("number")) {
    const fraction = [0.5, -0.5].find((half) => findNearestNumber(withoutStep, false, base + half) === base + half);
    yield createViolation("type", "is not a whole number", base + (fraction ?? 0.5));
  }
}

export function* generateStringProbes(schema: ResolvedSchema, validValue: string, sample: Sampler): Generator<Probe> {
  yield* generateSizeProbes(schema, "Length", sample);
  const { min, max } = schema.getSizeLimits("Length");
  const fitLength = (text: string): string => text.padEnd(min, text.at(-1)).slice(0, max);
  const format = findSupportedFormat(schema);
  // The unmatched parenthesis also makes the text invalid in `regex` format.
  if (format) yield createViolation("format", `is not in ${format} format`, fitLength("(not in format"));
  for (const pattern of schema.getStrings("pattern")) {
    const mutations = [`${validValue.slice(0, -1)}!`, `!${validValue.slice(1)}`];
    const candidates = [...mutations, "no match!", "0", "a", " ", "\n"].map(fitLength);
    const text = [...candidates, ""].find((candidate) => matchesPattern(pattern, candidate) === false);
    const patternLabel = pattern.length > 60 ? "its pattern" : `/${pattern}/`;
    yield createViolation("pattern", `does not match ${patternLabel}`, text);
  }
}

/** A value that is not in `enumValues`, of the same type if possible. */
export function createEnumViolationProbe(schema: ResolvedSchema, enumValues: readonly unknown[]): Probe {
  const firstValue = enumValues.find((value) => value !== null);
  const numbers = enumValues.filter((value) => typeof value === "number");
  const largest = numbers.reduce((max, value) => Math.max(max, value), 0);
  const others = [largest + 1, true, false, "not-listed", "not-listed-either"].filter(
    (other) => !enumValues.some((value) => isJsonEqual(value, other)),
  );
  const value = others.find((other) => typeof other === typeof firstValue) ?? others.at(-1);
  if (schema.hasKeyword("const")) return createViolation("const", "is not the constant", value);
  return createViolation("enum", "is not one of the listed values", value);
}

function allowsType(schema: ResolvedSchema, value: unknown, depth: number): boolean {
  const type = getJsonType(value);
  const { types } = schema;
  if (schema.isNever || (types && !hasType(types, value))) return false;
  if (!types && getEnumValues(schema)?.some((item) => getJsonType(item) === type) === false) return false;
  const branches = depth > 0 ? getUndecidedBranches(schema) : undefined;
  return branches?.some((branch) => allowsType(schema.resolveSchemas([branch]), value, depth - 1)) ?? true;
}

/** A value of a type that no branch allows. */
export function createWrongTypeProbe(schema: ResolvedSchema, isRoot: boolean): Probe {
  // A string at the root would be parsed as JSON arguments, and fail for another reason.
  const others: unknown[] = isRoot ? [[]] : [123, "wrong type", true, [], {}];
  const value = others.find((other) => !allowsType(schema, other, 3));
  return createViolation("type", "has the wrong type", value);
}
