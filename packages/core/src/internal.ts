// For callpact's own packages. These exports can change in any release.

export {
  deduplicateFindings,
  type FindingCatalog,
  type FindingDetails,
  getFindingKey,
  markEssential,
} from "@callpact/utils";
export { adaptSchema, CUSTOM_ADAPTER_KEY } from "./adapters/adapt-schema.ts";
export type {
  LibraryIssue,
  LibraryOutcome,
  SchemaAdapter,
  SchemaSide,
  UnionBranchTester,
} from "./adapters/schema-adapter.ts";
export { FRAMEWORK_VALIDATOR_KEY, WRAPPED_SCHEMA_KEY } from "./adapters/schema-wrappers.ts";
export { trackSensitiveMarks } from "./adapters/sensitive-marks.ts";
export { listZodChildren, type ZodChild, type ZodNode } from "./adapters/zod-nodes.ts";
export { ClosureInspector, type FunctionContext } from "./adoption/closure-inspector.ts";
export { type AdoptedTool, type FrameworkValidationResult } from "./adoption/tool-adopter.ts";
export { checkExamples } from "./contracts/check-examples.ts";
export { ContractRegistry } from "./contracts/contract-registry.ts";
export { findContractProblem, getInputShape, listHiddenRefinements } from "./contracts/describe-contract.ts";
export { createContractFinding } from "./contracts/findings.ts";
export { prepareSchema } from "./contracts/prepared-schema.ts";
export { readSnapshot, SNAPSHOT_FILE } from "./contracts/snapshot.ts";
export { type ToolContractOptions } from "./contracts/tool-contract.ts";
export {
  type BehaviorFingerprint,
  type BehaviorKind,
  type BehaviorStep,
  type ToolFingerprints,
} from "./contracts/tool-fingerprints.ts";
export { planRegistryExport, toToolSource } from "./export-tools.ts";
export {
  type ModelInput,
  type ModelMessage,
  type ReplyMetadata,
  type SendRequest,
  type TokenUsage,
} from "./models/model-connector.ts";
export { classifyModelError } from "./models/model-failure.ts";
export { buildCall } from "./reading/build-call.ts";
export { type CallListener, type CallOccurrence } from "./reading/call-tracker.ts";
export {
  type EmbeddedJson,
  mayContainJson,
  writeEmbeddedJson,
} from "./reading/embedded-json.ts";
export { createNestingLimitFinding, createReadingFinding } from "./reading/findings.ts";
export { exceedsDepth } from "./reading/limits.ts";
export { LineParser, type LineSpan } from "./reading/line-parser.ts";
export { toNormalizedCall } from "./reading/normalized-format.ts";
export { describeIncompleteReply, splitCallsByChoice } from "./reading/read-result.ts";
export { CALL_KEYWORD_PATTERN } from "./reading/record-heuristics.ts";
export { createRecordScanner, type ScannedRecord } from "./reading/record-scanner.ts";
export { ResultReader } from "./reading/result-reader.ts";
export type { CallEvent, ScanEvent } from "./reading/scan-event.ts";
export type { BaseReport, BaseReportDraft, ReportSummary } from "./report/base-report.ts";
export { EXIT_CODES } from "./report/exit-codes.ts";
export { applyFindingPolicy, type FindingPolicy, selectWorstExitCode } from "./report/finish-report.ts";
export { type HostedCall, type HostedCallOptions, type ToolProgress } from "./responding/tool-host.ts";
export { type ImagePart, type TextPart, type ToolContent } from "./responding/tool-result.ts";
export { createStoredFileFinding } from "./stored/findings.ts";
export { checkFormatVersion } from "./stored/format-version.ts";
export { type CheckOutcome, checkValue } from "./validation/check-value.ts";
export { getShapeExpectation } from "./validation/expectation.ts";
export { type CheckSettings } from "./validation/issue.ts";
export { findKeyViolations, omitPaths } from "./validation/key-violations.ts";
export { needsExactReading, type PendingResult, validateCallByName } from "./validation/validate-call.ts";
