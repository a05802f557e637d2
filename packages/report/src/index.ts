export { escapeControlCharacters, escapeMarkup, toSingleLine } from "./escape-text.ts";
export { createFindingBlocks } from "./finding-blocks.ts";
export { renderBlockHtml, renderBlocksHtml, renderVerdictHtml } from "./html/render-blocks.ts";
export { REPORT_STYLES } from "./html/styles.ts";
export {
  type ArtifactChanges,
  type ArtifactInspection,
  type ArtifactReportFields,
} from "./model/artifact-report.ts";
export { type DiffSummary, getDiffExitCode, needsWaiver } from "./model/diff-report.ts";
export { type CheckStatus, type CheckSummary } from "./model/export-report.ts";
export {
  combineValidation,
  getFailureGroupKey,
  MAX_LOCATIONS_PER_GROUP,
  mergeValidationReports,
} from "./model/merge-validation.ts";
export { type NormalizedFile, type RedactedFile } from "./model/redaction-report.ts";
export { type Report, type ReportDraft } from "./model/report.ts";
export { createStepsDraft, toReportDraft } from "./model/report-drafts.ts";
export { type AcceptedScenario, type ScenarioReportFields } from "./model/scenario-report.ts";
export { type InitAction } from "./model/setup-report.ts";
export {
  type CallLocation,
  type FailureGroup,
  type LocatedResult,
  type ValidationSummary,
} from "./model/validation-report.ts";
export type { RenderOptions } from "./render-options.ts";
export { getReportVerdict } from "./report-blocks.ts";
export { type Reporter, type ReporterName, reporters } from "./reporters.ts";
export { formatResultText } from "./scenarios/result-items.ts";
export type { Block } from "./section.ts";
