import {
  collectConjuncts,
  filterSchemas,
  getAllowedValues,
  getDeclaredPropertySchemas,
  getDeclaredTypes,
  getPropertyNames,
  getRequiredNames,
  isConstraintKeyword,
  isJsonNumber,
  type JsonSchema,
  type RefResolver,
  type SchemaObject,
  widenIntegerType,
} from "@callpact/schema";
import { getOwnProperty, isJsonEqual, isObject, type JsonType, setOwnProperty, toCanonicalJson } from "@callpact/utils";
import { acceptsAnything, acceptsNothing, omitKeywords, pickKeywords, toTypeValue } from "./schema-objects.ts";
import { upgradeSchemaDialect } from "./upgrade-schema-dialect.ts";

export interface MergeResult {
  schema: SchemaObject;
  /** Constraints that also apply but conflict with a keyword of `schema`, such as a second `pattern`. */
  unmerged: SchemaObject[];
}

/** Keywords that depend on each other, and so cannot be merged separately. */
export const DEPENDENT_KEYWORD_GROUPS: string[][] = [
  ["if", "then", "else"],
  ["contains", "minContains", "maxContains"],
];
const KEYWORD_GROUPS = [...DEPENDENT_KEYWORD_GROUPS, ["prefixItems", "items"]];

function intersectSchemas(left: unknown, right: unknown): unknown {
  if (left === false || right === false) return false;
  if (left === undefined || right === undefined) return left ?? right;
  if (left === true || isJsonEqual(left, right)) return right;
  return right === true ? left : { allOf: [left, right] };
}

function mergeProperties(left: SchemaObject, right: SchemaObject): SchemaObject {
  const getPropertySchema = (schema: SchemaObject, name: string): unknown =>
    getDeclaredPropertySchemas(schema, name).length > 0 || acceptsAnything(schema.additionalProperties)
      ? getOwnProperty(schema.properties, name)
      : schema.additionalProperties;
  const properties: SchemaObject = {};
  for (const name of new Set([...getPropertyNames(left), ...getPropertyNames(right)])) {
    const merged = intersectSchemas(getPropertySchema(left, name), getPropertySchema(right, name));
    setOwnProperty(properties, name, merged);
  }
  return properties;
}

function intersectTypes(left: JsonType[], right: JsonType[]): JsonType[] {
  const filterSubtypes = (types: JsonType[], others: JsonType[]): JsonType[] =>
    types.filter((type) => others.includes(type) || others.includes(widenIntegerType(type)));
  return [...new Set([...filterSubtypes(left, right), ...filterSubtypes(right, left)])];
}

/** The value of `keyword` that expresses both schemas' constraints, or undefined if there is none. */
function mergeKeywordValues(keyword: string, left: SchemaObject, right: SchemaObject): unknown {
  const [leftValue, rightValue] = [left[keyword], right[keyword]];
  if (leftValue === undefined) return rightValue;
  if (!isConstraintKeyword(keyword) || isJsonEqual(leftValue, rightValue)) return leftValue;
  if (keyword === "required") return [...new Set([...getRequiredNames(left), ...getRequiredNames(right)])];
  if (keyword === "items" || keyword === "additionalProperties") return intersectSchemas(leftValue, rightValue);
  if (!isJsonNumber(leftValue) || !isJsonNumber(rightValue) || keyword === "multipleOf") return undefined;
  const isLowerBound = /^min|Minimum$/.test(keyword);
  return leftValue > rightValue === isLowerBound ? leftValue : rightValue;
}

/** Keywords of `right` whose group `left` uses too. Plain `items` on both sides can be merged. */
function findConflictingKeywords(left: SchemaObject, right: SchemaObject): string[] {
  const usesGroup = (schema: SchemaObject, group: string[]): boolean => group.some((key) => key in schema);
  return KEYWORD_GROUPS.filter((group) => usesGroup(left, group) && usesGroup(right, group))
    .filter(([first = ""]) => first in left || first in right)
    .flat();
}

function mergeSchemaPair(left: SchemaObject, right: SchemaObject, unmerged: SchemaObject[]): SchemaObject {
  if (acceptsNothing(left) || acceptsNothing(right)) return { not: {} };
  let merged = { ...left };
  const conflicts = findConflictingKeywords(left, right);
  for (const keyword of Object.keys(right)) {
    if (conflicts.includes(keyword) || ["type", "enum", "const", "properties"].includes(keyword)) continue;
    const value = mergeKeywordValues(keyword, left, right);
    if (value === undefined) conflicts.push(keyword);
    else setOwnProperty(merged, keyword, value);
  }
  if (isObject(left.properties) || isObject(right.properties)) merged.properties = mergeProperties(left, right);

  const [leftTypes, rightTypes] = [getDeclaredTypes(left), getDeclaredTypes(right)];
  if (rightTypes) {
    const types = intersectTypes(leftTypes ?? rightTypes, rightTypes);
    if (types.length === 0) return { not: {} };
    merged.type = toTypeValue(types);
  }
  const [leftValues, rightValues] = [getAllowedValues(left), getAllowedValues(right)];
  const isLiteralKeyword = (keyword: string): boolean => keyword === "enum" || keyword === "const";
  if (rightValues && !leftValues) Object.assign(merged, pickKeywords(right, isLiteralKeyword));
  if (rightValues && leftValues) {
    const others = new Set(rightValues.map(toCanonicalJson));
    const values = leftValues.filter((value) => others.has(toCanonicalJson(value)));
    if (values.length === 0) return { not: {} };
    merged = { ...omitKeywords(merged, "const"), enum: values };
  }
  const conflicting = pickKeywords(right, (keyword) => conflicts.includes(keyword));
  if (Object.keys(conflicting).length > 0) unmerged.push(conflicting);
  return merged;
}

/** Merges by divide and conquer, so that a long `allOf` does not copy its properties once for each member. */
function mergeConjuncts(parts: SchemaObject[], unmerged: SchemaObject[]): SchemaObject {
  if (parts.length < 2) return parts[0] ?? {};
  const middleIndex = parts.length >> 1;
  const left = mergeConjuncts(parts.slice(0, middleIndex), unmerged);
  return mergeSchemaPair(left, mergeConjuncts(parts.slice(middleIndex), unmerged), unmerged);
}

/** Merges the conjunction of `schemas` into one object without `$ref` or `allOf`. Earlier annotations win. */
export function mergeSchemas(schemas: readonly JsonSchema[], resolve: RefResolver): MergeResult {
  const parts = collectConjuncts(schemas, resolve);
  const members = parts.flatMap(({ allOf, $ref }) => [
    ...filterSchemas(allOf),
    typeof $ref !== "string" || resolve($ref),
  ]);
  if ([...schemas, ...members].includes(false)) return { schema: { not: {} }, unmerged: [] };
  const unmerged: SchemaObject[] = [];
  const upgraded = parts.map((part) => omitKeywords(upgradeSchemaDialect(part), "$ref", "allOf"));
  return { schema: mergeConjuncts(upgraded, unmerged), unmerged };
}
