import { defineFindings } from "@callpact/core/provider";

export const createCheckFinding = defineFindings({
  "contract.description-missing": {
    severity: "warning",
    title: "No description",
    explanation: "A model chooses among tools by their descriptions.",
  },
  "schema.default-invalid": {
    severity: "warning",
    title: "Default breaks its own schema",
    explanation:
      "A model that copies the default makes an invalid call, and a handler that relies on it gets a value that the schema rules out.",
  },
  "schema.required-undeclared": {
    severity: "error",
    title: "A required name is not a property",
    explanation:
      "`required` lists a name that the object does not declare, usually because the property was renamed. A model that follows `properties` never sends it.",
  },
  "schema.hidden-refinement": {
    severity: "warning",
    title: "A rule that the model cannot see",
    explanation:
      "A refinement is code, so no export carries it. State the rule in the value's description; the finding is then only a note.",
  },
});
