import { isJsonNumber, isMultipleOf, type JsonNumber, type ResolvedSchema } from "@callpact/schema";

const roundFloatError = (value: number): number =>
  (Number.isInteger(value) ? value : Number(value.toPrecision(15))) + 0;
const SEARCH_OFFSETS = Array.from({ length: 200 }, (_, index) => (index % 2 ? (index + 1) / 2 : -index / 2));

/**
 * The allowed number nearest to `target`. Without an integer or `multipleOf` constraint, steps are at most
 * `granularity`.
 */
export function findNearestNumber(
  schema: ResolvedSchema,
  isInteger: boolean,
  target: number,
  granularity = 1,
): number | undefined {
  const { low, high } = schema.numberRange;
  const steps = schema.getNumbers("multipleOf").filter((step) => step > 0);
  const isAllowed = (value: number, dividesInBinary: boolean): boolean =>
    Number.isFinite(value) &&
    (low.exclusive ? value > low.value : value >= low.value) &&
    (high.exclusive ? value < high.value : value <= high.value) &&
    (!isInteger || Number.isInteger(value)) &&
    steps.every((step) => isMultipleOf(value, step) && (!dividesInBinary || Number.isInteger(value / step)));

  const start = Math.min(Math.max(target, low.value), high.value);
  if (isAllowed(start, true)) return start;
  const largestStep = Math.max(...steps, isInteger ? 1 : 0);
  const units =
    largestStep > 0 ? [largestStep] : [1, 0.5, 0.1, 1e-2, 1e-3, 1e-6, 1e-9].map((unit) => unit * granularity);
  // Validators disagree on whether 0.3 is a multiple of 0.1, so a value that also divides in binary is preferred.
  for (const dividesInBinary of [true, false]) {
    for (const unit of units) {
      for (const offset of SEARCH_OFFSETS) {
        const value = roundFloatError((Math.round(start / unit) + offset) * unit);
        if (isAllowed(value, dividesInBinary)) return value;
      }
    }
  }
  return undefined;
}

/** For bounds or a step that allow only integers past 2^53. `index` counts away from zero. */
function findLargeInteger(schema: ResolvedSchema, index: number): bigint | undefined {
  const listIntegers = (keyword: string): bigint[] =>
    schema
      .getValues(keyword)
      .filter(isJsonNumber)
      .filter((value) => Number.isInteger(Number(value)))
      .map(BigInt);
  const lows = [...listIntegers("minimum"), ...listIntegers("exclusiveMinimum").map((limit) => limit + 1n)];
  const highs = [...listIntegers("maximum"), ...listIntegers("exclusiveMaximum").map((limit) => limit - 1n)];
  const sign = highs.some((high) => high < 0n) ? -1n : 1n;
  const factors = listIntegers("multipleOf").filter((factor) => factor > 0n);
  const step = factors.reduce((product, factor) => product * factor, 1n);
  const magnitudes = (sign > 0n ? lows : highs).map((limit) => limit * sign);
  const nearest = magnitudes.reduce((max, magnitude) => (magnitude > max ? magnitude : max), 1n);
  const first = (nearest + step - 1n) / step;
  return [first + BigInt(index - 1), first]
    .map((multiple) => multiple * step * sign)
    .find((value) => lows.every((low) => value >= low) && highs.every((high) => value <= high));
}

/** An allowed number near 1. Each `index` selects a different one, while the range has enough values. */
export function buildNumber(schema: ResolvedSchema, isInteger: boolean, index: number): JsonNumber | undefined {
  const first = findNearestNumber(schema, isInteger, 1);
  const isExact = schema.parts.some((part) => Object.values(part).some((value) => typeof value === "bigint"));
  if (isExact && !(Math.abs(first ?? Number.NaN) <= Number.MAX_SAFE_INTEGER)) return findLargeInteger(schema, index);
  if (first === undefined || index === 1) return first;
  const [low, high] = [schema.numberRange.low.value, schema.numberRange.high.value];
  const step = Math.max(...schema.getNumbers("multipleOf"), isInteger || high - low > 10 ? 1 : 0) || (high - low) / 100;
  const stepsAbove = Math.floor((high - first) / step);
  const stepOffset = index - 1 <= stepsAbove ? index - 1 : stepsAbove - (index - 1);
  return findNearestNumber(schema, isInteger, roundFloatError(first + stepOffset * step));
}
