import { defineFindings } from "@callpact/core/provider";

export const createNormalizeFinding = defineFindings({
  "normalize.no-tool-calls": {
    severity: "warning",
    title: "No calls to write",
    explanation: "No input holds a tool call, so every fixture is an empty list.",
  },
  "normalize.output-missing": {
    severity: "error",
    title: "Fixture missing",
    explanation: "`normalize --check` found a capture that has no fixture. Run `callpact normalize`.",
  },
  "normalize.output-stale": {
    severity: "error",
    title: "Fixture out of date",
    explanation:
      "`normalize --check` found a fixture that differs from the output for its capture. Run `callpact normalize`.",
  },
  "normalize.output-collision": {
    severity: "error",
    title: "Fixture path collision",
    explanation: "Two inputs have the same name, or a fixture would replace an input. Nothing is written.",
  },
  "normalize.output-outside-root": {
    severity: "error",
    title: "Fixture outside the project",
    explanation: "An output, or a link on the way to it, leaves the project. Nothing is written.",
  },
  "normalize.write-failed": {
    severity: "error",
    title: "Fixture not written",
    explanation: "The system refused a write, for example on a full disk. Each file is replaced atomically.",
    preventsRun: true,
  },
});
