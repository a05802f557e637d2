import { defineFindings } from "@callpact/core/provider";

export const createPlaygroundFinding = defineFindings({
  "playground.unreadable": {
    severity: "error",
    title: "Cannot read this",
    explanation: "An input field is empty, is not JSON, or contains neither tools nor a schema.",
    preventsRun: true,
  },
  "playground.stopped": {
    severity: "error",
    title: "Stopped",
    explanation: "The worker threw an error or exceeded its timeout.",
    preventsRun: true,
  },
});
