import type { Finding } from "@callpact/core";
import { formatCount } from "@callpact/utils";
import type { Model } from "../models/model.ts";
import type { RunOptions } from "../running/run-options.ts";
import type { ScenarioResult } from "../running/scenario-result.ts";
import { meetsPassRate } from "../running/summarise-runs.ts";
import type { LocatedScenario } from "../scenario/parse-scenario.ts";
import { createLedgerFinding } from "./findings.ts";
import { createLedgerKeyGetter, type LedgerEntry, type LedgerKey } from "./ledger-entry.ts";

const KEY_PART_DESCRIPTIONS: [keyof LedgerKey, string][] = [
  ["scenario", "the scenario or its system prompt"],
  ["tools", "the tools or their strict mode"],
  ["settings", "the settings or base URL"],
];

const createRerunFinding = (id: Parameters<typeof createLedgerFinding>[0], message: string): Finding =>
  createLedgerFinding(id, { message, suggestion: "Run `callpact run` with the same arguments." });

/** Among entries with equal timestamps, one that did not pass takes precedence. */
function findLatestEntry(entries: readonly LedgerEntry[]): LedgerEntry | undefined {
  const getSortKey = ({ at, verdict }: LedgerEntry): number => Date.parse(at) + (verdict === "pass" ? 0 : 0.5);
  return entries.toSorted((left, right) => getSortKey(left) - getSortKey(right)).at(-1);
}

function checkEntry(entry: LedgerEntry, { repeat = 1, minPassRate = 0 }: RunOptions): Finding | undefined {
  const { verdict, runs, passed } = entry;
  const subject = `The run at ${entry.at}`;
  const createFailure = (text: string): Finding => createRerunFinding("ledger.not-passed", `${subject} ${text}.`);
  if (verdict === "inconclusive") return createRerunFinding("ledger.inconclusive", `${subject} was inconclusive.`);
  if (verdict !== "pass") return createFailure(verdict === "fail" ? "failed" : "ended in an error");
  if (runs < repeat) return createFailure(`had ${formatCount(runs, "repeat")}, not ${repeat}`);
  if (meetsPassRate(passed, runs, minPassRate)) return undefined;
  return createFailure(`passed ${passed} of ${runs}, which is below ${minPassRate}`);
}

/** Whether each scenario's latest live run passed on this model, with these tools and settings. */
export function checkLedger(
  scenarios: readonly LocatedScenario[],
  model: Model,
  entries: readonly LedgerEntry[],
  options: RunOptions,
): ScenarioResult[] {
  const getLedgerKey = createLedgerKeyGetter(model, options);
  const byScenario = Map.groupBy(
    entries.filter((entry) => entry.provider === model.provider && entry.model === model.id),
    (entry) => entry.scenario,
  );
  return scenarios.map(({ scenario, file }) => {
    const [key, history] = [getLedgerKey(scenario), byScenario.get(scenario.id) ?? []];
    const listChanges = (entry: LedgerEntry): string[] =>
      KEY_PART_DESCRIPTIONS.flatMap(([part, text]) => (entry.key[part] === key[part] ? [] : text));
    const matching = history.filter((entry) => listChanges(entry).length === 0);
    // An error says nothing about the model's calls, so it does not supersede a verdict.
    const current = findLatestEntry(matching.filter(({ verdict }) => verdict !== "error")) ?? findLatestEntry(matching);
    const last = findLatestEntry(history);
    const finding = current
      ? checkEntry(current, options)
      : last
        ? createRerunFinding("ledger.stale", `Since the run at ${last.at}, ${listChanges(last).join(" and ")} changed.`)
        : createRerunFinding("ledger.missing", `The ledger has no live run on ${model.id}.`);
    return {
      id: scenario.id,
      model: model.name,
      provider: model.provider,
      source: "ledger",
      verdict: !finding ? "pass" : finding.severity === "error" ? "fail" : "inconclusive",
      findings: finding ? [finding] : [],
      file,
      servedModel: current?.servedModel,
    };
  });
}
