import { defineFindings } from "@callpact/core/provider";

export const createLedgerFinding = defineFindings({
  "ledger.missing": {
    severity: "error",
    title: "Never run on this model",
    explanation: "The ledger has no live run of this scenario on this model. Replays and traces do not count.",
  },
  "ledger.stale": {
    severity: "error",
    title: "The last run is out of date",
    explanation: "The scenario, a tool or a setting has changed since this model last ran it.",
  },
  "ledger.not-passed": {
    severity: "error",
    title: "The latest run did not pass",
    explanation: "It failed, ended in an error, or falls short of `--repeat` or `--min-pass-rate`.",
  },
  "ledger.inconclusive": {
    severity: "warning",
    title: "The latest run was inconclusive",
    explanation: "Run it again with a judge, or pass `--allow-inconclusive`.",
  },
});
