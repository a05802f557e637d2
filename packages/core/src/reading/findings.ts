import { defineFindings, type Finding } from "@callpact/utils";
import { READING_LIMITS } from "./limits.ts";

export const createReadingFinding = defineFindings({
  "capture.file-invalid-json": {
    severity: "error",
    title: "Not valid JSON",
    explanation: "A file, line or event is truncated or is not JSON. The rest of the file is still read.",
  },
  "capture.unrecognised": {
    severity: "error",
    title: "Unrecognised capture",
    explanation:
      "Nothing in the file is in a format that callpact reads. For a shape of your own, set `normalization.generic`.",
  },
  "capture.records-unrecognised": {
    severity: "warning",
    title: "Unrecognised records",
    explanation: "Some records of a log are in no known format, and hold nothing that looks like a call.",
  },
  "capture.call-unreadable": {
    severity: "error",
    title: "Unreadable call",
    explanation: "An object resembles a tool call, but no enabled format can read it.",
  },
  "capture.expectations-skipped": {
    severity: "info",
    title: "Expected calls left out",
    explanation:
      "A data set lists the calls that a model should make beside those that it made. Only the latter are validated.",
  },
  "capture.tool-unreadable": {
    severity: "error",
    title: "Unreadable tool",
    explanation: "An entry of a tool list is not a tool, has no input schema, or has its schema under an unknown key.",
  },
  "capture.body-unread": {
    severity: "error",
    title: "Body not read",
    explanation:
      "A recording lacks the response to a model request that may offer tools, or holds a body in a form that callpact cannot open. Any calls in it were not validated.",
  },
  "capture.call-skipped": {
    severity: "warning",
    title: "Call skipped",
    explanation:
      "Free-text custom tools and built-ins that the client runs (shell, apply_patch) have no JSON contract to check.",
  },
  "capture.reply-malformed": {
    severity: "error",
    title: "Malformed call withheld",
    explanation: "The provider says that the model wrote a tool call which it could not use.",
  },
  "capture.limit-exceeded": {
    severity: "error",
    title: "Limit exceeded",
    explanation: "The input is past a limit on size, depth or expansion. The message names the limit.",
  },
  "capture.format-unknown": {
    severity: "error",
    title: "Unknown format",
    explanation: "No provider in use reads a format of that name.",
    preventsRun: true,
  },
  "normalize.generic-config-missing": {
    severity: "error",
    title: "Generic format not configured",
    explanation: "The `generic` format needs `normalization.generic` in the config.",
    preventsRun: true,
  },
  "normalize.path-invalid": {
    severity: "error",
    title: "Invalid generic path",
    explanation: "A path in `normalization.generic` has an empty segment.",
    preventsRun: true,
  },
});

export function createNestingLimitFinding(line?: number): Finding {
  const message = `The record is nested deeper than the limit of ${READING_LIMITS.depth} levels.`;
  return createReadingFinding("capture.limit-exceeded", { message, ...(line !== undefined && { line }) });
}
