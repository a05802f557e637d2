import type { ReportSummary } from "@callpact/core/internal";
import { selectWorstExitCode } from "@callpact/core/internal";
import type { Report, ReportDraft } from "./report.ts";

/** A finished report as a draft again, with its verdict kept. */
export function toReportDraft(report: Report): ReportDraft {
  const { schemaVersion: _version, command: _command, success: _success, summary, ...fields } = report;
  return {
    ...fields,
    counts: { validResults: summary.validResults, invalidResults: summary.invalidResults },
  };
}

/** Several reports as the steps of one, which has their worst exit code. */
export function createStepsDraft(steps: NonNullable<Report["steps"]>): ReportDraft {
  const reports = steps.flatMap(({ report }) => report ?? []);
  const sumField = (key: keyof ReportSummary): number => reports.reduce((sum, { summary }) => sum + summary[key], 0);
  return {
    findings: [],
    counts: { validResults: sumField("validResults"), invalidResults: sumField("invalidResults") },
    exitCode: selectWorstExitCode(reports.map(({ exitCode }) => exitCode)),
    steps,
  };
}
