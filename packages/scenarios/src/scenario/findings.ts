import { defineFindings } from "@callpact/core/provider";

export const createScenarioFinding = defineFindings({
  "scenario.invalid": {
    severity: "error",
    title: "Invalid scenario",
    explanation: "A scenario has an unknown key, a value of the wrong kind, or a matcher that cannot be used.",
    preventsRun: true,
  },
  "scenario.duplicate-id": {
    severity: "error",
    title: "Two scenarios share an id",
    explanation: "Results, recordings and the ledger are keyed by id, so each id must be unique.",
    preventsRun: true,
  },
  "scenario.none": {
    severity: "error",
    title: "No scenario",
    explanation: "No scenario was named, or none matches `--filter`, so nothing would be checked.",
    preventsRun: true,
  },
  "scenario.unpinned": {
    severity: "warning",
    title: "Nothing is expected yet",
    explanation: "The scenario has no `expect`, so it is inconclusive. `callpact accept` fills it in.",
  },
  "scenario.never-unknown": {
    severity: "warning",
    title: "`never` names no tool",
    explanation: "No contract has this name. If it is misspelt, the tool that was meant is not forbidden.",
  },
  "scenario.unsatisfiable": {
    severity: "error",
    title: "A scenario expects a call that violates the schema",
    explanation: "No valid call can pass. The tool was changed or removed, or the scenario has a mistake.",
  },
  "coverage.tool-untested": {
    severity: "warning",
    title: "No scenario expects this tool",
    explanation: "The project has scenarios, but none would notice if a model stopped calling this tool.",
  },
  "coverage.similar-tools": {
    severity: "warning",
    title: "Similar tools that no scenario distinguishes",
    explanation:
      "Models confuse tools with similar names or descriptions. Give each a scenario, or expect one and list the other under `never`.",
  },
});
