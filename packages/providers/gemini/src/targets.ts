import {
  createStanceTable,
  type ExportTarget,
  IDENTIFIER_CHARACTERS,
  type NamedTool,
  type ObjectSchema,
  pickNameAndDescription,
  type TargetLimits,
} from "@callpact/core/provider";

/** An entry of `functionDeclarations`. */
export interface GeminiDeclaration extends NamedTool {
  parametersJsonSchema: ObjectSchema;
}

export interface GeminiOpenApiDeclaration extends NamedTool {
  /** `type` is omitted, because the SDK declares it as an enum to which no string is assignable. */
  parameters: { description?: string; required?: string[]; properties?: Record<string, object> };
}

const DEFAULT_LIMITS: TargetLimits = {
  names: [
    {
      stance: "refused",
      characters: {
        pattern: /^[A-Za-z_][\w.:-]*$/,
        inWords: "letters, digits, _, ., : and -, with a letter or _ first",
      },
      maxLength: 128,
    },
    {
      stance: "doubtful",
      characters: { pattern: /^[^:]*$/, inWords: "letters, digits, _, . and - on Vertex AI" },
      maxLength: 64,
    },
  ],
  perRequest: [{ of: "tools", max: 512, stance: "refused" }],
};

const OPENAPI_LIMITS: TargetLimits = {
  ...DEFAULT_LIMITS,
  parameterNames: [{ stance: "refused", characters: IDENTIFIER_CHARACTERS, maxLength: 64 }],
  onlyKeywords: {
    allowed: [
      "type",
      "nullable",
      "format",
      "title",
      "description",
      "default",
      "example",
      "enum",
      "anyOf",
      "properties",
      "required",
      "propertyOrdering",
      "minProperties",
      "maxProperties",
      "items",
      "minItems",
      "maxItems",
      "pattern",
      "minLength",
      "maxLength",
      "minimum",
      "maximum",
    ],
    others: "refused",
  },
  // The SDK lists more formats than the API has been seen to accept.
  onlyFormats: { allowed: ["enum", "date-time", "float", "double", "int32", "int64"], others: "doubtful" },
  features: {
    ...createStanceTable("refused", [
      "recursion",
      "rootCombinator",
      "typeList",
      "booleanSchema",
      "booleanItems",
      "oldSpelling",
      "nonTextLiteral",
      "keywordOfOtherType",
      "undeclaredRequired",
      "arrayWithoutItems",
    ]),
    ...createStanceTable("doubtful", [
      "constraintBesideUnion",
      "nullType",
      "impliedType",
      "anyValue",
      "freeFormObject",
      "emptyTextLiteral",
    ]),
  },
};

export const targets: readonly (
  | ExportTarget<"gemini", GeminiDeclaration>
  | ExportTarget<"gemini-openapi", GeminiOpenApiDeclaration>
)[] = [
  {
    name: "gemini",
    limits: DEFAULT_LIMITS,
    define: (tool) => ({ ...pickNameAndDescription(tool), parametersJsonSchema: tool.inputSchema }),
  },
  {
    name: "gemini-openapi",
    limits: OPENAPI_LIMITS,
    define: (tool) => ({ ...pickNameAndDescription(tool), parameters: tool.inputSchema }),
  },
];
