import { findScenarioProblems, markRegressions } from "@callpact/scenarios";
import type { Engine } from "../define-operation.ts";
import { getScenarioExitCode, openSuite } from "../scenarios/open-suite.ts";
import { runSuite } from "../scenarios/run-suite.ts";

export const runScenarios: Engine<"run"> = async (options, context) => {
  const suite = await openSuite(options, context);
  const { project } = suite;
  const { outcomes, findings, recordings } = await runSuite(suite, context, "run");
  const scenarios = markRegressions(outcomes.map(({ result }) => result));
  // Every other problem of a scenario affects its verdict. An unknown tool in `never` would pass.
  const unknownToolFindings = (project.contracts.length > 0 ? suite.scenarios : [])
    .filter(({ scenario }) => scenario.expect?.never)
    .flatMap((located) => findScenarioProblems(located, project.registry, project.config))
    .filter(({ id }) => id === "scenario.never-unknown");
  return {
    findings: [...suite.findings, ...unknownToolFindings, ...findings],
    scenarios,
    recordings,
    exitCode: getScenarioExitCode(scenarios, options),
  };
};
