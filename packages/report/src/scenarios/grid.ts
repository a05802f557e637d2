import type { PassRate, ScenarioResult, ScenarioVerdict } from "@callpact/scenarios";
import { formatNumber } from "@callpact/utils";
import { type Block, type Cell, createNote, type Tone } from "../section.ts";

export const VERDICT_TONES: Record<ScenarioVerdict, Tone> = {
  pass: "good",
  fail: "bad",
  inconclusive: "warn",
  error: "bad",
};

const VERDICT_LABELS: Record<ScenarioVerdict, string> = {
  pass: "✓ pass",
  fail: "✗ fail",
  inconclusive: "? inconclusive",
  error: "! error",
};
const SOURCE_NOTES: Partial<Record<ScenarioResult["source"], string>> = {
  replay: "Replayed from recordings. No model was called.",
  ledger: "From the ledger of live runs. No model was called.",
};
/** Above this count, the grid omits the scenarios that passed on every model. */
const MAX_ROW_COUNT = 100;

const toPercent = (fraction: number): number => Math.round(fraction * 100);

export function formatPassRate({ passed, runs, interval: [low, high] }: PassRate): string {
  return `${passed}/${runs} (${toPercent(low)}–${toPercent(high)}%)`;
}

function createVerdictCell(result: ScenarioResult | undefined): Cell {
  if (!result) return "";
  const { verdict, passRate, flaky, regressed } = result;
  const parts = [
    regressed ? "✗ regressed" : VERDICT_LABELS[verdict],
    passRate && formatPassRate(passRate),
    flaky && "flaky",
  ];
  return {
    text: parts.filter(Boolean).join(" "),
    tone: flaky && verdict === "pass" ? "warn" : VERDICT_TONES[verdict],
  };
}

function createFooterRows(columns: ScenarioResult[][]): Cell[][] {
  const createRow = (label: string, formatCell: (results: ScenarioResult[]) => string): Cell[][] => {
    const texts = columns.map(formatCell);
    return texts.some(Boolean) ? [[label, ...texts].map((text): Cell => ({ text, tone: "muted" }))] : [];
  };
  return [
    ...createRow("passed", (results) => {
      const passed = results.filter(({ verdict }) => verdict === "pass").length;
      return `${formatNumber(passed)}/${formatNumber(results.length)} (${Math.floor((passed * 100) / results.length)}%)`;
    }),
    ...createRow("tokens in / out", (results) => {
      const usages = results.flatMap(({ usage }) => usage ?? []);
      const sums = (["inputTokens", "outputTokens"] as const).map((key) =>
        usages.reduce((sum, usage) => sum + usage[key], 0),
      );
      return usages.length > 0 ? sums.map(formatNumber).join(" / ") : "";
    }),
    ...createRow("served by", (results) => {
      const aliased = results.filter(({ servedModel, model }) => servedModel !== model);
      return [...new Set(aliased.flatMap(({ servedModel }) => servedModel ?? []))].join(", ");
    }),
  ];
}

/** A row for each scenario and a column for each model. */
export function createScenarioGrid(results: readonly ScenarioResult[]): Block[] {
  const byModel = Map.groupBy(results, ({ model }) => model);
  const scenarioGroups = [...Map.groupBy(results, ({ id }) => id)];
  const models = [...byModel.keys()];
  const visibleGroups = scenarioGroups.filter(
    ([, row]) =>
      scenarioGroups.length <= MAX_ROW_COUNT || row.some(({ verdict, flaky }) => verdict !== "pass" || flaky),
  );
  const rows = visibleGroups.map(([id, row]) => [
    id,
    ...models.map((name) => createVerdictCell(row.find(({ model }) => model === name))),
  ]);
  rows.push(...createFooterRows([...byModel.values()]));
  const omittedCount = scenarioGroups.length - visibleGroups.length;
  const hasPassRates = results.some(({ passRate }) => passRate);
  return [
    { kind: "heading", text: "Scenarios" },
    { kind: "table", columns: ["Scenario", ...models], rows },
    ...createNote(omittedCount > 0 && `${formatNumber(omittedCount)} more passed.`),
    ...createNote(hasPassRates && "Brackets give the 95% interval of each pass rate."),
    ...createNote(results[0] && SOURCE_NOTES[results[0].source]),
  ];
}
