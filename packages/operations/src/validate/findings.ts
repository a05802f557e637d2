import { defineFindings } from "@callpact/core/provider";

export const createValidateFinding = defineFindings({
  "call.unknown-tool": {
    severity: "warning",
    title: "Unknown tool",
    explanation: "Under `--allow-unknown`, calls to a tool that has no contract are counted but not checked.",
  },
  "schema.undeclared-key": {
    severity: "warning",
    title: "Undeclared key",
    explanation: 'Under `undeclaredKeys: "warn"`, a call has a key that its schema does not declare.',
  },
});
