import { defineFindings } from "@callpact/core/provider";

export const createScenarioFileFinding = defineFindings({
  "scenario.file-unreadable": {
    severity: "error",
    title: "A scenario file cannot be read",
    explanation: "The file is missing, is not JSON or repeats a key, or a directory or glob holds no JSON file.",
    preventsRun: true,
  },
  "ledger.torn-entry": {
    severity: "warning",
    title: "A ledger entry is incomplete",
    explanation: "A run was interrupted while it wrote its last line. That entry is ignored, and the others are used.",
  },
});
