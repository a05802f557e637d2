import { createStanceTable, planForTarget, type TargetLimits, type ToolSource } from "../index.ts";

/** Limits modelled on the kinds of schema subset that providers have. */
export const LIMITS_BY_TARGET = {
  unrestricted: {},
  "items-required": { features: { arrayWithoutItems: "refused" } },
  "no-booleans": { features: { booleanSchema: "tolerated" } },
  "no-composition": {
    keywords: createStanceTable("tolerated", ["$ref", "allOf", "oneOf", "const"]),
    features: { booleanSchema: "doubtful" },
  },
  "all-required": {
    keywords: createStanceTable("refused", [
      "allOf",
      "oneOf",
      "not",
      "uniqueItems",
      "contentEncoding",
      "x-order",
    ]),
    features: createStanceTable("refused", [
      "openObject",
      "optionalProperty",
      "impliedType",
      "constraintBesideRef",
      "annotationBesideRef",
      "lookaround",
    ]),
  },
  "closed-objects": {
    keywords: createStanceTable("refused", ["allOf", "minimum", "exclusiveMinimum", "dependentSchemas"]),
    features: createStanceTable("refused", [
      "openObject",
      "undeclaredRequired",
      "anyValue",
      "constraintBesideUnion",
      "minItemsAboveOne",
      "lookaround",
      "backreference",
      "wordBoundary",
    ]),
  },
  openapi: {
    onlyKeywords: {
      allowed: [
        ...["type", "nullable", "title", "description", "enum", "anyOf", "properties", "required"],
        ...["items", "maxItems", "minimum", "maximum"],
      ],
      others: "refused",
    },
    features: createStanceTable("refused", [
      "recursion",
      "typeList",
      "nullType",
      "nonTextLiteral",
      "keywordOfOtherType",
    ]),
  },
} satisfies Record<string, TargetLimits>;

export const STRING_SCHEMA = { type: "string" };
export const INTEGER_SCHEMA = { type: "integer" };

/** An object schema whose properties are all required. */
export const createObjectSchema = (properties: object, extraKeywords: object = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  ...extraKeywords,
});

export const createSource = (input: any, overrides: object = {}, output?: any): ToolSource => ({
  name: "tool",
  description: "Does it.",
  isPlainJsonSchema: true,
  getJsonSchema: (side) => (side === "input" ? input : output),
  ...overrides,
});

/** A target whose definition is the prepared tool itself. */
export const createTarget = (limits: TargetLimits, overrides: object = {}) => ({
  name: "test",
  limits,
  define: (tool) => tool,
  ...overrides,
});

export const planSources = (sources: ToolSource[], target, options = {}) =>
  planForTarget({ sources: sources, findings: [] }, target, options);

/** Exports one input schema. `ids` has each finding as `id path`. */
export function exportSchema(input: unknown, limits: TargetLimits, options = {}) {
  const { findings, definitions } = planSources([createSource(input)], createTarget(limits), options);
  const ids = findings.map(({ id, path }) => (path ? `${id} ${path}` : id));
  return { schema: (definitions[0] as any)?.inputSchema, findings, ids };
}
