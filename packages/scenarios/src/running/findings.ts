import { defineFindings } from "@callpact/core/provider";

const BLOCKING_ERROR_FIELDS = { severity: "error", preventsRun: true } as const;

export const createRunFinding = defineFindings({
  "model.invalid": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The model cannot be used",
    explanation: "No model was named, its provider is unknown, or its settings do not fit that provider.",
  },
  "model.refused-access": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The provider refuses this key or model",
    explanation: "No request can succeed, so no more are sent. Check the key, the model's name and the base URL.",
  },
  "model.request-failed": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The request failed",
    explanation: "An outage, a rate limit, a timeout or a rejected request says nothing about the model's calls.",
  },
  "model.floating-alias": {
    severity: "warning",
    title: "The model's name is a floating alias",
    explanation: "The vendor can point it at another model, and a pass would then be out of date. Name a snapshot.",
  },
  "run.unfinished-reply": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The reply is incomplete",
    explanation:
      "It was cut off, filtered or replaced by an error, so its calls are not judged. For a token limit, raise `maxOutputTokens`.",
  },
  "run.unreadable-reply": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The reply cannot be read",
    explanation: "The response is not a model reply. Check the base URL, or what the agent returns.",
  },
  "run.several-choices": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The reply has several choices",
    explanation: "A conversation continues from one choice, so the calls of several cannot be judged together.",
  },
  "run.judge-failed": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The judge gave no complete reply",
    explanation: "Its request failed or its reply was incomplete, so a `text` matcher could not be decided.",
  },
  "run.malformed-call": {
    severity: "error",
    title: "The model wrote a malformed call",
    explanation: "The provider reported that the model generated a tool call that could not be parsed.",
  },
  "run.turn-limit": {
    severity: "warning",
    title: "The model was still calling tools",
    explanation:
      "The run stopped at the default turn limit, so it cannot pass. Set `maxTurns` to judge only the first turns.",
  },
  "run.no-tool-result": {
    severity: "info",
    title: "The conversation stopped early",
    explanation: "The scenario's `toolResults` has nothing for the tools that the last turn called.",
  },
  "run.few-repeats": {
    severity: "info",
    title: "Too few runs to confirm the pass rate",
    explanation: "The pass rate meets the minimum, but its 95% interval reaches below it. Raise `--repeat`.",
  },
  "run.not-in-trace": {
    ...BLOCKING_ERROR_FIELDS,
    title: "The trace lacks this scenario",
    explanation: "The trace labels its conversations, and none has this scenario's id.",
  },
  "replay.miss": {
    ...BLOCKING_ERROR_FIELDS,
    title: "No recording of this request",
    explanation: "It was never recorded, or a tool, a prompt or a setting has changed since. Run with `--record`.",
  },
  "replay.unused-recording": {
    severity: "error",
    title: "A recording has no scenario in the config",
    explanation: "`ci` replays only the config's scenarios, so this recording would go unchecked.",
  },
  "record.run-failed": {
    ...BLOCKING_ERROR_FIELDS,
    title: "Not recorded, because a repeat ended in an error",
    explanation: "A recording holds only complete replies. The earlier one, if any, is unchanged.",
  },
  "record.needs-redacted-value": {
    ...BLOCKING_ERROR_FIELDS,
    title: "Not recorded",
    explanation:
      "A replay would need a credential, or a redacted value that the scenario does not hold. Neither is stored.",
  },
});
