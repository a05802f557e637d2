import {
  coerceToString,
  findPropertySlot,
  type TraceSink,
  visitDuplicateCalls,
  visitUnknownMembers,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";
import { getReplyEnd } from "./finish-reason.ts";
import { getInputSlot, toLocatedCall } from "./tool-parts.ts";

// Each call is a stream of its own, named by its id, because calls finish one by one within a step.

const CALL_START_TYPES = new Set<unknown>(["tool-input-start", "tool-call-streaming-start"]);
const CALL_DELTA_TYPES = new Set<unknown>(["tool-input-delta", "tool-call-delta"]);
const CALL_END_TYPES = new Set<unknown>(["tool-call", "tool-input-available", "tool-input-error"]);
const CONTENT_TYPE_PATTERN = /^(?:start-step|stream-start|(?:text|reasoning)-(?:start|delta))$/;
const CALL_FREE_TYPES = new Set<unknown>([
  "start",
  "start-step",
  "step-start",
  "reset-step",
  "finish-step",
  "step-finish",
  "finish",
  "abort",
  "text-start",
  "text-delta",
  "text-end",
  "reasoning-start",
  "reasoning-delta",
  "reasoning-end",
  "reasoning-signature",
  "redacted-reasoning",
  "reasoning-file",
  "source",
  "source-url",
  "source-document",
  "stream-start",
  "response-metadata",
  "message-metadata",
  "steering-message",
  "tool-input-end",
  "tool-output-available",
  "tool-output-error",
  "tool-approval-request",
  "tool-approval-response",
]);

/** Version 4's data stream has the part type outside the JSON, so it is inferred from the keys. */
function inferPartType(node: JsonObject): string | undefined {
  if ((node.toolCallId ?? node.messageId ?? node.finishReason) === undefined) return undefined;
  const keys = Object.keys(node).sort().join();
  return PART_TYPE_BY_KEYS.get(keys);
}

const PART_TYPE_BY_KEYS = new Map([
  ["messageId", "start-step"],
  ["toolCallId,toolName", "tool-call-streaming-start"],
  ["argsTextDelta,toolCallId", "tool-call-delta"],
  ["args,toolCallId,toolName", "tool-call"],
  ["result,toolCallId", "tool-output-available"],
  ["finishReason,isContinued,usage", "finish-step"],
  ["finishReason,isContinued", "finish-step"],
  ["finishReason,usage", "finish"],
  ["finishReason", "finish"],
]);

/** The known keys of a part that contains no call. */
const CALL_FREE_PART_KEYS = new Set([
  "text",
  "delta",
  "textDelta",
  "output",
  "result",
  "input",
  "errorText",
  "data",
  "request",
  "response",
  "rawValue",
  "providerMetadata",
  "messageMetadata",
  "warnings",
  "file",
  "source",
  "messages",
]);

export function isStreamPart(node: JsonObject): boolean {
  const { type } = node;
  if (typeof type !== "string") return inferPartType(node) !== undefined;
  // Other frameworks have events with these types, but nest their content under one of these keys.
  if (node.payload !== undefined || node.part !== undefined || node.message !== undefined) return false;
  if (CALL_FREE_TYPES.has(type) || CALL_START_TYPES.has(type) || CALL_DELTA_TYPES.has(type)) return true;
  if (CALL_END_TYPES.has(type)) return node.toolName !== undefined && node.state === undefined;
  if (type === "raw") return node.rawValue !== undefined;
  if (type === "custom") return node.kind !== undefined;
  if (type === "error") return node.errorText !== undefined;
  if (type === "reasoning") return node.textDelta !== undefined;
  return type === "file" ? (node.mediaType ?? node.file) !== undefined : type.startsWith("data-");
}

export function locateStreamPart(part: JsonObject, sink: TraceSink): void {
  const { type = inferPartType(part), toolName: name } = part;
  const id = part.toolCallId ?? part.id;
  const stream = typeof id === "string" ? id : "";
  const hosted = part.providerExecuted === true;
  if (CALL_DELTA_TYPES.has(type)) {
    sink.progress("content");
    const text = findPropertySlot(part, "inputTextDelta", "argsTextDelta", "delta");
    return sink.delta({ stream, id, name, text });
  }
  if (CALL_START_TYPES.has(type) || CONTENT_TYPE_PATTERN.test(coerceToString(type))) sink.progress("content");
  if (CALL_START_TYPES.has(type)) sink.delta({ stream, id, name, hosted });
  else if (CALL_END_TYPES.has(type)) {
    const whole = getInputSlot(part);
    const input = part[whole.key];
    const invalid = input === null || (part.invalid === true && typeof input === "string");
    sink.delta({ stream, id, name, hosted, whole, invalid, derived: true, closes: true });
    sink.begin(stream);
  } else if (isObject(part.toolCall)) {
    const call = toLocatedCall(part.toolCall);
    if (call) sink.call({ ...call, copy: true });
  } else {
    if (part.request ?? part.rawValue) visitDuplicateCalls(part, ["request", "rawValue"], sink);
    // A step's `response` has a `modelId`. With any other `response`, this object is a log envelope.
    if (isObject(part.response) && part.response.modelId) visitDuplicateCalls(part, ["response"], sink);
    else sink.visit(part, "response");
    visitUnknownMembers(part, CALL_FREE_PART_KEYS, sink);
    // The last step has already reported the stream's finish reason.
    const end = type === "finish" && part.totalUsage ? undefined : getReplyEnd(part);
    if (end) sink.end(end);
    else if (type === "abort" || type === "error") sink.end({ reason: "interrupted" });
    // The UI message stream may have no finish reason.
    else if (type === "finish") sink.progress("stop");
  }
}
