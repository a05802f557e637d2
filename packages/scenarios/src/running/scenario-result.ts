import type { Finding } from "@callpact/core";
import type { TokenUsage } from "@callpact/core/internal";

export type ScenarioVerdict = "pass" | "fail" | "inconclusive" | "error";

/** A finding with optional expected and received values, both redacted and formatted for display. */
export interface ScenarioFinding extends Finding {
  expected?: string;
  received?: string;
}

export interface PassRate {
  runs: number;
  passed: number;
  failed: number;
  rate: number;
  /** The 95% Wilson interval. */
  interval: [low: number, high: number];
  minimum: number;
}

/** One scenario on one model. */
export interface ScenarioResult {
  id: string;
  /** The model's name, or the trace's path. */
  model: string;
  provider?: string;
  verdict: ScenarioVerdict;
  /** With repeats, taken from the first run that had this verdict, as are `calls` and `text`. */
  findings: ScenarioFinding[];
  source: "live" | "replay" | "trace" | "ledger";
  /** The scenario's file. */
  file?: string;
  /** Redacted. */
  calls?: { name: string; arguments: unknown }[];
  /** The model's text, truncated and redacted. Absent on a pass. */
  text?: string;
  /** The model id in the server's reply. */
  servedModel?: string;
  /** Summed over all turns and repeats. */
  usage?: TokenUsage;
  /** Present when the scenario ran more than once. */
  passRate?: PassRate;
  /** Some runs passed and some failed. */
  flaky?: true;
  /** The scenario fails on this model, and passes on the first model. */
  regressed?: true;
}
