import type { Redactor } from "@callpact/redact";
import type { MatchOptions } from "../matching/call-matcher.ts";
import { matchReadCalls } from "../matching/match-calls.ts";
import { addRedactor, type RedactionOptions } from "../redaction/scenario-redactors.ts";
import { createScenarioFinding } from "../scenario/findings.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { getStopVerdict, redactFinding } from "./incomplete-reply.ts";
import type { Observation } from "./run-scenario-turns.ts";
import type { ScenarioFinding, ScenarioVerdict } from "./scenario-result.ts";

export interface JudgedRun {
  observation: Observation;
  verdict: ScenarioVerdict;
  findings: ScenarioFinding[];
  /** Seeded with the secrets of the scenario and of this run. */
  redactor: Redactor;
}

export async function judgeObservation(
  scenario: Scenario,
  observation: Observation,
  baseOptions: MatchOptions & RedactionOptions,
): Promise<JudgedRun> {
  const { calls, observedAt, turns = [] } = observation;
  const captures = turns.flatMap(({ response }) => ("reply" in response ? [response.returned ?? response.reply] : []));
  const options = await addRedactor({ ...scenario, captures }, baseOptions);
  const { redactor } = options;
  if (observation.stopFinding?.severity === "error")
    return { observation, redactor, ...getStopVerdict(observation.stopFinding, calls, redactor) };
  const stopFinding = observation.stopFinding && redactFinding(observation.stopFinding, redactor);

  const now = scenario.now ?? observedAt ?? options.now;
  const expect = scenario.expect ?? { calls: [], extraCalls: "allow" };
  const { verdict, findings } = await matchReadCalls(expect, calls, { ...options, now });
  const warnings = stopFinding?.severity === "warning" ? [stopFinding] : [];
  if (!scenario.expect) {
    const message = "The scenario has no expect.";
    const suggestion = "Run `callpact accept` to pin these calls.";
    warnings.push(createScenarioFinding("scenario.unpinned", { message, suggestion }));
  }
  const explainsMissing = stopFinding?.severity === "info" && findings.some(({ id }) => id === "match.missing-call");
  return {
    observation,
    redactor,
    verdict: verdict === "pass" && warnings.length > 0 ? "inconclusive" : verdict,
    findings: [...findings, ...warnings, ...(explainsMissing ? [stopFinding] : [])],
  };
}
