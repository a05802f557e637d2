import type { SchemaObject } from "./json-schema.ts";
import { isJsonNumber } from "./numbers.ts";

/** One end of a range. An absent bound has an infinite `value`. */
export interface Bound {
  /** The keyword that expresses the bound, such as `exclusiveMinimum`. */
  keyword: string;
  value: number;
  /** The bound as written, when it is an integer that `value` rounds. */
  exact?: bigint;
  exclusive: boolean;
}

export interface Range {
  low: Bound;
  high: Bound;
}

/** The inclusive and the exclusive keyword of each end of a number's range. */
export const NUMBER_BOUND_KEYWORDS = {
  low: ["minimum", "exclusiveMinimum"],
  high: ["maximum", "exclusiveMaximum"],
} as const;

export const SIZE_KEYWORDS = {
  Length: ["minLength", "maxLength"],
  Items: ["minItems", "maxItems"],
  Properties: ["minProperties", "maxProperties"],
} as const;

export type SizeUnit = keyof typeof SIZE_KEYWORDS;

function compareBounds(left: Bound, right: Bound): number {
  const [leftValue, rightValue] = [left.exact ?? left.value, right.exact ?? right.value];
  return leftValue < rightValue ? -1 : Number(leftValue > rightValue);
}

/** Whether `bound` excludes a value that `other` includes. */
export function isTighterBound(end: keyof Range, bound: Bound, other: Bound): boolean {
  const order = compareBounds(bound, other);
  if (order === 0) return bound.exclusive && !other.exclusive;
  return end === "low" ? order > 0 : order < 0;
}

export function isEmptyRange({ low, high }: Range): boolean {
  const order = compareBounds(low, high);
  return order > 0 || (order === 0 && (low.exclusive || high.exclusive));
}

export function intersectRanges(left: Range, right: Range): Range {
  const getTighterBound = (end: keyof Range): Bound =>
    isTighterBound(end, left[end], right[end]) ? left[end] : right[end];
  return { low: getTighterBound("low"), high: getTighterBound("high") };
}

function getNumberBound(parts: readonly SchemaObject[], end: keyof Range): Bound {
  const [inclusiveKeyword, exclusiveKeyword] = NUMBER_BOUND_KEYWORDS[end];
  const infinity = end === "low" ? -Infinity : Infinity;
  let tightest: Bound = { keyword: inclusiveKeyword, value: infinity, exclusive: false };
  for (const part of parts) {
    for (const keyword of NUMBER_BOUND_KEYWORDS[end]) {
      const value = part[keyword];
      if (!isJsonNumber(value)) continue;
      // Draft-04 and OpenAPI 3.0 write an exclusive bound as a boolean beside the inclusive keyword.
      const exclusive = keyword === exclusiveKeyword || part[exclusiveKeyword] === true;
      const exact = typeof value === "bigint" ? value : undefined;
      const boundKeyword = exclusive ? exclusiveKeyword : keyword;
      const bound = { keyword: boundKeyword, value: Number(value), exact, exclusive };
      if (isTighterBound(end, bound, tightest)) tightest = bound;
    }
  }
  return tightest;
}

export function getNumberRange(parts: readonly SchemaObject[]): Range {
  return { low: getNumberBound(parts, "low"), high: getNumberBound(parts, "high") };
}

/** The inclusive range of the integers in a range, so `exclusiveMinimum: 0` equals `minimum: 1`. */
export function toIntegerRange({ low, high }: Range): Range {
  return {
    low: {
      keyword: "minimum",
      value: low.exclusive ? Math.floor(low.value) + 1 : Math.ceil(low.value),
      exact: low.exact && low.exact + BigInt(low.exclusive),
      exclusive: false,
    },
    high: {
      keyword: "maximum",
      value: high.exclusive ? Math.ceil(high.value) - 1 : Math.floor(high.value),
      exact: high.exact && high.exact - BigInt(high.exclusive),
      exclusive: false,
    },
  };
}
