import type { JsonObject } from "@callpact/utils";
import { getFinishReason, parseAnyFinishReason } from "./finish-reasons.ts";
import { isApiError, isExpectationKey } from "./record-heuristics.ts";
import type { ReplyEnd, ReplyProgress } from "./trace-format.ts";

/** A request or reply event of one record. Collected only with the `tracksReplies` option. */
export type ReplySignal =
  | { kind: Exclude<ReplyProgress, "request">; stream: string }
  | { kind: "end"; stream: string; end: ReplyEnd }
  /** `conversation` is the fingerprint of the first user turn, or 0. A `turn` is one that is not the model's. */
  | { kind: "request" | "turn"; conversation: number }
  | { kind: "choice"; index: number };

export const MESSAGE_SIGNAL: ReplySignal = { kind: "message", stream: "" };

const REQUEST_PARAMETERS = [
  "model",
  "modelId",
  "tools",
  "functions",
  "toolConfig",
  "tool_choice",
  "stream",
  "contents",
  "max_tokens",
  "max_completion_tokens",
  "temperature",
  "previous_response_id",
  "inferenceConfig",
];

/** A benchmark's record of a finished episode names the model too. */
const isEpisode = (node: JsonObject): boolean =>
  Object.keys(node).some((key) => key === "reward" || key === "score" || isExpectationKey(key));

/** Distinguishes a request from a transcript, which may end in a user's turn or a tool's result. */
export const hasRequestParameters = (node: JsonObject): boolean =>
  REQUEST_PARAMETERS.some((key) => node[key] !== undefined) && !isEpisode(node);

/** The signal that replaces those of a request's history, if `signals` are a request's. */
export function toRequestSignal(signals: readonly ReplySignal[]): ReplySignal | undefined {
  const turns = signals.filter((signal) => "conversation" in signal);
  if (turns.length === 0) return undefined;
  return { kind: "request", conversation: turns.find((turn) => turn.conversation)?.conversation ?? 0 };
}

/** Applies the `error` and finish reason of a message or envelope to the signals from `start`, which it holds. */
export function applyEnvelopeSignals(node: JsonObject, signals: ReplySignal[], start: number): void {
  const inner = signals.slice(start);
  if (node.type === "assistant") {
    // A coding agent's transcript logs each block of a reply before the finish reason is known.
    for (const [index, signal] of inner.entries())
      if (signal.kind === "end" && signal.end.reason === "missing") signals[start + index] = MESSAGE_SIGNAL;
  }
  const end = parseAnyFinishReason(getFinishReason(node));
  if (end && inner.some(({ kind }) => kind === "message") && !inner.some(({ kind }) => kind === "end"))
    signals.push({ kind: "end", stream: "", end });
  const isToolError = (node.arguments ?? node.args ?? node.toolCallId ?? node.tool_call_id) !== undefined;
  const hasError = isApiError(node) || (typeof node.error === "string" && node.error !== "");
  if (!isToolError && (hasError || node.object === "error")) signals.push({ kind: "error", stream: "" });
}
