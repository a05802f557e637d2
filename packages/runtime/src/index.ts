export type { NormalizedCall } from "@callpact/core";
export { toolResultContentToText } from "@callpact/core";
export type { ToolProgress } from "@callpact/core/internal";
export type { ToolProgressEvent, ToolResultPart } from "@callpact/core/provider";
export type { ApprovalDecision, ApprovalRequest, Approver, ToolApproval } from "./approval.ts";
export type { ToolCallContext } from "./call-context.ts";
export { createTool, type Tool, type ToolCallOptions } from "./create-tool.ts";
export {
  isToolError,
  SafeToolError,
  ToolApprovalDeniedError,
  ToolApprovalRequiredError,
  ToolCallError,
  type ToolCallStage,
  ToolCancelledError,
  ToolError,
  ToolJsonError,
  ToolNotFoundError,
} from "./errors.ts";
export { ToolOutput } from "./tool-output.ts";
export { type RespondOptions, type ToolErrorContext, ToolSet, type ToolSetOptions } from "./tool-set.ts";
