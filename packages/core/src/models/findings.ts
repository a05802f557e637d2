import { defineFindings } from "@callpact/utils";

/** Why a connector cannot connect. It throws them as `new CallpactError(createModelFinding(…))`. */
export const createModelFinding = defineFindings({
  "model.sdk-missing": {
    severity: "error",
    title: "The provider's SDK is not installed",
    explanation: "Live runs go through the vendor's own SDK. Install it, or use `--replay`, which needs none.",
    preventsRun: true,
  },
  "model.key-missing": {
    severity: "error",
    title: "No API key",
    explanation: "Set the variable that the message names, or give the model a ready `client` in the config.",
    preventsRun: true,
  },
  "model.client-invalid": {
    severity: "error",
    title: "The model's client cannot be used",
    explanation: "The model's `client` in the config is missing, or is not a client of this provider's SDK.",
    preventsRun: true,
  },
});
