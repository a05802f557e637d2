import {
  collectConjuncts,
  getPropertyNames,
  isConstraintKeyword,
  isSchema,
  type JsonSchema,
  listUnions,
  type RefResolver,
  type SchemaObject,
} from "@callpact/schema";
import { getOwnProperty, isJsonEqual, isObject, toCanonicalJson } from "@callpact/utils";
import { mergeSchemas } from "../merge-schemas.ts";
import { acceptsAnything, omitKeywords, pickKeywords } from "../schema-objects.ts";
import type { FixResult, RuleContext } from "./rule.ts";

export const deduplicateValues = <Value>(values: readonly Value[]): Value[] => [
  ...new Map(values.map((value) => [toCanonicalJson(value), value])).values(),
];

export function createUnion(schemas: readonly JsonSchema[]): JsonSchema {
  const branches = deduplicateValues(schemas);
  return branches.length === 1 ? (branches[0] as JsonSchema) : { anyOf: branches };
}

/** The properties that `constraints` declares in its branches and conditions, and `schema` does not list. */
export function findUnlistedProperties(
  schema: SchemaObject,
  constraints: readonly SchemaObject[],
  resolve: RefResolver,
): Map<string, JsonSchema[]> {
  const schemasByName = new Map<string, JsonSchema[]>();
  const parts = new Set(collectConjuncts(constraints, resolve));
  for (const part of parts) {
    for (const name of getPropertyNames(part)) {
      if (getOwnProperty(schema.properties, name) !== undefined) continue;
      schemasByName.getOrInsert(name, []).push(getOwnProperty(part.properties, name) as JsonSchema);
    }
    const dependent = isObject(part.dependentSchemas) ? Object.values(part.dependentSchemas) : [];
    const inner = [...listUnions(part).flat(), part.then, part.else, ...dependent].filter(isSchema);
    for (const next of collectConjuncts(inner, resolve)) parts.add(next);
  }
  return schemasByName;
}

/** Adds the properties that only `dropped` declare, so that the model can still send them. */
function createLossyResult(schema: SchemaObject, dropped: SchemaObject[], { graph }: RuleContext): FixResult {
  if (dropped.length === 0) return { schema };
  const unlisted =
    schema.additionalProperties === false ? [] : [...findUnlistedProperties(schema, dropped, graph.resolve)];
  if (unlisted.length === 0) return { schema, dropped };
  const added = Object.fromEntries(unlisted.map(([name, variants]) => [name, createUnion(variants)]));
  return { schema: { ...schema, properties: { ...(schema.properties as object), ...added } }, dropped };
}

function isEffectiveConstraint(keyword: string, value: unknown): boolean {
  // No validator checks these two, but a model needs them to encode the value correctly.
  if (keyword === "contentEncoding" || keyword === "contentMediaType") return true;
  if (!isConstraintKeyword(keyword)) return false;
  if (/^min(Length|Items|Properties)$/.test(keyword)) return value !== 0;
  if (keyword === "uniqueItems") return value === true;
  if (keyword === "propertyNames" && isJsonEqual(value, { type: "string" })) return false;
  return !/^(additional|unevaluated|propertyNames)/.test(keyword) || !acceptsAnything(value);
}

/** The fallback fix: removes `keywords`, and records the effective constraints among them as dropped. */
export function dropKeywords(schema: SchemaObject, keywords: string[], context: RuleContext): FixResult {
  const effective = keywords.filter((keyword) => isEffectiveConstraint(keyword, schema[keyword]));
  const dropped = pickKeywords(schema, (keyword) => effective.includes(keyword));
  const rest = omitKeywords(schema, ...keywords);
  return createLossyResult(rest, Object.keys(dropped).length > 0 ? [dropped] : [], context);
}

/** Merges `schemas` into one object without `$ref` or `allOf`. */
export function flattenSchemas(schemas: readonly JsonSchema[], context: RuleContext): FixResult {
  const { schema, unmerged } = mergeSchemas(schemas, context.graph.resolve);
  return createLossyResult(schema, unmerged, context);
}
