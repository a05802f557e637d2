import { getDeclaredTypes, type SchemaObject } from "@callpact/schema";
import { isArray, isObject, setOwnProperty } from "@callpact/utils";
import { toTypeValue } from "./schema-objects.ts";

// The rewriter moves every ref's target into `$defs`, so these keywords are removed.
const ADDRESSING_KEYWORDS = new Set([
  "$schema",
  "$id",
  "id",
  "$anchor",
  "$dynamicAnchor",
  "$recursiveAnchor",
  "$defs",
  "definitions",
]);

export const INCLUSIVE_BOUND_KEYWORDS = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" } as const;

function renameKeyword(schema: SchemaObject, from: string, to: string): void {
  if (schema[from] !== undefined) schema[to] = schema[from];
  delete schema[from];
}

function splitDependencies(schema: SchemaObject, dependencies: SchemaObject): void {
  for (const [name, dependency] of Object.entries(dependencies)) {
    const keyword = isArray(dependency) ? "dependentRequired" : "dependentSchemas";
    schema[keyword] = { ...(schema[keyword] as object), [name]: dependency };
  }
  delete schema.dependencies;
}

/** Returns an equivalent shallow copy of `original` in draft 2020-12 syntax. */
export function upgradeSchemaDialect(original: SchemaObject): SchemaObject {
  const schema: SchemaObject = {};
  for (const keyword of Object.keys(original)) {
    const value = original[keyword];
    if (value === undefined || ADDRESSING_KEYWORDS.has(keyword)) continue;
    if ((keyword === "description" || keyword === "title") && typeof value !== "string") continue;
    setOwnProperty(schema, keyword, isArray(value) ? [...value] : value);
  }
  if (isArray(schema.items)) {
    renameKeyword(schema, "items", "prefixItems");
    renameKeyword(schema, "additionalItems", "items");
  } else if ("additionalItems" in schema) delete schema.additionalItems;
  if (isArray(schema.prefixItems) && schema.prefixItems.length === 0) delete schema.prefixItems;
  if (isObject(schema.dependencies)) splitDependencies(schema, schema.dependencies);
  if (isArray(schema.required)) schema.required = [...new Set(schema.required)];
  if ("nullable" in schema || isArray(schema.type)) {
    const types = getDeclaredTypes(schema);
    if (types) schema.type = toTypeValue([...new Set(types)]);
    delete schema.nullable;
  }
  for (const [flag, bound] of Object.entries(INCLUSIVE_BOUND_KEYWORDS)) {
    if (typeof schema[flag] !== "boolean") continue;
    const isExclusive = schema[flag];
    delete schema[flag];
    if (isExclusive) renameKeyword(schema, bound, flag);
  }
  // Zod adds the safe-integer bounds to every integer. They cost tokens and carry no information.
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  return schema;
}
