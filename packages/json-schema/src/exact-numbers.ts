import { findViolatedKeyword, isJsonNumber, isMultipleOf } from "@callpact/schema";
import { getOwnProperty, isArray, isObject, toCanonicalJson } from "@callpact/utils";
import type { Ajv, ValidateFunction } from "ajv";

type DataContext = Parameters<ValidateFunction>[1];

/** Ajv does not support bigints, so it validates a rounded copy. Maps each copied container to its original. */
const originalByCopy = new WeakMap<object, unknown>();

/** A copy for Ajv, in which each bigint is the nearest number. */
function roundForAjv(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if ((!isArray(value) && !isObject(value)) || originalByCopy.has(value)) return value;
  const copy = isArray(value)
    ? value.map(roundForAjv)
    : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, roundForAjv(member)]));
  originalByCopy.set(copy, value);
  return copy;
}

/** The value that `data` was copied from. */
export function getExactValue(data: unknown, context: DataContext): unknown {
  if (typeof data === "object" && data !== null) return originalByCopy.get(data) ?? data;
  const parent = context?.parentData && originalByCopy.get(context.parentData);
  return (typeof data === "number" && getOwnProperty(parent, context?.parentDataProperty ?? "")) || data;
}

/** Replaces Ajv's `keyword` with `isSatisfied`, which receives the keyword's value and the unrounded data. */
export function replaceKeyword<Expected>(
  ajv: Ajv,
  keyword: string,
  isWellFormed: (expected: unknown) => expected is Expected,
  isSatisfied: (expected: Expected, value: unknown) => boolean,
): void {
  ajv.removeKeyword(keyword).addKeyword({
    keyword,
    errors: false,
    error: { message: `must satisfy ${keyword}` },
    compile: (expected: unknown) => {
      if (!isWellFormed(expected)) throw new Error(`The value of ${keyword} has the wrong type.`);
      return (data: unknown, context?: DataContext) => isSatisfied(expected, getExactValue(data, context));
    },
  });
}

/** Ajv divides in binary floating point. */
export function useDecimalMultipleOf(ajv: Ajv): void {
  replaceKeyword(
    ajv,
    "multipleOf",
    isJsonNumber,
    (divisor, value) => !isJsonNumber(value) || isMultipleOf(value, divisor),
  );
}

/** Makes each keyword that compares numbers use the unrounded values, for a schema with an integer above 2^53. */
export function useExactComparisons(ajv: Ajv): void {
  const createComparator = (keyword: string) => (expected: unknown, value: unknown) =>
    findViolatedKeyword({ [keyword]: expected }, value) === undefined;
  for (const keyword of ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]) {
    replaceKeyword(ajv, keyword, isJsonNumber, createComparator(keyword));
  }
  replaceKeyword(ajv, "enum", isArray, createComparator("enum"));
  replaceKeyword(ajv, "const", (expected) => expected !== undefined, createComparator("const"));
  replaceKeyword(
    ajv,
    "uniqueItems",
    (expected) => typeof expected === "boolean",
    (unique, value) => !unique || !isArray(value) || new Set(value.map(toCanonicalJson)).size === value.length,
  );
}

/** Runs `validate` on a value that may hold bigints. */
export function validateExactly(validate: ValidateFunction, value: unknown): boolean {
  const parentData = roundForAjv([value]) as unknown[];
  return validate(parentData[0], {
    instancePath: "",
    parentData,
    parentDataProperty: 0,
    rootData: parentData,
    dynamicAnchors: {},
  });
}
