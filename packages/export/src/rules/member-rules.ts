import {
  filterSchemas,
  getDeclaredTypes,
  getItemSchemas,
  getRequiredNames,
  mapSubschemas,
  type SchemaObject,
} from "@callpact/schema";
import { isObject } from "@callpact/utils";
import { acceptsNothing, omitKeywords, toSchemaObject } from "../schema-objects.ts";
import { createUnion, deduplicateValues } from "./drop-keywords.ts";
import type { FixResult, RuleTable, RuleViolation } from "./rule.ts";

const BOOLEAN_SCHEMA_SUBJECT = "true or false in place of a schema";

const clampToMaxItems = (schema: SchemaObject, count: number): number =>
  typeof schema.maxItems === "number" ? Math.min(schema.maxItems, count) : count;

/** Replaces `prefixItems` with one `items` schema for every index. */
export function replaceTuple(schema: SchemaObject): FixResult {
  const { tuple, rest } = getItemSchemas(schema);
  const isBounded = acceptsNothing(rest) || clampToMaxItems(schema, Number.POSITIVE_INFINITY) <= tuple.length;
  const members = deduplicateValues(isBounded || rest === undefined ? tuple : [...tuple, rest]);
  const bound = isBounded && { maxItems: clampToMaxItems(schema, tuple.length) };
  return {
    schema: { ...omitKeywords(schema, "prefixItems"), items: createUnion(members), ...bound },
    dropped: members.length > 1 ? [{ prefixItems: tuple }] : undefined,
    narrowing: isBounded || rest !== undefined ? undefined : "Items after the listed ones must be like them.",
  };
}

/** Finds unsatisfiable properties and branches, for a target that supports neither `false` nor `not`. */
export function findUnsatisfiableMembers(schema: SchemaObject): RuleViolation | undefined {
  const subject = "a schema that no value fits";
  if (acceptsNothing(schema))
    return { subject, suggestion: "Remove it, or correct the constraints that contradict each other." };
  const branches = filterSchemas(schema.anyOf);
  const satisfiable = branches.filter((branch) => !acceptsNothing(branch));
  if (satisfiable.length > 0 && satisfiable.length < branches.length) {
    return { subject, fix: () => ({ schema: { ...schema, anyOf: satisfiable } }) };
  }
  if (!isObject(schema.properties) || !Object.values(schema.properties).some(acceptsNothing)) return undefined;
  const entries = Object.entries(schema.properties);
  const required = new Set(getRequiredNames(schema));
  const isForbidden = ([name, child]: [string, unknown]): boolean => acceptsNothing(child) && !required.has(name);
  if (!entries.some(isForbidden)) return undefined;
  const fix = (): FixResult => ({
    schema: { ...schema, properties: Object.fromEntries(entries.filter((entry) => !isForbidden(entry))) },
    dropped:
      schema.additionalProperties === false
        ? []
        : [{ not: createUnion(entries.filter(isForbidden).map(([name]) => ({ required: [name] }))) }],
  });
  return { subject, fix };
}

function findBooleanSubschemas(keywords: string[], schema: SchemaObject): RuleViolation | undefined {
  if (!keywords.some((keyword) => keyword in schema)) return undefined;
  let hasBoolean = false;
  const fixed = mapSubschemas(schema, (child, [keyword]) => {
    if (isObject(child) || !keywords.includes(keyword as string)) return child;
    hasBoolean = true;
    return toSchemaObject(child);
  });
  return hasBoolean ? { subject: BOOLEAN_SCHEMA_SUBJECT, fix: () => ({ schema: fixed }) } : undefined;
}

export const MEMBER_RULES: RuleTable<"booleanSchema" | "booleanItems" | "arrayWithoutItems" | "minItemsAboveOne"> = {
  booleanSchema: (schema) => findBooleanSubschemas(["properties", "anyOf", "oneOf"], schema),

  booleanItems(schema) {
    if (!acceptsNothing(schema.items)) return findBooleanSubschemas(["items", "prefixItems"], schema);
    const maxItems = clampToMaxItems(schema, getItemSchemas(schema).tuple.length);
    const maxStance = schema.items === false ? undefined : "tolerated";
    const fix = (): FixResult => ({ schema: { ...schema, items: {}, maxItems } });
    return { subject: BOOLEAN_SCHEMA_SUBJECT, maxStance, fix };
  },

  arrayWithoutItems(schema) {
    if (schema.items !== undefined || !getDeclaredTypes(schema)?.includes("array")) return undefined;
    const items = schema.unevaluatedItems ?? {};
    return { subject: "an array without items", fix: () => ({ schema: { ...schema, items } }) };
  },

  minItemsAboveOne(schema) {
    const { minItems } = schema;
    if (typeof minItems !== "number" || minItems <= 1) return undefined;
    const fix = (): FixResult => ({ schema: { ...schema, minItems: 1 }, dropped: [{ minItems }] });
    return { subject: "minItems above 1", fix };
  },
};
