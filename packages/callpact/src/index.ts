export {
  CallpactError,
  type ContractResult,
  type Contracts,
  ContractViolationError,
  defineToolContract,
  type ExportOptions,
  type ExportPlan,
  type Finding,
  formatIssue,
  type InvalidCall,
  type Issue,
  isCallpactError,
  type NormalizedCall,
  type NormalizeOptions,
  type PlanOptions,
  type Provider,
  type SchemaInput,
  type SchemaOutput,
  type ToolCall,
  type ToolContract,
  type ToolContractOptions,
  type ToolSchema,
  type ValidateOptions,
  type ValidationResult,
  type ValidCall,
} from "@callpact/core";
export { type CallpactConfig, defineConfig } from "@callpact/project/config";
export type { Report } from "@callpact/report";
export { type ExportedTools, exportTools, planExport, type TargetName } from "./export-tools.ts";
export { providers } from "./providers.ts";
export {
  normalizeToolCallCaptures,
  validateToolCall,
  validateToolCallAsync,
  validateToolCalls,
  validateToolCallsAsync,
} from "./validate.ts";
