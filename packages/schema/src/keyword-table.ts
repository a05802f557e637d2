import type { JsonType } from "@callpact/utils";
import type { SchemaObject } from "./json-schema.ts";

interface KeywordDefinition {
  /** The only instance type that the keyword constrains. */
  type?: JsonType;
  /** A sample has `type` when the schema has this keyword and declares no type. */
  impliesType?: true;
  /** `direct`: the value is a schema or an array of schemas. `named`: it maps names to schemas. */
  subschemas?: "direct" | "named";
  /** False when the keyword does not affect validation. */
  isConstraint?: false;
  /** Draft-07 validators ignore the keyword. */
  isAfterDraft07?: true;
}

/** Every keyword that constrains a value or contains subschemas. */
const KEYWORD_DEFINITIONS: ReadonlyMap<string, KeywordDefinition> = new Map(
  Object.entries({
    type: {},
    nullable: {},
    enum: {},
    const: {},
    format: {},
    $ref: {},
    allOf: { subschemas: "direct" },
    anyOf: { subschemas: "direct" },
    oneOf: { subschemas: "direct" },
    not: { subschemas: "direct" },
    if: { subschemas: "direct" },
    then: { subschemas: "direct" }, // oxlint-disable-line unicorn/no-thenable
    else: { subschemas: "direct" },
    minimum: { type: "number", impliesType: true },
    maximum: { type: "number", impliesType: true },
    exclusiveMinimum: { type: "number", impliesType: true },
    exclusiveMaximum: { type: "number", impliesType: true },
    multipleOf: { type: "number", impliesType: true },
    minLength: { type: "string", impliesType: true },
    maxLength: { type: "string", impliesType: true },
    pattern: { type: "string", impliesType: true },
    items: { type: "array", impliesType: true, subschemas: "direct" },
    prefixItems: { type: "array", impliesType: true, subschemas: "direct", isAfterDraft07: true },
    additionalItems: { type: "array", subschemas: "direct" },
    minItems: { type: "array", impliesType: true },
    maxItems: { type: "array", impliesType: true },
    uniqueItems: { type: "array" },
    contains: { type: "array", impliesType: true, subschemas: "direct" },
    properties: { type: "object", impliesType: true, subschemas: "named" },
    required: { type: "object", impliesType: true },
    additionalProperties: { type: "object", impliesType: true, subschemas: "direct" },
    patternProperties: { type: "object", impliesType: true, subschemas: "named" },
    propertyNames: { type: "object", subschemas: "direct" },
    minProperties: { type: "object", impliesType: true },
    maxProperties: { type: "object" },
    dependencies: { type: "object", subschemas: "named" },
    dependentRequired: { type: "object", isAfterDraft07: true },
    dependentSchemas: { type: "object", subschemas: "named", isAfterDraft07: true },
    unevaluatedItems: { type: "array", subschemas: "direct", isAfterDraft07: true },
    unevaluatedProperties: { type: "object", subschemas: "direct", isAfterDraft07: true },
    minContains: { type: "array", isAfterDraft07: true },
    maxContains: { type: "array", isAfterDraft07: true },
    contentSchema: { subschemas: "direct", isConstraint: false },
    $defs: { subschemas: "named", isConstraint: false },
    definitions: { subschemas: "named", isConstraint: false },
  } satisfies Record<string, KeywordDefinition>),
);

/** Lists the keywords whose definition satisfies `predicate`, in table order. */
export function filterKeywords(predicate: (definition: KeywordDefinition) => unknown): string[] {
  return [...KEYWORD_DEFINITIONS].filter(([, definition]) => predicate(definition)).map(([name]) => name);
}

/** The only instance type that `keyword` constrains. Undefined for a keyword that applies to every type. */
export const getKeywordType = (keyword: string): JsonType | undefined => KEYWORD_DEFINITIONS.get(keyword)?.type;

const CONSTRAINT_KEYWORDS = new Set(filterKeywords(({ isConstraint }) => isConstraint !== false));

/** Whether `keyword` affects validation. `flattenRefs` has replaced dynamic refs with `$ref`. */
export const isConstraintKeyword = (keyword: string): boolean => CONSTRAINT_KEYWORDS.has(keyword);

const STRUCTURAL_KEYWORDS = new Set(["definitions", "id", "discriminator"]);

/** Whether `keyword` neither constrains a value nor only structures a document, as `default` or `x-unit`. */
export function isAnnotationKeyword(keyword: string): boolean {
  return !isConstraintKeyword(keyword) && !STRUCTURAL_KEYWORDS.has(keyword) && !keyword.startsWith("$");
}

/** The keywords of `schema` that affect validation and have a value. */
export function getConstraintKeywords(schema: SchemaObject): string[] {
  return Object.keys(schema).filter((keyword) => isConstraintKeyword(keyword) && schema[keyword] !== undefined);
}
