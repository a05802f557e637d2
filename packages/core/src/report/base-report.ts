import type { Finding } from "@callpact/utils";
import type { ExitCode } from "./exit-codes.ts";

export interface ReportSummary {
  errors: number;
  warnings: number;
  info: number;
  validResults: number;
  invalidResults: number;
}

/** The fields that every command's report has. */
export interface BaseReport {
  schemaVersion: 1;
  command: string;
  success: boolean;
  exitCode: ExitCode;
  summary: ReportSummary;
  findings: Finding[];
}

/** A command's results, before `--strict` and `--ignore` apply. */
export interface BaseReportDraft {
  findings: readonly Finding[];
  counts?: Pick<ReportSummary, "validResults" | "invalidResults">;
  /** For an outcome that no finding or invalid result shows, such as a breaking change. */
  exitCode?: ExitCode;
  /** The findings of each step's report count towards the summary. */
  steps?: readonly { report?: BaseReport }[];
}
