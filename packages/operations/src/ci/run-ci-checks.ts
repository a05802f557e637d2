import { finishReport } from "@callpact/core";
import { createStepsDraft, type Report } from "@callpact/report";
import type { Engine } from "../define-operation.ts";
import { toErrorDraft } from "../findings.ts";
import { CI_STEPS } from "./steps.ts";

/** Every step runs, whatever the earlier ones found, so that one report has all errors. */
export const runCiChecks: Engine<"ci"> = async (options, context) => {
  const project = await context.loadProject();
  const steps: NonNullable<Report["steps"]> = [];
  for (const [name, runStep] of Object.entries(CI_STEPS)) {
    const earlierFindings = steps.flatMap(({ report }) => report?.findings ?? []);
    const outcome = await runStep({ options, context, project, earlierFindings }).catch(toErrorDraft);
    steps.push(
      "skipped" in outcome ? { name, ...outcome } : { name, report: finishReport(name, outcome, context.policy) },
    );
  }
  return createStepsDraft(steps);
};
