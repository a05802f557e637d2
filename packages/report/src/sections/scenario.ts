import type { ScenarioResult } from "@callpact/scenarios";
import { formatCount, formatNumber } from "@callpact/utils";
import { createAcceptanceBlocks, formatAcceptanceSummary } from "../scenarios/acceptance.ts";
import { createScenarioGrid } from "../scenarios/grid.ts";
import { createResultItems, formatResultText } from "../scenarios/result-items.ts";
import { createNote, type ReportSection } from "../section.ts";

const VERDICT_STATUSES = { pass: "passed", fail: "failed", error: "error", inconclusive: "skipped" } as const;

function formatVerdictCounts(results: readonly ScenarioResult[]): string {
  const countResults = (predicate: (result: ScenarioResult) => unknown): number => results.filter(predicate).length;
  const otherCounts: [number, string][] = [
    [countResults(({ verdict }) => verdict === "fail"), "failed"],
    [countResults(({ regressed }) => regressed), "regressed"],
    [countResults(({ flaky }) => flaky), "flaky"],
    [countResults(({ verdict }) => verdict === "inconclusive"), "inconclusive"],
    [countResults(({ verdict }) => verdict === "error"), "not judged"],
  ];
  const noun = results.some(({ model }) => model !== results[0]?.model) ? "result" : "scenario";
  return [
    `${formatNumber(countResults(({ verdict }) => verdict === "pass"))} of ${formatCount(results.length, noun)} passed`,
    ...otherCounts.flatMap(([total, label]) => (total > 0 ? `${formatNumber(total)} ${label}` : [])),
  ].join(", ");
}

/** CI shows only the first line of a message in its lists. */
function formatTestCaseMessage(result: ScenarioResult): string | undefined {
  if (result.verdict === "pass") return undefined;
  const [first] = result.findings;
  return `${first?.title ?? result.verdict}\n${formatResultText(result)}`;
}

export const scenarioSection: ReportSection = {
  createBlocks: ({ scenarios, findings, acceptance, recordings }) => [
    ...(scenarios ? [...createResultItems(scenarios, findings), ...createScenarioGrid(scenarios)] : []),
    ...(acceptance ? createAcceptanceBlocks(acceptance) : []),
    ...createNote(recordings && `Wrote ${formatCount(recordings.written, "recording")} to ${recordings.folder}.`),
  ],
  formatSummary: ({ scenarios, acceptance }) =>
    scenarios ? formatVerdictCounts(scenarios) : acceptance && formatAcceptanceSummary(acceptance),
  listTestCases: ({ scenarios = [] }) =>
    scenarios.map((result) => ({
      suite: result.model,
      name: result.id,
      status: VERDICT_STATUSES[result.verdict],
      message: formatTestCaseMessage(result),
      file: result.file,
    })),
};
