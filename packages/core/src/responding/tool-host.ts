import type { ToolContract } from "../contracts/tool-contract.ts";
import type { ToolResult } from "./tool-result.ts";

export interface ToolProgress {
  message?: string;
  /** How much is done, out of `total`. */
  progress?: number;
  total?: number;
  /** Anything else that your own interface shows. */
  data?: unknown;
}

export interface ToolProgressEvent extends ToolProgress {
  toolName: string;
  callId: string | undefined;
}

/** A call whose arguments a framework has already parsed. */
export interface HostedCall {
  name: string;
  arguments: unknown;
  id?: string;
  source: string;
}

export interface HostedCallOptions {
  signal?: AbortSignal;
  /** A throw or a rejection is logged, and does not fail the call. */
  onProgress?(this: void, event: ToolProgressEvent): unknown;
}

/** What a bridge to a framework needs of a tool set. A handler is reachable only through validation. */
export interface ToolHost<Tool extends ToolContract = ToolContract> {
  readonly tools: readonly Tool[];
  /** Runs one call. A failure is a result whose text is safe for a model, with the `error` beside it. */
  answer(call: HostedCall, options?: HostedCallOptions): Promise<ToolResult & { error?: Error }>;
}
