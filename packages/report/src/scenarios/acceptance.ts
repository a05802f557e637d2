import { formatCount, formatNumber } from "@callpact/utils";
import type { Report } from "../model/report.ts";
import type { AcceptedScenario } from "../model/scenario-report.ts";
import type { Block } from "../section.ts";

type Acceptance = NonNullable<Report["acceptance"]>;

/** The diff of each scenario's expected calls. */
export function createAcceptanceBlocks({ scenarios, dryRun, model }: Acceptance): Block[] {
  const changed = scenarios.filter(({ action }) => action === "updated" || action === "edit-needed");
  return changed.map(({ id, action, file, removed, added }) => ({
    kind: "item",
    tone: action === "updated" && !dryRun ? "good" : "warn",
    title: `${id}: ${action === "edit-needed" ? "needs an edit" : dryRun ? "would be updated" : "updated"} from ${model}`,
    details: [
      ...removed.map((text) => ({ label: "-", text, tone: "bad" as const })),
      ...(added.length + removed.length > 0 ? added : ["no call"]).map((text) => ({
        label: "+",
        text,
        tone: "good" as const,
      })),
    ],
    places: file ? [{ file }] : [],
  }));
}

export function formatAcceptanceSummary({ scenarios, dryRun }: Acceptance): string {
  const countAction = (expected: AcceptedScenario["action"]): number =>
    scenarios.filter(({ action }) => action === expected).length;
  const otherCounts = [
    [countAction("edit-needed"), "to edit by hand"],
    [countAction("refused"), "refused"],
  ] as const;
  return [
    `${formatNumber(countAction("updated"))} of ${formatCount(scenarios.length, "scenario")} ${dryRun ? "would be updated" : "updated"}`,
    ...otherCounts.flatMap(([total, label]) => (total > 0 ? `${formatNumber(total)} ${label}` : [])),
  ].join(", ");
}
