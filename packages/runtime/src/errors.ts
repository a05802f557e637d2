import { type CallFault, CallpactError, type Finding, formatIssue, type Issue, isCallpactError } from "@callpact/core";
import { truncateText } from "@callpact/utils";
import { createRuntimeFinding } from "./findings.ts";

const MAX_LISTED_ISSUE_COUNT = 8;
const MAX_ISSUE_LENGTH = 300;

/** Formats at most `MAX_LISTED_ISSUE_COUNT` issues, each truncated to `MAX_ISSUE_LENGTH`. */
export function formatIssueList(issues: readonly Issue[]): string {
  const listed = issues.slice(0, MAX_LISTED_ISSUE_COUNT);
  const lines = listed.map((issue) => `- ${truncateText(formatIssue(issue), MAX_ISSUE_LENGTH)}`);
  if (issues.length > listed.length) lines.push(`- and ${issues.length - listed.length} more`);
  return lines.join("\n");
}

/** The failure of one call. `message` is for logs, and contains no unredacted argument. */
export class ToolError extends CallpactError {
  readonly toolName: string;
  /** The error text that is sent to the model. */
  readonly modelMessage: string;

  constructor(finding: Finding, modelMessage: string, options?: ErrorOptions) {
    super(finding, options);
    this.name = "ToolError";
    this.toolName = finding.contractName ?? "";
    this.modelMessage = modelMessage;
  }
}

/** Unlike `instanceof`, this recognises errors from another copy of this package. */
export function isToolError(error: unknown): error is ToolError {
  return isCallpactError(error) && "modelMessage" in error;
}

export class ToolNotFoundError extends ToolError {
  override readonly name = "ToolNotFoundError";

  constructor(toolName: string, suggestion?: string) {
    const message = `There is no tool named ${JSON.stringify(truncateText(toolName, 128))}.`;
    super(
      createRuntimeFinding("runtime.tool-not-found", { message, suggestion, contractName: toolName }),
      suggestion ? `${message} ${suggestion}` : message,
    );
  }
}

export class ToolJsonError extends ToolError {
  override readonly name = "ToolJsonError";
  readonly code: CallFault["code"];

  constructor(toolName: string, fault: CallFault) {
    const message = `${toolName} did not run. ${fault.message}`;
    super(
      createRuntimeFinding("runtime.broken-arguments", { message, contractName: toolName }),
      `${message} Call it again with one complete JSON object.`,
    );
    this.code = fault.code;
  }
}

export type ToolCallStage = "input" | "handler" | "output";

interface CallFailure {
  stage: ToolCallStage;
  message: string;
  modelMessage: string;
  cause: unknown;
  issues?: readonly Issue[];
}

export class ToolCallError extends ToolError {
  override readonly name = "ToolCallError";
  /** With `input`, the handler did not run. */
  readonly stage: ToolCallStage;
  /** Empty unless schema validation failed. */
  readonly issues: readonly Issue[];

  constructor(toolName: string, { stage, message, modelMessage, cause, issues = [] }: CallFailure) {
    const finding = createRuntimeFinding("runtime.call-failed", { message, contractName: toolName });
    super(finding, modelMessage, { cause });
    this.stage = stage;
    this.issues = issues;
  }
}

export class ToolApprovalRequiredError extends ToolError {
  override readonly name = "ToolApprovalRequiredError";

  constructor(toolName: string) {
    const message = `This call to ${toolName} needs approval, and there is no approver.`;
    super(
      createRuntimeFinding("runtime.approval-required", { message, contractName: toolName }),
      `${toolName} did not run: it needs an approval that cannot be given here.`,
    );
  }
}

export class ToolApprovalDeniedError extends ToolError {
  override readonly name = "ToolApprovalDeniedError";
  /** The reason that the approver returned, redacted. */
  readonly reason: string | undefined;

  constructor(toolName: string, denial: { reason?: string; rejectMessage?: string; cause?: unknown }) {
    const message = `The call to ${toolName} was not approved.`;
    super(
      createRuntimeFinding("runtime.approval-denied", { message, contractName: toolName }),
      denial.rejectMessage ?? (denial.reason ? `${message} ${denial.reason}` : message),
      "cause" in denial ? { cause: denial.cause } : undefined,
    );
    this.reason = denial.reason;
  }
}

export class ToolCancelledError extends CallpactError {
  override readonly name = "ToolCancelledError";
  /** A result for every call of the reply, so that the conversation can be kept or resumed. */
  readonly messages: unknown[];

  constructor(messages: unknown[], cause: unknown) {
    const message = "The tool calls were cancelled.";
    super(createRuntimeFinding("runtime.cancelled", { message }), { cause });
    this.messages = messages;
  }
}

const SAFE_ERROR_BRAND: unique symbol = Symbol.for("callpact.safe-tool-error");

/** Throw this from a handler to let the model read the message. No other error's text reaches it. */
export class SafeToolError extends Error {
  override readonly name: string = "SafeToolError";
  readonly [SAFE_ERROR_BRAND] = true;
}

export function isSafeToolError(error: unknown): error is SafeToolError {
  return typeof error === "object" && error !== null && SAFE_ERROR_BRAND in error;
}
