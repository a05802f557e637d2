import { openLedger } from "@callpact/project";
import { checkLedger, parseLedgerEntry, prepareModels } from "@callpact/scenarios";
import type { Engine } from "../define-operation.ts";
import { getScenarioExitCode, openSuite } from "../scenarios/open-suite.ts";
import { selectModels } from "../scenarios/select-models.ts";

export const checkModelVersion: Engine<"check-version"> = async (options, context) => {
  const { project, scenarios, runOptions, findings: suiteFindings } = await openSuite(options, context);
  const models = prepareModels(selectModels(options, project), runOptions);
  const { lines, findings } = openLedger(project, options.ledger).read();
  const entries = lines.map(parseLedgerEntry);
  const results = models.flatMap((model) => checkLedger(scenarios, model, entries, runOptions));
  return {
    findings: [...suiteFindings, ...findings, ...models.flatMap(({ warnings }) => warnings)],
    scenarios: results,
    exitCode: getScenarioExitCode(results, options),
  };
};
