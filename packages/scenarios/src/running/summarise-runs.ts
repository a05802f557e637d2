import { truncateForDisplay } from "../matching/describe-calls.ts";
import { createRunFinding } from "./findings.ts";
import type { JudgedRun } from "./judge-observation.ts";
import { addUsage } from "./run-scenario-turns.ts";
import type { PassRate, ScenarioResult, ScenarioVerdict } from "./scenario-result.ts";

const Z_SCORE_95 = 1.959964;

/** The Wilson score interval, which remains accurate for few runs and for rates near 0 or 1. */
function computeWilsonInterval(passed: number, runs: number): PassRate["interval"] {
  const zSquared = Z_SCORE_95 ** 2;
  const spread = Z_SCORE_95 * Math.sqrt((passed * (runs - passed)) / runs + zSquared / 4);
  const computeBound = (sign: number): number =>
    Math.abs(Math.round(((passed + zSquared / 2 + sign * spread) / (runs + zSquared)) * 1e4) / 1e4);
  return [computeBound(-1), computeBound(1)];
}

/** Zero passes never meet the rate, even when `minimum` is 0. */
export const meetsPassRate = (passed: number, runs: number, minimum: number): boolean =>
  passed > 0 && passed / runs >= minimum;

/** Combines `runs` into one result. It is `fail` only if passing every error and inconclusive run would not suffice. */
export function summariseRuns(
  subject: Pick<ScenarioResult, "id" | "model" | "provider" | "source" | "file">,
  runs: readonly JudgedRun[],
  { minPassRate: minimum = 1 }: { minPassRate?: number },
): ScenarioResult {
  const countRuns = (expected: ScenarioVerdict): number => runs.filter(({ verdict }) => verdict === expected).length;
  const [passed, failed, total] = [countRuns("pass"), countRuns("fail"), runs.length];
  let verdict: ScenarioVerdict = countRuns("error") > 0 ? "error" : "inconclusive";
  if (meetsPassRate(passed, total, minimum)) verdict = "pass";
  else if (!meetsPassRate(total - failed, total, minimum)) verdict = "fail";

  const { observation, findings, redactor } = runs.find((run) => run.verdict === verdict) as JudgedRun;
  const calls = observation.calls.map((call) => redactor.redactCall(call));
  const result: ScenarioResult = {
    ...subject,
    verdict,
    findings: [...findings],
    calls: calls.map(({ name, arguments: args }) => ({ name, arguments: args })),
  };
  const usage = runs.map((run) => run.observation.usage).reduce(addUsage, undefined);
  if (observation.text && verdict !== "pass") result.text = truncateForDisplay(redactor.redactText(observation.text));
  if (observation.servedModel) result.servedModel = redactor.redactText(observation.servedModel);
  if (usage) result.usage = usage;
  if (passed > 0 && failed > 0) result.flaky = true;
  if (total === 1) return result;

  const interval = computeWilsonInterval(passed, total);
  result.passRate = { runs: total, passed, failed, rate: passed / total, interval, minimum };
  if (verdict === "pass" && minimum < 1 && interval[0] < minimum) {
    const message = `${passed} of ${total} runs passed, which does not rule out a true rate below ${minimum}.`;
    result.findings.push(createRunFinding("run.few-repeats", { message }));
  }
  return result;
}

/** Marks each failure of a scenario that passes on the first model. */
export function markRegressions(results: readonly ScenarioResult[]): ScenarioResult[] {
  const baseline = results[0]?.model;
  const passing = new Set(
    results.filter(({ model, verdict }) => model === baseline && verdict === "pass").map(({ id }) => id),
  );
  return results.map((result) =>
    result.verdict === "fail" && passing.has(result.id) ? { ...result, regressed: true } : result,
  );
}
