import { getJsonType, getOwnProperty, isArray, isObject, type JsonType } from "@callpact/utils";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { compilePattern } from "./pattern.ts";
import { filterSchemas, isSchema } from "./subschemas.ts";

const filterStrings = (value: unknown): string[] =>
  isArray(value) ? value.filter((item) => typeof item === "string") : [];

/** The types that `type` names, with OpenAPI's `nullable`. Undefined when it names none. */
export function getDeclaredTypes(schema: SchemaObject): JsonType[] | undefined {
  const types = (typeof schema.type === "string" ? [schema.type] : filterStrings(schema.type)) as JsonType[];
  if (types.length === 0) return undefined;
  return schema.nullable === true && !types.includes("null") ? [...types, "null"] : types;
}

/** `integer` counts as `number`. */
export const widenIntegerType = (type: JsonType): JsonType => (type === "integer" ? "number" : type);

/** The types in both lists, in the order of `left`. `number` and `integer` intersect as `integer`. */
export function intersectTypes(left: JsonType[], right: JsonType[]): JsonType[] {
  return left.flatMap((type) => {
    if (right.includes(type)) return [type];
    return right.map(widenIntegerType).includes(widenIntegerType(type)) ? ["integer" as const] : [];
  });
}

export function hasType(types: readonly JsonType[], value: unknown): boolean {
  const type = getJsonType(value);
  return types.includes(type) || (type === "integer" && types.includes("number"));
}

/** The values that `const` or `enum` allows. Undefined when both are absent. */
export function getAllowedValues(schema: SchemaObject): unknown[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return isArray(schema.enum) ? schema.enum : undefined;
}

export function getRequiredNames(schema: SchemaObject): string[] {
  return filterStrings(schema.required);
}

export function getPropertyNames(schema: SchemaObject): string[] {
  return isObject(schema.properties) ? Object.keys(schema.properties) : [];
}

/** The schemas that `properties` and `patternProperties` apply to `key`. */
export function getDeclaredPropertySchemas(schema: SchemaObject, key: string): JsonSchema[] {
  const schemas = [getOwnProperty(schema.properties, key)];
  if (isObject(schema.patternProperties)) {
    for (const [pattern, child] of Object.entries(schema.patternProperties)) {
      if (compilePattern(pattern).test(key)) schemas.push(child);
    }
  }
  return schemas.filter(isSchema);
}

/** The schema for undeclared keys: `additionalProperties`, or else `unevaluatedProperties`. */
export function getAdditionalPropertiesSchema(schema: SchemaObject): JsonSchema | undefined {
  const additional = schema.additionalProperties ?? schema.unevaluatedProperties;
  return isSchema(additional) ? additional : undefined;
}

/** The tuple schemas and the schema of the remaining items, in draft-07 or 2020-12 syntax. */
export function getItemSchemas(schema: SchemaObject): { tuple: JsonSchema[]; rest: JsonSchema | undefined } {
  const [tuple, rest] = isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [schema.prefixItems, schema.items];
  return { tuple: filterSchemas(tuple), rest: isSchema(rest) ? rest : undefined };
}

/** Copies of `parts` with only `keywords`. Omits a part that has none of them. */
export function pickKeywords(parts: readonly SchemaObject[], keywords: readonly string[]): SchemaObject[] {
  return parts
    .filter((part) => keywords.some((keyword) => part[keyword] !== undefined))
    .map((part) => Object.fromEntries(keywords.map((keyword) => [keyword, part[keyword]])));
}
