import type { ToolDefinition } from "@callpact/core";
import type { JsonSchema } from "@callpact/schema";
import type { JsonObject } from "@callpact/utils";
import type { FixedRule, MessageParams } from "./change-rule.ts";

type RuleExample = NonNullable<FixedRule["example"]>;

const createExample = (before: Partial<ToolDefinition>, after: Partial<ToolDefinition>): RuleExample => ({
  before: [before],
  after: [after],
});
const withInputProperties = (properties: JsonObject): Partial<ToolDefinition> => ({
  inputSchema: { type: "object", properties },
});
const createInputExample = (before: JsonObject, after: JsonObject): RuleExample =>
  createExample(withInputProperties(before), withInputProperties(after));
const BOOLEAN_SCHEMA: JsonObject = { type: "boolean" };
const OBJECT_SCHEMA: JsonSchema = { type: "object" };

function describeAnnotationChange(name: string, { subject, alternative }: MessageParams): string {
  if (alternative === undefined) return `It now has the ${name} ${subject}.`;
  return subject === ""
    ? `It no longer has the ${name} ${alternative}.`
    : `Its ${name} is now ${subject}, instead of ${alternative}.`;
}

const RULE_DEFINITIONS = {
  "tool-removed": {
    level: "breaking",
    summary: "A tool was removed.",
    formatMessage: () => "The tool was removed.",
    example: { before: [{ name: "refund" }, { name: "search" }], after: [{ name: "search" }] },
  },
  "tool-renamed": {
    level: "breaking",
    summary: "A tool was removed and a similar one added.",
    formatMessage: ({ subject }) => `The tool was probably renamed to ${subject}.`,
    example: createExample({ name: "get_order" }, { name: "get_orders" }),
  },
  "property-renamed": {
    level: "breaking",
    summary: "A property was removed and a similar one added beside it.",
    formatMessage: ({ subject }) => `The property was probably renamed to ${subject}.`,
    example: createInputExample({ dryRun: BOOLEAN_SCHEMA }, { preview: BOOLEAN_SCHEMA }),
  },
  "object-made-strict": {
    level: "breaking",
    summary:
      "An input object now states `additionalProperties: false`. It has no witness, since callpact rejects undeclared keys in both versions, but the tool's own validator used to accept them.",
    formatMessage: () => "It is now strict: its own validator refuses the undeclared keys that it used to let through.",
    example: createExample(withInputProperties({ id: BOOLEAN_SCHEMA }), {
      inputSchema: { type: "object", properties: { id: BOOLEAN_SCHEMA }, additionalProperties: false },
    }),
  },
  "output-removed": {
    level: "breaking",
    summary: "A tool's output schema was removed.",
    formatMessage: () => "The output schema was removed, so the output may hold anything.",
    example: createExample({ outputSchema: OBJECT_SCHEMA }, {}),
  },
  "schema-unusable": {
    level: "breaking",
    summary: "The new schema does not compile, so nothing is valid.",
    formatMessage: ({ subject }) => `The schema no longer compiles. ${subject}`,
    example: createInputExample({ id: BOOLEAN_SCHEMA }, { id: { $ref: "#/$defs/missing" } }),
  },
  "call-rejected": {
    level: "breaking",
    summary: "A sampled or recorded call breaks, and no other rule explains it.",
    formatMessage: () => "A call that was valid no longer is.",
  },
  "schema-undecided": {
    level: "behavior",
    summary: "The schemas differ and cannot be compared. It is breaking when a witness is found.",
    formatMessage: ({ subject }) => `The schemas could not be compared. ${subject}`,
    example: createInputExample({ id: { type: "string", minLength: "1" } }, { id: { type: "string" } }),
  },
  "validation-changed": {
    level: "behavior",
    summary:
      "Validation that JSON Schema does not show changed: a refinement, coercion, pipe, transform, catch, regex flag, format option or the order of overlapping branches. It is breaking when a witness or a recorded call shows it, and undecided when it may reject a valid call.",
    formatMessage: ({ subject }) => `Validation that JSON Schema does not show has changed: ${subject}.`,
  },
  "call-undecided": {
    level: "behavior",
    summary:
      "The contract's code rejects a recorded call, and the baseline does not record enough to tell whether it did before. It is always undecided.",
    formatMessage: () => "Its code refuses a recorded call, and the baseline does not show whether it did before.",
  },
  "field-changed": {
    level: "behavior",
    summary:
      "A field of the definition that has no other rule changed, such as `_meta`, `execution` or `needsApproval`.",
    formatMessage: ({ subject }) => `The field ${subject}.`,
    example: createExample({}, { extensions: { needsApproval: true } }),
  },
  "description-changed": {
    level: "behavior",
    summary: "The description of a tool or a property changed.",
    formatMessage: (params) => describeAnnotationChange("description", params),
    example: createExample({ description: "Refunds an order." }, { description: "Refunds a payment." }),
  },
  "default-changed": {
    level: "behavior",
    summary: "A default was added, changed or removed.",
    formatMessage: (params) => describeAnnotationChange("default", params),
    example: createInputExample(
      { dryRun: { ...BOOLEAN_SCHEMA, default: true } },
      { dryRun: { ...BOOLEAN_SCHEMA, default: false } },
    ),
  },
  "annotation-changed": {
    level: "behavior",
    summary: "A title, example, MCP hint, deprecation, `strict` or vendor keyword changed.",
    formatMessage: (params) => describeAnnotationChange("annotation", params),
    example: createExample({ annotations: { readOnlyHint: true } }, { annotations: { readOnlyHint: false } }),
  },
  "similar-tool-added": {
    level: "behavior",
    summary: "A new tool is so similar to an existing one that a model may confuse them.",
    formatMessage: ({ subject }) => `The tool was added. A model may confuse it with ${subject}.`,
    example: { before: [{ name: "get_order" }], after: [{ name: "get_order" }, { name: "get_orders" }] },
  },
  "tool-added": {
    level: "safe",
    summary: "A tool was added.",
    formatMessage: () => "The tool was added.",
    example: { before: [{ name: "search" }], after: [{ name: "refund" }, { name: "search" }] },
  },
  "output-added": {
    level: "safe",
    summary: "A tool's output schema was added.",
    formatMessage: () => "An output schema was added.",
    example: createExample({}, { outputSchema: OBJECT_SCHEMA }),
  },
} satisfies Record<string, Omit<FixedRule, "id">>;

export const FIXED_RULES = Object.fromEntries(
  Object.entries(RULE_DEFINITIONS).map(([id, rule]) => [id, { id, ...rule }]),
) as Record<keyof typeof RULE_DEFINITIONS, FixedRule>;
