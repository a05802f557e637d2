import { defineFindings } from "@callpact/core/provider";

export const createAcceptFinding = defineFindings({
  "accept.refused": {
    severity: "error",
    title: "These calls cannot be a baseline",
    explanation:
      "A call breaks its contract or is listed under `never`, or the reply was incomplete. Nothing was changed.",
  },
  "accept.unlabelled-trace": {
    severity: "error",
    title: "The trace has no scenario label",
    explanation: "One conversation cannot be the baseline of several scenarios. Nothing was changed.",
    preventsRun: true,
  },
  "accept.edit-needed": {
    severity: "error",
    title: "Change this scenario by hand",
    explanation: "The scenario is defined in code, which callpact does not rewrite. The finding gives the new `calls`.",
  },
});
