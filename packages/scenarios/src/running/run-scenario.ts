import { CallpactError } from "@callpact/core";
import type { Model } from "../models/model.ts";
import type { ModelSpec } from "../models/model-spec.ts";
import { parseScenario } from "../scenario/parse-scenario.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { RunOptions } from "./run-options.ts";
import type { ScenarioResult } from "./scenario-result.ts";
import { ScenarioRunner } from "./scenario-runner.ts";

export interface RunScenarioOptions extends RunOptions {
  /** A provider's model, or a function that wraps your own agent. */
  model: ModelSpec;
}

/** Runs one scenario on one model. An outage is the verdict `error`; only misuse throws. */
export async function runScenario(scenario: Scenario, options: RunScenarioOptions): Promise<ScenarioResult> {
  const locatedScenario = { scenario: parseScenario(scenario) };
  const runner = new ScenarioRunner([options.model].filter(Boolean), options);
  const model = runner.models[0] as Model;
  const { result, problem } = await runner.run(locatedScenario, model);
  if (problem) throw new CallpactError(problem);
  return options.replay ? result : { ...result, findings: [...result.findings, ...model.warnings] };
}
