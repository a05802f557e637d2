import { CallpactError } from "@callpact/core";
import type { CallpactConfig } from "@callpact/project/config";
import type { LocatedScenario, ScenarioRunner } from "@callpact/scenarios";
import { createContext } from "../context.ts";
import type { ParsedOptions } from "../option-schemas.ts";
import { openSuite } from "../scenarios/open-suite.ts";
import { createModelRunner } from "../scenarios/run-suite.ts";

/** The scenarios and the runner that `run` uses for `options`. Throws when the project has an error. */
export async function openScenarioTests(
  options: ParsedOptions<"run">,
  configOverrides: CallpactConfig,
): Promise<{ scenarios: LocatedScenario[]; runner: ScenarioRunner }> {
  const context = createContext(options, configOverrides);
  const error = (await context.loadProject()).findings.find(({ severity }) => severity === "error");
  if (error) throw new CallpactError(error);
  const suite = await openSuite(options, context);
  return { scenarios: suite.scenarios, runner: createModelRunner(suite).runner };
}
