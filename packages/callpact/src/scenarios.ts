import * as base from "@callpact/scenarios";
import { withProviders } from "./with-providers.ts";

export type {
  Agent,
  AgentInput,
  CallExpectation,
  Comparator,
  ModelSpec,
  Scenario,
  ScenarioFinding,
  ScenarioResult,
} from "@callpact/scenarios";
export {
  defineScenario,
  type Expected,
  type Judge,
  type MatchOptions,
  type MatchResult,
  match,
  type RunScenarioOptions,
  type ScenarioDefinition,
} from "@callpact/scenarios";

/** Whether calls are what a scenario expects. `calls` is a list of them, or any provider's reply. */
export const matchCalls: typeof base.matchCalls = async (expect, calls, options = {}) =>
  base.matchCalls(expect, calls, withProviders(options));

/** Runs one scenario on one model. An outage is the verdict `error`; only misuse throws. */
export const runScenario: typeof base.runScenario = async (scenario, options) =>
  base.runScenario(scenario, withProviders(options));

/** A judge for `matchCalls` that asks this model. */
export const createJudge: typeof base.createJudge = (model, options) => base.createJudge(model, withProviders(options));
