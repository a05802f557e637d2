import { defineFindings } from "@callpact/core/provider";

export const createFixtureFinding = defineFindings({
  "schema.fixture-unsupported": {
    severity: "warning",
    title: "No valid fixture",
    explanation:
      "callpact found no arguments that the contract accepts, usually because of a refinement, so the tool has no fixtures. Give the contract an example.",
  },
  "artifact.cases-truncated": {
    severity: "info",
    title: "Cases left out",
    explanation: "The schema is so large that its cases file stops at a limit. The shallowest fields come first.",
  },
});
