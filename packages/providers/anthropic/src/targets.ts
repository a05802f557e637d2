import {
  createStanceTable,
  DOTTED_NAME_CHARACTERS,
  type ExportTarget,
  type NamedTool,
  type ObjectSchema,
  PLAIN_NAME_CHARACTERS,
  type PreparedTool,
  pickNameAndDescription,
  type TargetLimits,
} from "@callpact/core/provider";

export interface AnthropicTool extends NamedTool {
  input_schema: ObjectSchema;
  strict: boolean;
}

const DEFAULT_LIMITS: TargetLimits = {
  // Older documentation says 64.
  names: [
    { stance: "refused", characters: PLAIN_NAME_CHARACTERS, maxLength: 128 },
    { stance: "doubtful", maxLength: 64 },
  ],
  parameterNames: [{ stance: "refused", characters: DOTTED_NAME_CHARACTERS, maxLength: 64 }],
  features: createStanceTable("refused", ["rootCombinator", "oldSpelling"]),
};

const STRICT_LIMITS: TargetLimits = {
  ...DEFAULT_LIMITS,
  // Recorded requests with one tool at the request's limit were refused as too complex.
  perTool: [
    { of: "optionalProperties", max: 23, stance: "doubtful" },
    { of: "unionProperties", max: 15, stance: "doubtful" },
  ],
  perRequest: [
    { of: "tools", max: 20, stance: "refused" },
    { of: "optionalProperties", max: 24, stance: "refused" },
    { of: "unionProperties", max: 16, stance: "refused" },
  ],
  keywords: {
    ...createStanceTable("refused", [
      "oneOf",
      "not",
      "minimum",
      "maximum",
      "exclusiveMinimum",
      "exclusiveMaximum",
      "multipleOf",
      "minLength",
      "maxLength",
      "maxItems",
      "uniqueItems",
      "contains",
      "minContains",
      "maxContains",
    ]),
    allOf: "tolerated",
  },
  onlyKeywords: {
    allowed: [
      "type",
      "enum",
      "const",
      "anyOf",
      "$ref",
      "$defs",
      "definitions",
      "$schema",
      "title",
      "description",
      "default",
      "properties",
      "required",
      "additionalProperties",
      "items",
      "minItems",
      "pattern",
      "format",
    ],
    others: "doubtful",
  },
  onlyFormats: {
    allowed: ["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"],
    others: "refused",
  },
  features: {
    ...DEFAULT_LIMITS.features,
    ...createStanceTable("refused", [
      "openObject",
      "recursion",
      "constraintBesideUnion",
      "compoundAllOf",
      "booleanSchema",
      "booleanItems",
      "anyValue",
      "minItemsAboveOne",
      "compoundLiteral",
      "lookaround",
      "backreference",
      "wordBoundary",
    ]),
    ...createStanceTable("doubtful", ["constraintBesideRef", "undeclaredRequired", "arrayWithoutItems"]),
    ...createStanceTable("tolerated", ["impliedType", "keywordOfOtherType"]),
  },
};

function toAnthropicTool(tool: PreparedTool, strict: boolean): AnthropicTool {
  return { ...pickNameAndDescription(tool), input_schema: tool.inputSchema, strict };
}

export const targets: readonly ExportTarget<"anthropic" | "anthropic-strict", AnthropicTool>[] = [
  {
    name: "anthropic",
    limits: DEFAULT_LIMITS,
    whenStrict: { limits: STRICT_LIMITS, stance: "refused" },
    define: (tool) => toAnthropicTool(tool, false),
  },
  { name: "anthropic-strict", limits: STRICT_LIMITS, define: (tool) => toAnthropicTool(tool, true) },
];
