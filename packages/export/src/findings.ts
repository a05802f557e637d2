import { defineFindings } from "@callpact/utils";

export const createExportFinding = defineFindings({
  "contract.invalid-name": {
    severity: "error",
    title: "Invalid tool name",
    explanation:
      "The name, with any `namePrefix`, is too long for the target or has a character that it refuses. callpact never renames a tool. It is a warning where the limit is uncertain.",
  },
  "schema.root-not-object": {
    severity: "error",
    title: "Input is not an object",
    explanation: 'Every provider needs `type: "object"` at the root of a tool\'s input schema.',
  },
  "schema.dangling-ref": {
    severity: "error",
    title: "Dangling $ref",
    explanation:
      "A `$ref` points to nothing in the schema. Other documents are never fetched. It is a warning inside a definition that nothing uses.",
  },
  "export.unknown-target": {
    severity: "error",
    title: "Unknown target",
    explanation: "No provider has an export target of this name.",
    preventsRun: true,
  },
  "export.inexpressible": {
    severity: "error",
    title: "The target cannot express this",
    explanation:
      "No schema that the target accepts means the same, as with a free-form object in strict mode. The tool is not exported; the others are.",
  },
  "export.optional-field": {
    severity: "error",
    title: "Optional field refuses null",
    explanation:
      "OpenAI's strict mode requires every field and writes an omitted value as null. Make the field nullable, or set `nullAsAbsent`.",
  },
  "export.limit-exceeded": {
    severity: "error",
    title: "Over the target's limit",
    explanation:
      "A tool, or all the tools in one request, have more of something than the target takes. It is a warning where the limit is uncertain.",
  },
  "export.too-large": {
    severity: "error",
    title: "Schema too large to rewrite",
    explanation: "The schema is nested too deeply, or inlining its refs and unions would multiply its size.",
  },
  "export.refused": {
    severity: "error",
    title: "Refused as written",
    explanation: "With `--as-written`: the target refuses the schema unless it is changed.",
  },
  "export.doubtful": {
    severity: "warning",
    title: "The target may refuse this",
    explanation: "Some models, versions or clients refuse it, or the sources disagree.",
  },
  "export.loosened": {
    severity: "warning",
    title: "Constraint left out of the export",
    explanation:
      "The target does not take a constraint, so the export restates it in a description. The model may break it; validation still enforces it.",
  },
  "export.narrowed": {
    severity: "warning",
    title: "The export allows less than the contract",
    explanation: "The model cannot send some values that the contract accepts, such as extra keys in strict mode.",
  },
  "schema.json-schema-unsupported": {
    severity: "error",
    title: "Unusable schema",
    explanation:
      "The schema is malformed, or holds a type that JSON cannot carry, such as `z.date()` without coercion. Other tools are not affected.",
  },
});
