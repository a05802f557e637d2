import type { ToolCall } from "@callpact/core";
import { copyArguments, watchSharedInstances } from "./copy-arguments.ts";
import { ToolApprovalDeniedError, ToolApprovalRequiredError } from "./errors.ts";
import type { TextRedactor } from "./redact-message.ts";

/** Each function gets its own copy of the parsed arguments that the handler will get. */
export interface ToolApproval<Args = unknown> {
  /** Whether this call needs approval. Only `false` skips the approver. */
  when: boolean | ((args: Args) => boolean | Promise<boolean>);
  /** Shown to the approver. */
  reason?: string | ((args: Args) => string);
  /** The message for the model after a denial. It replaces the approver's reason. */
  rejectMessage?: string | ((args: Args) => string);
}

export interface ApprovalRequest {
  toolName: string;
  callId: string | undefined;
  args: unknown;
  reason: string | undefined;
  signal: AbortSignal | undefined;
}

export type ApprovalDecision = boolean | { approved: boolean; reason?: string };

export type Approver = (request: ApprovalRequest) => ApprovalDecision | Promise<ApprovalDecision>;

/** Resolves only when the handler may run. */
export async function requireApproval(
  { when, reason, rejectMessage }: ToolApproval,
  { name: toolName, id: callId }: ToolCall,
  args: unknown,
  { approver, signal }: { approver?: Approver; signal?: AbortSignal },
  redactText: TextRedactor,
): Promise<void> {
  const resolveText = (option: ToolApproval["reason"]): string | undefined =>
    typeof option === "function" ? option(copyArguments(args)) : option;
  const redact = (text: unknown): string | undefined => (typeof text === "string" ? redactText(text) : undefined);
  let denial: ConstructorParameters<typeof ToolApprovalDeniedError>[1] | undefined;
  try {
    const assertUnchanged = watchSharedInstances(args);
    // Untyped callbacks can return any value, so both results are compared strictly.
    const isRequired: unknown = typeof when === "function" ? await when(copyArguments(args)) : when;
    if (isRequired === false) return assertUnchanged();
    signal?.throwIfAborted();
    if (approver) {
      const request = { toolName, callId, args: copyArguments(args), reason: resolveText(reason), signal };
      const decision = await approver(request);
      const answer = typeof decision === "object" ? decision : { approved: decision };
      if ((answer.approved as unknown) === true) return assertUnchanged();
      denial = { reason: redact(answer.reason), rejectMessage: redact(resolveText(rejectMessage)) };
    }
  } catch (cause) {
    signal?.throwIfAborted();
    denial = { cause, rejectMessage: redact(rejectMessage) };
  }
  throw denial ? new ToolApprovalDeniedError(toolName, denial) : new ToolApprovalRequiredError(toolName);
}
