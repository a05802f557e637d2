import {
  getAdditionalPropertiesSchema,
  getAllowedValues,
  getConstraintKeywords,
  getDeclaredPropertySchemas,
  getDeclaredTypes,
  getPropertyNames,
  getRequiredNames,
  type JsonSchema,
  type SchemaObject,
} from "@callpact/schema";
import { getOwnProperty, isObject } from "@callpact/utils";
import { acceptsAnything, omitKeywords, toSchemaObject } from "../schema-objects.ts";
import { upgradeSchemaDialect } from "../upgrade-schema-dialect.ts";
import type { FixResult, RuleContext, RuleTable, RuleViolation } from "./rule.ts";
import { makeNullable, OTHER_TARGET_HINT } from "./type-rules.ts";

const isObjectSchema = (schema: SchemaObject, { partial }: RuleContext): boolean =>
  !partial && getDeclaredTypes(schema)?.includes("object") === true;

const filterUnlistedNames = (schema: SchemaObject, names: string[]): string[] =>
  names.filter((name) => getOwnProperty(schema.properties, name) === undefined);

function addProperties(schema: SchemaObject, entries: unknown[][]): SchemaObject {
  return { ...schema, properties: { ...(schema.properties as object), ...Object.fromEntries(entries) } };
}

/** Adds to `properties` the `names` that only a pattern or `additionalProperties` covered. */
function declareProperties(schema: SchemaObject, names: string[]): SchemaObject {
  const getPropertySchema = (name: string): JsonSchema =>
    getDeclaredPropertySchemas(schema, name)[0] ?? getAdditionalPropertiesSchema(schema) ?? {};
  const entries = filterUnlistedNames(schema, names).map((name) => [name, getPropertySchema(name)]);
  return addProperties(schema, entries);
}

/** The keys of a record such as `z.record(z.enum([…]), …)`. */
function getEnumeratedKeys(schema: SchemaObject): string[] | undefined {
  const { propertyNames: keys } = schema;
  if (!isObject(keys) || getPropertyNames(schema).length > 0) return undefined;
  if (getConstraintKeywords(omitKeywords(keys, "type", "enum", "const")).length > 0) return undefined;
  return getAllowedValues(keys)?.filter((key) => typeof key === "string");
}

const FREE_FORM_VIOLATION: RuleViolation = {
  subject: "an object with free-form keys",
  suggestion: `List its properties, take a list of { key, value } pairs, ${OTHER_TARGET_HINT}.`,
};

function checkOpenObject(schema: SchemaObject, context: RuleContext): RuleViolation {
  const subject = "an object without additionalProperties: false";
  const closeObject = (openSchema: SchemaObject): SchemaObject => ({
    ...omitKeywords(openSchema, "unevaluatedProperties"),
    properties: openSchema.properties ?? {},
    additionalProperties: false,
  });
  const keys = getEnumeratedKeys(schema);
  const listedSchema = keys && omitKeywords(declareProperties(schema, keys), "propertyNames");
  if (listedSchema) return { subject, fix: () => ({ schema: closeObject(listedSchema) }) };

  const additional = getAdditionalPropertiesSchema(schema);
  const listsKeys = getPropertyNames(schema).length > 0;
  if (additional === false) return { subject, fix: () => ({ schema: closeObject(schema) }) };
  if (additional === undefined ? !listsKeys && !context.isRoot : !listsKeys || !acceptsAnything(additional))
    return FREE_FORM_VIOLATION;
  // Validation already rejects undeclared keys when a schema has `properties` and no `additionalProperties`.
  const wasOpen = additional !== undefined || schema.properties === undefined;
  const narrowing = wasOpen ? "The contract takes keys that it does not list, and the export does not." : undefined;
  return { subject, fix: () => ({ schema: closeObject(schema), narrowing }) };
}

function checkOptionalNames(schema: SchemaObject, optional: string[], context: RuleContext): RuleViolation[] {
  const getPropertySchema = (name: string): JsonSchema => getOwnProperty(schema.properties, name) as JsonSchema;
  const nonNullableNames = optional.filter((name) => !context.graph.acceptsNull(getPropertySchema(name)));
  if (nonNullableNames.length > 0 && !context.nullAsAbsent) {
    return nonNullableNames.map((property) => ({
      id: "export.optional-field",
      subject: `the optional field ${property}: the model must send every field, and writes null for one that it omits`,
      suggestion: "Make it nullable or required, or set nullAsAbsent (--null-as-absent) to read null as absent.",
      property,
    }));
  }
  const fix = (): FixResult => {
    const nullable = nonNullableNames.map((name) => [
      name,
      makeNullable(upgradeSchemaDialect(toSchemaObject(getPropertySchema(name)))),
    ]);
    return { schema: { ...addProperties(schema, nullable), required: getPropertyNames(schema) } };
  };
  if (optional.length === 0) return [{ subject: "an object without required", fix, maxStance: "tolerated" }];
  return optional.map((property) => ({ subject: `the optional field ${property}`, fix, property }));
}

export const OBJECT_RULES: RuleTable<
  "undeclaredRequired" | "openObject" | "freeFormObject" | "rootWithoutProperties" | "optionalProperty"
> = {
  undeclaredRequired(schema, context) {
    const names = isObjectSchema(schema, context) ? filterUnlistedNames(schema, getRequiredNames(schema)) : [];
    if (names.length === 0) return undefined;
    const subject = `required names that are not in properties (${names.join(", ")})`;
    if (getEnumeratedKeys(schema) && context.limits.features?.openObject)
      return { ...checkOpenObject(schema, context), subject };
    const isTyped = getAdditionalPropertiesSchema(schema) || schema.patternProperties !== undefined;
    if (!isTyped && context.limits.features?.anyValue === "refused") {
      return { subject, suggestion: "Declare them, or take them out of required.", blocksExport: true };
    }
    return { subject, fix: () => ({ schema: declareProperties(schema, names) }) };
  },

  openObject(schema, context) {
    if (!isObjectSchema(schema, context)) return undefined;
    if (isObject(schema.patternProperties) && Object.keys(schema.patternProperties).length > 0)
      return FREE_FORM_VIOLATION;
    return schema.additionalProperties === false ? undefined : checkOpenObject(schema, context);
  },

  freeFormObject: (schema, context) =>
    isObjectSchema(schema, context) && !context.isRoot && getPropertyNames(schema).length === 0
      ? FREE_FORM_VIOLATION
      : undefined,

  rootWithoutProperties(schema, { isRoot }) {
    if (!isRoot || schema.properties !== undefined) return undefined;
    return { subject: "a root without properties", fix: () => ({ schema: { ...schema, properties: {} } }) };
  },

  optionalProperty(schema, context) {
    if (!isObjectSchema(schema, context)) return undefined;
    const required = new Set(getRequiredNames(schema));
    const optional = getPropertyNames(schema).filter((name) => !required.has(name));
    return optional.length > 0 || schema.required === undefined
      ? checkOptionalNames(schema, optional, context)
      : undefined;
  },
};
