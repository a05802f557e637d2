import { formatCount, isArray, isJsonEqual, isObject } from "@callpact/utils";
import type { SchemaObject } from "./json-schema.ts";
import { getAllowedValues, getDeclaredTypes, hasType } from "./keyword-accessors.ts";
import { isJsonNumber, isMultipleOf, type JsonNumber } from "./numbers.ts";
import { compilePattern } from "./pattern.ts";

interface Relation {
  test(measured: JsonNumber, limit: JsonNumber): boolean;
  code: string;
  /** Precedes the limit in a phrase. */
  prefix: string;
}

const AT_LEAST: Relation = {
  test: (value, min) => value >= min,
  code: "schema.too-small",
  prefix: "at least",
};
const AT_MOST: Relation = { test: (value, max) => value <= max, code: "schema.too-big", prefix: "at most" };
const MORE_THAN: Relation = { ...AT_LEAST, test: (value, min) => value > min, prefix: "more than" };
const LESS_THAN: Relation = { ...AT_MOST, test: (value, max) => value < max, prefix: "less than" };
const MULTIPLE_OF: Relation = { test: isMultipleOf, code: "schema.not-multiple-of", prefix: "a multiple of" };

const getNumericValue = (value: unknown): JsonNumber | undefined => (isJsonNumber(value) ? value : undefined);
const getCharacterCount = (value: unknown): number | undefined =>
  typeof value === "string" ? Array.from(value).length : undefined;
const getItemCount = (value: unknown): number | undefined => (isArray(value) ? value.length : undefined);
const getKeyCount = (value: unknown): number | undefined => (isObject(value) ? Object.keys(value).length : undefined);

/** `measure` returns undefined when the keyword does not apply to `value`. */
type LimitKeyword = Relation & { measure(value: unknown): JsonNumber | undefined; unit?: string };

const LIMIT_KEYWORDS = new Map<string, LimitKeyword>([
  ["minimum", { ...AT_LEAST, measure: getNumericValue }],
  ["maximum", { ...AT_MOST, measure: getNumericValue }],
  ["exclusiveMinimum", { ...MORE_THAN, measure: getNumericValue }],
  ["exclusiveMaximum", { ...LESS_THAN, measure: getNumericValue }],
  ["multipleOf", { ...MULTIPLE_OF, measure: getNumericValue }],
  ["minLength", { ...AT_LEAST, measure: getCharacterCount, unit: "character" }],
  ["maxLength", { ...AT_MOST, measure: getCharacterCount, unit: "character" }],
  ["minItems", { ...AT_LEAST, measure: getItemCount, unit: "item" }],
  ["maxItems", { ...AT_MOST, measure: getItemCount, unit: "item" }],
  ["minProperties", { ...AT_LEAST, measure: getKeyCount, unit: "key" }],
  ["maxProperties", { ...AT_MOST, measure: getKeyCount, unit: "key" }],
]);

/** The first type, enum, limit or pattern keyword of `schema` that `value` violates. Ignores subschemas. */
export function findViolatedKeyword(schema: SchemaObject, value: unknown): string | undefined {
  const types = getDeclaredTypes(schema);
  if (types && !hasType(types, value)) return "type";
  if (getAllowedValues(schema)?.some((allowed) => isJsonEqual(allowed, value)) === false) return "enum";
  for (const keyword in schema) {
    const limit = schema[keyword];
    const limitKeyword = isJsonNumber(limit) ? LIMIT_KEYWORDS.get(keyword) : undefined;
    const measured = limitKeyword?.measure(value);
    if (measured !== undefined && !limitKeyword?.test(measured, limit as JsonNumber)) return keyword;
  }
  const { pattern } = schema;
  if (typeof pattern !== "string" || typeof value !== "string") return undefined;
  return compilePattern(pattern).test(value) ? undefined : "pattern";
}

/** The issue code of a limit, pattern or format, and its requirement as a phrase: "at least 3 items". */
export function describeConstraint(keyword: string, limit: unknown): { code: string; phrase: string } | undefined {
  const { code, prefix, unit } = LIMIT_KEYWORDS.get(keyword) ?? {};
  if (code && isJsonNumber(limit))
    return { code, phrase: `${prefix} ${unit ? formatCount(Number(limit), unit) : limit}` };
  if (typeof limit !== "string") return undefined;
  if (keyword === "pattern") return { code: "schema.invalid-format", phrase: `text that matches /${limit}/` };
  if (keyword === "format") return { code: "schema.invalid-format", phrase: `text in ${limit} format` };
  return undefined;
}
