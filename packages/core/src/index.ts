// For applications: define contracts, validate calls and export tools.

export type { ExportPlan, FunctionTool, PreparedTool } from "@callpact/export";
export { type JsonSchema, Shape } from "@callpact/schema";
export { CallpactError, type Finding, isCallpactError, type Severity } from "@callpact/utils";
export type { Contracts } from "./contracts/contract-registry.ts";
export { ContractViolationError } from "./contracts/contract-violation-error.ts";
export { defineToolContract } from "./contracts/define-tool-contract.ts";
export { describeContract, getInputJsonSchema, getOutputJsonSchema } from "./contracts/describe-contract.ts";
export { createSnapshot, type Snapshot } from "./contracts/snapshot.ts";
export {
  isToolContract,
  type SafeParseResult,
  type SchemaInput,
  type SchemaOutput,
  type ToolContract,
  type ToolContractOptions,
  type ToolSchema,
} from "./contracts/tool-contract.ts";
export type { ToolDefinition } from "./contracts/tool-definition.ts";
export { defineConfig } from "./define-config.ts";
export {
  type ExportedTool,
  type ExportOptions,
  exportTools,
  type PlanOptions,
  planExport,
  type TargetDefinitions,
} from "./export-tools.ts";
export type { Provider } from "./provider-type.ts";
export { CallReader } from "./reading/call-reader.ts";
export type { CallListener, RecordLocation } from "./reading/call-tracker.ts";
export type { NormalizedCall } from "./reading/normalized-format.ts";
export { type NormalizeOptions, normalizeToolCallCaptures, readCalls } from "./reading/read-calls.ts";
export type { ReadResult } from "./reading/read-result.ts";
export type { ReadOptions, RecordReader, ScannedRecord } from "./reading/record-scanner.ts";
export type { CallFault, ToolCall } from "./reading/tool-call.ts";
export type { ReplyEnd } from "./reading/trace-format.ts";
export type { BaseReport, BaseReportDraft } from "./report/base-report.ts";
export type { ExitCode } from "./report/exit-codes.ts";
export { type FindingPolicy, finishReport } from "./report/finish-report.ts";
export { type ToolContent, type ToolResultPart, toolResultContentToText } from "./responding/tool-result.ts";
export { formatIssue, type Issue, type ValidationSettings } from "./validation/issue.ts";
export type { ContractResult, InvalidCall, ValidationResult, ValidCall } from "./validation/validate-call.ts";
export {
  type ValidateOptions,
  validateToolCall,
  validateToolCallAsync,
  validateToolCalls,
  validateToolCallsAsync,
} from "./validation/validate-tool-calls.ts";
