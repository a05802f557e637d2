import { compilePattern } from "@callpact/schema";
import { getErrorMessage } from "@callpact/utils";
import { createMismatch, type MatchDecision, toDecision } from "./match-status.ts";
import type { NumberMatcher } from "./matcher.ts";
import { memoizeByString } from "./memoize-by-string.ts";

export const isNumeric = (value: unknown): value is number | bigint =>
  typeof value === "number" || typeof value === "bigint";

/** Compares a bigint with a number as numbers, because an SDK may already have rounded a large integer. */
export function isPrimitiveEqual(expected: unknown, actual: unknown): boolean {
  if (expected === actual) return true;
  if (typeof expected === typeof actual) return false;
  return isNumeric(expected) && isNumeric(actual) && Number(expected) === Number(actual);
}

/** Normalizes case, Unicode form and whitespace. Upper-casing first makes "ß" equal "ss". */
export const normalizeText: (text: string) => string = memoizeByString((text) =>
  text.normalize("NFKC").toUpperCase().toLowerCase().replace(/\s+/g, " ").trim(),
);

function isWithinTolerance(actual: number | bigint, value: number | bigint, tolerance: number): boolean {
  if (tolerance === 0) return isPrimitiveEqual(value, actual);
  if (typeof actual === "bigint" && typeof value === "bigint")
    return actual - value <= tolerance && value - actual <= tolerance;
  // In floating point, 1.1 - 1 is slightly greater than 0.1.
  const roundingError = 2 * Number.EPSILON * Math.max(Math.abs(Number(value)), tolerance);
  return Math.abs(Number(actual) - Number(value)) <= tolerance + roundingError;
}

export function matchNumber(matcher: NumberMatcher, actual: unknown): MatchDecision {
  const { value, tolerance = 0, min, max } = matcher;
  return toDecision(
    isNumeric(actual) &&
      (value === undefined || isWithinTolerance(actual, value, tolerance)) &&
      (min === undefined || actual >= min) &&
      (max === undefined || actual <= max),
  );
}

export function matchTerms(terms: readonly string[], actual: string): MatchDecision {
  const text = normalizeText(actual);
  return toDecision(terms.every((term) => text.includes(normalizeText(term))));
}

export function matchPattern(source: string, actual: string): MatchDecision {
  try {
    return toDecision(compilePattern(source).test(actual));
  } catch (error) {
    return createMismatch(getErrorMessage(error));
  }
}
