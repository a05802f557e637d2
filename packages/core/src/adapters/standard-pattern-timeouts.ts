import {
  createPatternTimer,
  getMaxSafeInputLength,
  type JsonSchema,
  needsTimeout,
  toRegExp,
  walkSchema,
} from "@callpact/schema";

/** The length of the longest string or key in `value`. */
function getMaxStringLength(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  return Object.entries(value).reduce(
    (length, [key, member]) => Math.max(length, key.length, getMaxStringLength(member)),
    0,
  );
}

/**
 * A Standard Schema's regular expressions cannot be replaced, so the whole of `validate` runs under the pattern timeout
 * when the value holds a string that is long enough to make a pattern of `schema` backtrack.
 */
export function withValidationTimeout<Result>(
  schema: JsonSchema,
  validate: (value: unknown) => Result,
): (value: unknown) => Result {
  const sources = new Set<unknown>();
  walkSchema(schema, ({ pattern, patternProperties }) => {
    for (const source of [pattern, ...Object.keys(patternProperties ?? {})]) sources.add(source);
  });
  const backtrackingPatterns = [...sources]
    .filter((source) => typeof source === "string")
    .map(toRegExp)
    .filter(needsTimeout);
  if (backtrackingPatterns.length === 0) return validate;
  const safeLength = Math.min(...backtrackingPatterns.map(({ source }) => getMaxSafeInputLength(source)));
  const timer = createPatternTimer(backtrackingPatterns.join(" or "));
  return (value) => {
    const length = getMaxStringLength(value);
    return length <= safeLength ? validate(value) : timer(() => validate(value), length);
  };
}
