import { getOwnProperty, isArray, isJsonEqual, isObject, toCanonicalJson } from "@callpact/utils";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { getConstraintKeywords } from "./keyword-table.ts";
import type { RefResolver } from "./refs.ts";
import { isSchema, NAMED_SUBSCHEMA_KEYWORDS } from "./subschemas.ts";

const UNORDERED_SCHEMA_KEYWORDS = new Set(["allOf", "anyOf", "oneOf"]);
const UNORDERED_VALUE_KEYWORDS = new Set(["enum", "required", "type"]);
const LITERAL_VALUE_KEYWORDS = new Set(["const", "dependentRequired"]);

/** Follows schemas whose only constraint is `$ref`. Returns `true` for a target without constraints. */
function dereferenceSchema(schema: JsonSchema, resolve: RefResolver): JsonSchema {
  const followed = new Set<JsonSchema>();
  let target = schema;
  while (isObject(target) && typeof target.$ref === "string" && getConstraintKeywords(target).length === 1) {
    const next = resolve(target.$ref);
    if (next === undefined || followed.has(next)) break;
    followed.add((target = next));
  }
  return isObject(target) && getConstraintKeywords(target).length === 0 ? true : target;
}

const toSortedJson = (value: unknown): string[] =>
  value === undefined ? [] : [value].flat().map(toCanonicalJson).sort();

/** Whether two lists have the same constraints in the same structure, ignoring order, refs and annotations. */
export function areStructurallyEqual(
  leftSchemas: readonly JsonSchema[],
  rightSchemas: readonly JsonSchema[],
  [resolveLeft, resolveRight]: [RefResolver, RefResolver],
): boolean {
  const results = new Map<SchemaObject, Map<SchemaObject, boolean>>();
  // The pairs that are assumed equal, in the order of assumption.
  const assumedPairs: [Map<SchemaObject, boolean>, SchemaObject][] = [];

  function areListsEqual(left: readonly unknown[], right: readonly unknown[]): boolean {
    const unmatched = [...right];
    const removeMatch = (schema: unknown): boolean => {
      const matchIndex = unmatched.findIndex((other) => areEqual(schema, other));
      return matchIndex >= 0 && unmatched.splice(matchIndex, 1).length > 0;
    };
    return left.length === right.length && left.every(removeMatch);
  }

  function areEqual(schema: unknown, other: unknown): boolean {
    if (!isSchema(schema) || !isSchema(other)) return isJsonEqual(schema, other);
    const [left, right] = [dereferenceSchema(schema, resolveLeft), dereferenceSchema(other, resolveRight)];
    if (!isObject(left) || !isObject(right)) return left === right;
    const row = results.getOrInsert(left, new Map());
    if (row.has(right)) return row.get(right) === true;
    const assumedCount = assumedPairs.push([row.set(right, true), right]);
    const keywords = [...new Set([left, right].flatMap(getConstraintKeywords))];
    if (keywords.every((keyword) => areValuesEqual(keyword, left[keyword], right[keyword]))) return true;
    for (const [stale, key] of assumedPairs.splice(assumedCount - 1)) stale.delete(key);
    row.set(right, false);
    return false;
  }

  function areValuesEqual(keyword: string, left: unknown, right: unknown): boolean {
    if (keyword === "$ref" && typeof left === "string" && typeof right === "string")
      return areEqual(resolveLeft(left) ?? left, resolveRight(right) ?? right);
    if (LITERAL_VALUE_KEYWORDS.has(keyword)) return isJsonEqual(left, right);
    if (UNORDERED_VALUE_KEYWORDS.has(keyword)) return isJsonEqual(toSortedJson(left), toSortedJson(right));
    if (isArray(left) && isArray(right)) {
      if (UNORDERED_SCHEMA_KEYWORDS.has(keyword)) return areListsEqual(left, right);
      return left.length === right.length && left.every((item, index) => areEqual(item, right[index]));
    }
    const isNamed = NAMED_SUBSCHEMA_KEYWORDS.has(keyword) && isObject(left) && isObject(right);
    if (!isNamed) return areEqual(left, right);
    const names = new Set([...Object.keys(left), ...Object.keys(right)]);
    return [...names].every((name) => areEqual(getOwnProperty(left, name), getOwnProperty(right, name)));
  }

  return areListsEqual(leftSchemas, rightSchemas);
}
