import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { finishReport } from "@callpact/core";
import { type PlannedFile, resolveRealPath, writeFiles } from "@callpact/project";
import { type Report, toReportDraft } from "@callpact/report";
import { isDataFile } from "../is-data-file.ts";

interface ReportFile {
  path: string;
  render: () => Iterable<string>;
}

/** Every command of a workflow step shares the step summary, so a report is appended to it. */
function planReportFile(cwd: string, { path, render }: ReportFile): PlannedFile {
  const summaryPath = process.env.GITHUB_STEP_SUMMARY;
  if (!summaryPath || resolveRealPath(resolve(summaryPath)) !== resolveRealPath(resolve(cwd, path)))
    return { path, content: render, mayReplace: isDataFile };
  return {
    path,
    mode: "append",
    content: () => [existsSync(summaryPath) && statSync(summaryPath).size > 0 ? "\n\n" : "", ...render()],
  };
}

/** Writes `files`, but never over one of `inputs`. Returns `report` with a finding for each failed write. */
export async function writeReportFiles(
  report: Report,
  files: readonly ReportFile[],
  { cwd, inputs }: { cwd: string; inputs: string[] },
): Promise<Report> {
  if (files.length === 0) return report;
  const plannedFiles = files.map((file) => planReportFile(cwd, file));
  const { findings } = await writeFiles(plannedFiles, { cwd, within: false, inputs });
  if (findings.length === 0) return report;
  const errors = findings.map((finding) => ({ ...finding, preventsRun: true as const }));
  return finishReport(report.command, {
    ...toReportDraft(report),
    findings: [...report.findings, ...errors],
  });
}
