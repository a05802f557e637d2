import {
  createStanceTable,
  type NameRule,
  PLAIN_NAME_CHARACTERS,
  type SizeLimit,
  type TargetLimits,
} from "@callpact/core/provider";

/** The feature stances of both APIs, with or without strict mode. */
const COMMON_FEATURES = {
  ...createStanceTable("refused", ["rootCombinator", "rootValueKeyword", "rootWithoutProperties", "arrayWithoutItems"]),
  oldSpelling: "doubtful",
  booleanItems: "tolerated",
} as const;

const STRICT_SIZE_LIMITS: readonly SizeLimit[] = [
  { of: "properties", max: 5000, stance: "refused" },
  { of: "objectDepth", max: 10, stance: "refused" },
  { of: "enumValues", max: 1000, stance: "refused" },
  { of: "literalLength", max: 120_000, stance: "refused" },
  { of: "largeEnumLength", max: 15_000, stance: "refused" },
];

/** The refused keywords are those that the SDK's `toStrictJsonSchema` throws on. */
export function addStrictLimits(limits: TargetLimits): TargetLimits {
  return {
    ...limits,
    perTool: [...(limits.perTool ?? []), ...STRICT_SIZE_LIMITS],
    keywords: createStanceTable("refused", [
      "allOf",
      "oneOf",
      "not",
      "if",
      "then",
      "else",
      "dependencies",
      "dependentRequired",
      "dependentSchemas",
      "patternProperties",
      "propertyNames",
      "minProperties",
      "maxProperties",
      "unevaluatedProperties",
      "prefixItems",
      "additionalItems",
      "unevaluatedItems",
      "uniqueItems",
      "contains",
      "minContains",
      "maxContains",
      "contentEncoding",
      "contentMediaType",
      "contentSchema",
      "$anchor",
      "$dynamicAnchor",
      "$dynamicRef",
    ]),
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
        "maxItems",
        "pattern",
        "format",
        "minLength",
        "maxLength",
        "minimum",
        "maximum",
        "exclusiveMinimum",
        "exclusiveMaximum",
        "multipleOf",
      ],
      others: "doubtful",
    },
    onlyFormats: {
      allowed: ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"],
      others: "refused",
    },
    features: {
      ...limits.features,
      ...createStanceTable("refused", [
        "openObject",
        "optionalProperty",
        "undeclaredRequired",
        "anyValue",
        "booleanSchema",
        "booleanItems",
        "constraintBesideRef",
        "annotationBesideRef",
        "lookaround",
        "oldSpelling",
      ]),
      ...createStanceTable("doubtful", ["constraintBesideUnion", "impliedType", "compoundLiteral"]),
      keywordOfOtherType: "tolerated",
    },
  };
}

// The Responses API states 128 characters only for tools inside a namespace.
const NAME_RULES: readonly NameRule[] = [
  { stance: "refused", characters: PLAIN_NAME_CHARACTERS, maxLength: 128 },
  { stance: "doubtful", maxLength: 64 },
];

export const RESPONSES_LIMITS: TargetLimits = { names: NAME_RULES, features: COMMON_FEATURES };

export const CHAT_LIMITS: TargetLimits = {
  names: [{ stance: "refused", characters: PLAIN_NAME_CHARACTERS, maxLength: 64 }],
  // Both come from error reports of 2025, and the SDK's types state neither.
  perTool: [{ of: "descriptionLength", max: 1024, stance: "doubtful" }],
  perRequest: [{ of: "tools", max: 128, stance: "doubtful" }],
  features: COMMON_FEATURES,
};
