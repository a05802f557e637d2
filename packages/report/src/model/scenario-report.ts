import type { ScenarioResult } from "@callpact/scenarios";

export interface AcceptedScenario {
  id: string;
  /** `edit-needed` is a scenario in TypeScript, which only its author can change. */
  action: "unchanged" | "updated" | "edit-needed" | "refused";
  file?: string;
  /** The removed and added expected calls, one string per call. */
  removed: string[];
  added: string[];
}

export interface ScenarioReportFields {
  scenarios?: ScenarioResult[];
  /** What `--record` wrote. */
  recordings?: { folder: string; written: number };
  acceptance?: { dryRun: boolean; model: string; scenarios: AcceptedScenario[] };
}
