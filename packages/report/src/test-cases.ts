import type { Finding, Severity } from "@callpact/core";
import { formatFindingTitle } from "./finding-blocks.ts";
import type { Report } from "./model/report.ts";
import { getReportVerdict } from "./report-blocks.ts";
import type { TestCase } from "./section.ts";
import { REPORT_SECTIONS } from "./sections.ts";

export const isFailure = ({ status }: TestCase): boolean => status === "failed" || status === "error";

function toFindingTestCase(finding: Finding): TestCase {
  const { id, suggestion, preventsRun, file, line } = finding;
  const message = suggestion ? `${finding.message}\n${suggestion}` : finding.message;
  const status = preventsRun ? "error" : "failed";
  return { suite: id, name: formatFindingTitle(finding), status, message, file, line };
}

export const listFindingTestCases = ({ findings }: Report, severity: Severity): TestCase[] =>
  findings.filter((finding) => finding.severity === severity).map(toFindingTestCase);

/** The report and each step that ran, at any depth. */
export function flattenReports(report: Report, name: string = report.command): { name: string; report: Report }[] {
  const steps = report.steps?.flatMap((step) => (step.report ? flattenReports(step.report, step.name) : [])) ?? [];
  return [{ name, report }, ...steps];
}

/** A report's test cases, without those of its steps. A failed report always has a failing case. */
export function* iterateTestCases(report: Report): Iterable<TestCase> {
  let [hasTestCase, hasFailure] = [false, false];
  const errors = listFindingTestCases(report, "error");
  for (const source of [errors, ...REPORT_SECTIONS.map((section) => section.listTestCases?.(report) ?? [])]) {
    for (const testCase of source) {
      hasTestCase = true;
      hasFailure ||= isFailure(testCase);
      yield testCase;
    }
  }
  for (const { name, skipped, report: step } of report.steps ?? []) {
    hasTestCase = true;
    if (step) hasFailure ||= !step.success;
    else yield { suite: report.command, name, status: "skipped", message: skipped };
  }
  if (report.success ? hasTestCase : hasFailure) return;
  const { headline, detail } = getReportVerdict(report);
  const message = detail ? `${headline}: ${detail}` : headline;
  yield { suite: "callpact", name: report.command, status: report.success ? "passed" : "failed", message };
}
