export { createAcceptFinding } from "./accept/findings.ts";
export { proposeBaseline } from "./accept/propose-baseline.ts";
export { checkCoverage, findScenarioProblems } from "./coverage/check-coverage.ts";
export { checkLedger } from "./ledger/check-ledger.ts";
export { createLedgerEntry, createLedgerKeyGetter, parseLedgerEntry } from "./ledger/ledger-entry.ts";
export type { MatchOptions } from "./matching/call-matcher.ts";
export type { Judge, Judgement, TextQuestion } from "./matching/decision-cache.ts";
export { type MatchResult, matchCalls } from "./matching/match-calls.ts";
export { createJudge } from "./models/create-judge.ts";
export type { Agent, AgentInput, ModelSpec, ProviderModel } from "./models/model-spec.ts";
export { getModelName, prepareModels } from "./models/prepare-model.ts";
export { findUnusedRecordings, listRecordedModels } from "./recording/recording.ts";
export { createScenarioRedactors } from "./redaction/scenario-redactors.ts";
export { createRunFinding } from "./running/findings.ts";
export { findIncompleteReply, splitChoices } from "./running/incomplete-reply.ts";
export type { DocumentStore, Overrides, RunOptions } from "./running/run-options.ts";
export { type RunScenarioOptions, runScenario } from "./running/run-scenario.ts";
export type { Observation } from "./running/run-scenario-turns.ts";
export {
  type PassRate,
  type ScenarioFinding,
  type ScenarioResult,
  type ScenarioVerdict,
} from "./running/scenario-result.ts";
export { type ScenarioOutcome, ScenarioRunner } from "./running/scenario-runner.ts";
export { markRegressions } from "./running/summarise-runs.ts";
export { defineScenario, type ScenarioDefinition } from "./scenario/define-scenario.ts";
export { createScenarioFinding } from "./scenario/findings.ts";
export { type Expected, match } from "./scenario/match.ts";
export { type LocatedScenario, parseScenarios } from "./scenario/parse-scenario.ts";
export { type CallExpectation, type Comparator, type Scenario } from "./scenario/scenario.ts";
