export { createCliFinding, createUsageError, toErrorDraft } from "./findings.ts";
export { writeReportFiles } from "./report/write-report-files.ts";
