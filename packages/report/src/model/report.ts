import type { BaseReport, BaseReportDraft } from "@callpact/core/internal";
import type { ArtifactReportFields } from "./artifact-report.ts";
import type { DiffReportFields } from "./diff-report.ts";
import type { ExportReportFields } from "./export-report.ts";
import type { RedactionReportFields } from "./redaction-report.ts";
import type { ScenarioReportFields } from "./scenario-report.ts";
import type { SetupReportFields } from "./setup-report.ts";
import type { ValidationReportFields } from "./validation-report.ts";

export interface ReportFields
  extends ArtifactReportFields,
    DiffReportFields,
    ExportReportFields,
    RedactionReportFields,
    ScenarioReportFields,
    SetupReportFields,
    ValidationReportFields {
  /** The steps of `ci`, in order. Each has a report, or the reason that it was skipped. */
  steps?: { name: string; skipped?: string; report?: Report }[];
}

/** What every command produces and every reporter reads. It is the `--json` document. */
export interface Report extends BaseReport, ReportFields {}

export interface ReportDraft extends Omit<BaseReportDraft, "steps">, ReportFields {}
