import type { Issue, ToolContract } from "@callpact/core";
import { getInputShape } from "@callpact/core/internal";
import { getValueAtPath, type JsonObject, type Path } from "@callpact/utils";

const ROUNDED_INTEGER_MESSAGE =
  "This integer is beyond 2^53, so it cannot be read exactly as a number. If the field accepts a string, send the digits as one.";
const NUMBER_LITERAL_PATTERN = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
const LONG_INTEGER_PATTERN = /^\s*[+-]?\d{16,}\s*$/;

const CHAR_CODE_NINE = 57;

const isUnsafeNumber = (value: unknown): value is number =>
  typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** An unsafe number, or a long digit string. The first-character test skips the regular expression for most text. */
const isLargeInteger = (value: unknown): boolean =>
  typeof value === "string"
    ? value.length >= 16 && value.charCodeAt(0) <= CHAR_CODE_NINE && LONG_INTEGER_PATTERN.test(value)
    : isUnsafeNumber(value);

/** Runs on every call, so it allocates nothing. */
function hasLargeInteger(container: object): boolean {
  if (Array.isArray(container)) {
    for (const item of container as unknown[])
      if (typeof item === "object" ? item !== null && hasLargeInteger(item) : isLargeInteger(item)) return true;
    return false;
  }
  for (const key in container) {
    const item = (container as JsonObject)[key];
    if (typeof item === "object" ? item !== null && hasLargeInteger(item) : isLargeInteger(item)) return true;
  }
  return false;
}

function findLargeIntegerPaths(value: unknown, path: Path = []): Path[] {
  if (typeof value !== "object" || value === null) return isLargeInteger(value) ? [path] : [];
  return Object.entries(value).flatMap(([key, item]) =>
    findLargeIntegerPaths(item, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

const getSignificantDigits = (literal: string): string =>
  literal
    .replace(/e.*|\D/gi, "")
    .replace(/^0+/, "")
    .replace(/(?<!0)0+$/, "");

/** Whether `value` keeps every digit of `literal`. An integer literal must also equal it exactly. */
function isExactLiteral(literal: string, value: number): boolean {
  if (!Number.isFinite(value) || getSignificantDigits(literal) !== getSignificantDigits(String(value))) return false;
  return /[.e]/i.test(literal) || BigInt(literal) === BigInt(value);
}

/** For each unsafe number in `source`, whether it occurs only as text that parses without loss. */
function classifyNumbers(source: unknown): Map<number, boolean> {
  const exactness = new Map<number, boolean>();
  const values = new Set([source]);
  for (const value of values) {
    if (isUnsafeNumber(value)) exactness.set(value, false);
    else if (typeof value === "object" && value !== null) for (const item of Object.values(value)) values.add(item);
    else if (typeof value === "string") {
      for (const [literal] of value.matchAll(NUMBER_LITERAL_PATTERN)) {
        const number = Number(literal);
        if (isUnsafeNumber(number) && exactness.get(number) !== false)
          exactness.set(number, isExactLiteral(literal, number));
      }
    }
  }
  return exactness;
}

/** Whether the schema asks for a floating-point number, as `z.float64()` and `format: "double"` do. */
function isFloatField(contract: ToolContract, args: unknown, path: Path): boolean {
  const shape = getInputShape(contract).at(path, args)?.settle(getValueAtPath(args, path));
  if (!shape || [shape.keyword("type")].flat().includes("integer")) return false;
  if (Number(shape.keyword("maximum")) > 1e38) return true;
  return ["float", "double"].includes(shape.keyword("format") as string);
}

/**
 * An issue for each integer that would reach the handler rounded. `parsed` is the schema's output for `args`.
 * `source` is the text or reply that `args` came from: without its digits, no unsafe number is known to be exact.
 */
export function findRoundedIntegers(
  contract: ToolContract,
  args: unknown,
  parsed: unknown,
  source: unknown,
): Issue[] | undefined {
  if (!hasLargeInteger(args as object)) return undefined;
  let exactness: Map<number, boolean> | undefined;
  const isRounded = (path: Path): boolean => {
    const [sent, received] = [getValueAtPath(args, path), getValueAtPath(parsed, path)];
    // A coercion such as `z.coerce.number()` rounds a string of digits.
    if (typeof sent === "string") return isUnsafeNumber(received) && !isExactLiteral(sent.trim(), received);
    exactness ??= classifyNumbers(source);
    return !exactness.get(sent as number) && !isFloatField(contract, args, path);
  };
  const paths = findLargeIntegerPaths(args).filter(isRounded);
  if (paths.length === 0) return undefined;
  return paths.map((path) => ({ code: "schema.too-big", message: ROUNDED_INTEGER_MESSAGE, path: [...path] }));
}
