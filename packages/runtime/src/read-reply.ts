import {
  type CallFault,
  CallpactError,
  type ReadOptions,
  readCalls,
  type ToolCall,
  toolResultContentToText,
} from "@callpact/core";
import { createRecordScanner, describeIncompleteReply } from "@callpact/core/internal";
import { pickCallId, type ReplyEnd, type Responder } from "@callpact/core/provider";
import { createRedactor } from "@callpact/redact";
import { tryParseJson } from "@callpact/utils";
import { createRuntimeFinding } from "./findings.ts";

const normalizedResponder: Responder = {
  format: "normalized",
  resultMessages: (results) =>
    results.map(({ call, content, isError }) => ({
      ...pickCallId(call),
      name: call.name,
      content: toolResultContentToText(content),
      isError,
    })),
};

/** End reasons that truncate a reply, so only its last call may be incomplete. */
const TRUNCATION_REASONS = new Set<ReplyEnd["reason"]>(["token-limit", "interrupted", "missing", "paused"]);

/**
 * The number of leading calls that are known to be complete. A provider that parses arguments itself returns a
 * truncated call's arguments as a valid object, so the last call of a truncated reply never runs.
 */
function countCompleteCalls(calls: readonly ToolCall[], ends: readonly ReplyEnd[]): number {
  const incomplete = ends.filter(({ reason }) => reason !== "complete");
  if (incomplete.length === 0) return calls.length;
  return incomplete.every(({ reason }) => TRUNCATION_REASONS.has(reason)) ? calls.length - 1 : 0;
}

function createReplyError(text: string, suggestion?: string): CallpactError {
  const message = createRedactor().redactText(text);
  return new CallpactError(createRuntimeFinding("runtime.reply-unusable", { message, suggestion }));
}

function containsHistory(reply: unknown, options: ReadOptions): boolean {
  const { events } = createRecordScanner(options)(reply);
  return events.some((event) => event.kind === "call" && event.mark?.history !== undefined);
}

/** Parses a reply's calls and selects its responder. Throws unless the whole reply is usable, before any call runs. */
export function readReply(
  input: unknown,
  options: ReadOptions,
): { calls: ToolCall[]; responder: Responder; reply: unknown } | undefined {
  const reply = typeof input === "string" ? (tryParseJson(input.trim()) ?? input) : input;
  const result = readCalls(reply, options);
  const { calls, findings, ends } = result;
  const incompleteReason = describeIncompleteReply(result);
  const readError = findings.find(({ severity }) => severity === "error");
  const [first] = calls;
  const isMalformed = ends.some(({ reason }) => reason === "malformed");
  if (readError && !isMalformed) {
    throw createReplyError(readError.message, "Pass the provider's reply as its SDK returns it, once awaited.");
  }
  // An empty message list would be mistaken for the model's final answer.
  if (incompleteReason && !first) throw createReplyError(incompleteReason, "Ask the model again.");
  if (!first) return undefined;

  if (containsHistory(reply, options) || calls.some(({ source }) => source !== first.source)) {
    throw createReplyError("This is a conversation, whose calls may have run already.", "Pass only the latest reply.");
  }
  const responders = (options.providers ?? []).flatMap((provider) => provider.responders ?? []);
  const responder = [...responders, normalizedResponder].find(({ format }) => format === first.source);
  if (!responder) {
    throw createReplyError(`No provider writes results in the ${first.source} format.`, "Pass one in `providers`.");
  }
  const rejectionReason = responder.objection?.(reply);
  if (rejectionReason) throw createReplyError(rejectionReason);
  const completeCount = countCompleteCalls(calls, ends);
  const fault: CallFault = {
    code: "call.truncated",
    message: `${incompleteReason} The arguments may be cut off.`,
  };
  const markedCalls = calls.map((call, index) => (index < completeCount ? call : { fault, ...call }));
  return { reply, responder, calls: markedCalls };
}
