import { finishReport } from "@callpact/core";
import { type FindingPolicy, selectWorstExitCode } from "@callpact/core/internal";
import { createStepsDraft, mergeValidationReports, type Report, toReportDraft } from "@callpact/report";
import type { Engine } from "../define-operation.ts";
import { createUsageError } from "../findings.ts";
import { readReport } from "./read-report.ts";

/** Applies `policy` to `report` and each of its steps. A saved failure remains a failure. */
function applyPolicyToReport(report: Report, policy: FindingPolicy): Report {
  const steps = report.steps?.map((step) =>
    step.report ? { ...step, report: applyPolicyToReport(step.report, policy) } : step,
  );
  const exitCode = selectWorstExitCode([report.exitCode, ...(steps ?? []).map((step) => step.report?.exitCode)]);
  return finishReport(report.command, { ...toReportDraft(report), exitCode, ...(steps && { steps }) }, policy);
}

export const mergeReports: Engine<"report"> = async ({ inputs }, context) => {
  if (!inputs) throw createUsageError("Name the JSON reports to render.", "Run `callpact help report`.");
  const { files, findings } = await context.resolveCaptures({ inputs });
  // A report that is missing may be the one that failed.
  if (findings.length > 0) return { findings: findings.map((finding) => ({ ...finding, preventsRun: true })) };

  const steps: { name: string; report: Report }[] = [];
  for (const file of files) {
    const report = applyPolicyToReport(await readReport(file), context.policy);
    steps.push({ name: `${report.command} (${file.path})`, report });
  }
  const shards = steps.filter(({ report }) => report.command === "validate").map(({ report }) => report);
  const parts =
    shards.length > 1
      ? [
          { name: "validate", report: mergeValidationReports(shards) },
          ...steps.filter(({ report }) => !shards.includes(report)),
        ]
      : steps;
  const [firstPart, ...otherParts] = parts;
  return firstPart && otherParts.length === 0
    ? { ...toReportDraft(firstPart.report), command: firstPart.report.command }
    : createStepsDraft(parts);
};
