import type { Finding, Severity } from "@callpact/utils";
import type { BaseReport, BaseReportDraft } from "./base-report.ts";
import { EXIT_CODES, type ExitCode } from "./exit-codes.ts";

export interface FindingPolicy {
  /** Warnings become errors. */
  strict?: boolean;
  /** Finding ids to drop. */
  ignore?: readonly string[];
}

export function selectWorstExitCode(codes: readonly (ExitCode | undefined)[]): ExitCode {
  const { bug, couldNotRun, violations, inconclusive } = EXIT_CODES;
  return [bug, couldNotRun, violations, inconclusive].find((code) => codes.includes(code)) ?? EXIT_CODES.success;
}

/** A finding that stopped the run cannot be ignored, or a run that did nothing would exit 0. */
export function applyFindingPolicy(findings: readonly Finding[], policy: FindingPolicy): Finding[] {
  return findings
    .filter(({ id, preventsRun, essential }) => preventsRun || essential || !policy.ignore?.includes(id))
    .map((finding) => (policy.strict && finding.severity === "warning" ? { ...finding, severity: "error" } : finding));
}

/** Applies `policy`, counts the findings and decides the exit code. The draft's other fields are kept. */
export function finishReport<Draft extends BaseReportDraft>(
  command: string,
  draft: Draft,
  policy: FindingPolicy = {},
): BaseReport & Omit<Draft, "findings" | "counts" | "exitCode"> {
  const { findings: draftFindings, counts, exitCode: draftExitCode, ...fields } = draft;
  const findings = applyFindingPolicy(draftFindings, policy);
  const countFindings = (severity: Severity, key: "errors" | "warnings" | "info"): number =>
    findings.filter((finding) => finding.severity === severity).length +
    (draft.steps ?? []).reduce((sum, { report }) => sum + (report?.summary[key] ?? 0), 0);
  const summary = {
    errors: countFindings("error", "errors"),
    warnings: countFindings("warning", "warnings"),
    info: countFindings("info", "info"),
    ...(counts ?? { validResults: 0, invalidResults: 0 }),
  };
  const exitCode = selectWorstExitCode([
    draftExitCode,
    findings.some(({ preventsRun }) => preventsRun) ? EXIT_CODES.couldNotRun : undefined,
    summary.errors + summary.invalidResults > 0 ? EXIT_CODES.violations : undefined,
  ]);
  return {
    schemaVersion: 1,
    command,
    success: exitCode === EXIT_CODES.success,
    exitCode,
    summary,
    findings,
    ...fields,
  };
}
