import { defineFindings } from "@callpact/core/provider";

export const createSetupFinding = defineFindings({
  "generated-test.no-captures": {
    severity: "error",
    title: "No captures to test",
    explanation: "`generate-tests` needs at least one suite in the config's `captures`.",
  },
  "generated-test.stale": {
    severity: "error",
    title: "Test file out of date",
    explanation: "Under `--check`, the test file is missing or differs from what `generate-tests` writes.",
  },
  "generated-test.outside-root": {
    severity: "error",
    title: "Test file outside the project",
    explanation: "`--out`, or a link on the way to it, leaves the project. Nothing is written.",
  },
  "generated-test.write-failed": {
    severity: "error",
    title: "Test file not written",
    explanation: "The system refused to write the test file.",
    preventsRun: true,
  },
  "init.path-outside-root": {
    severity: "error",
    title: "Starter file outside the project",
    explanation: "A link leads one of `init`'s files out of the project. Nothing is written.",
  },
  "init.write-failed": {
    severity: "error",
    title: "Starter file not written",
    explanation: "The system refused to write one of `init`'s files.",
    preventsRun: true,
  },
  "init.package-json-invalid": {
    severity: "error",
    title: "Unreadable package.json",
    explanation: "`package.json` is not a JSON object in UTF-8, or its `scripts` are not. Nothing is written.",
  },
  "init.not-installed": {
    severity: "warning",
    title: "A package is missing",
    explanation: "The starter config imports `callpact` and `zod`, and one of them is not installed in the project.",
  },
});
