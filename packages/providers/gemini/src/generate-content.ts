import {
  coerceToString,
  createFinishReasonParser,
  filterObjects,
  findPropertySlot,
  readCallEntries,
  type TraceSink,
  visitDuplicateCalls,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import { parsePartialArgument } from "./partial-args.ts";

// REST and the JavaScript SDK write camel case. The Python SDK writes snake case, and null for what is unset.

const parseFinishReason = createFinishReasonParser({
  complete: ["STOP"],
  "token-limit": ["MAX_TOKENS", "CONTINUATION"],
  malformed: ["MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "MALFORMED_RESPONSE"],
  refused: [
    "SAFETY",
    "RECITATION",
    "BLOCKLIST",
    "PROHIBITED_CONTENT",
    "SPII",
    "ESCALATION",
    "MODEL_ARMOR",
    "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT",
    "IMAGE_RECITATION",
    "LANGUAGE",
  ],
});

/** Protobuf's `to_dict` writes the enum as a number. These are the ones that both APIs number alike. */
const FINISH_REASON_ENUM = [undefined, "STOP", "MAX_TOKENS", "SAFETY", "RECITATION"];

function locateFunctionCall(call: JsonObject, stream: string, sink: TraceSink): void {
  const { name, id } = call;
  const fragments = filterObjects(call.partialArgs ?? call.partial_args);
  const continues = (call.willContinue ?? call.will_continue) === true;
  const slot = findPropertySlot(call, "args", "arguments");
  const whole = call[slot.key] === null ? undefined : slot;
  if (name && !continues && fragments.length === 0) {
    sink.begin(stream);
    sink.call({ name, id, ...(whole && { arguments: whole }) });
    return;
  }
  sink.delta({ stream, name, id, opens: Boolean(name) && fragments.length === 0, ...(whole && { whole }) });
  for (const fragment of fragments) {
    const leaf = parsePartialArgument(fragment);
    if (leaf) sink.delta({ stream, leaf });
  }
  if (continues) return;
  sink.delta({ stream, closes: true });
  sink.begin(stream);
}

function locateParts({ parts }: JsonObject, stream: string, sink: TraceSink): void {
  for (const part of isObject(parts) ? [parts] : filterObjects(parts)) {
    const call = part.functionCall ?? part.function_call;
    if (isObject(call)) locateFunctionCall(call, stream, sink);
    else if (call) sink.unreadable("A part's function call is not an object.");
  }
}

const hasContent = ({ content }: JsonObject): boolean =>
  isObject(content) &&
  filterObjects(content.parts).some((part) => part.text || part.functionCall || part.function_call);

function locateResponse(response: JsonObject, sink: TraceSink): void {
  // The SDKs run Python and MCP tools themselves, and keep those turns beside the last reply.
  const contents = response.automaticFunctionCallingHistory ?? response.automatic_function_calling_history;
  if (isArray(contents)) sink.visit({ contents }, "contents");
  const id = response.responseId ?? response.response_id;
  for (const [position, candidate] of filterObjects(response.candidates).entries()) {
    const stream = `${typeof id === "string" ? id : ""} ${coerceToString(candidate.index ?? position)}`;
    sink.choice(candidate.index || position);
    if (isObject(candidate.content)) locateParts(candidate.content, stream, sink);
    const reason = candidate.finishReason ?? candidate.finish_reason;
    const end = parseFinishReason(typeof reason === "number" ? (FINISH_REASON_ENUM[reason] ?? reason) : reason);
    if (end && end.detail !== "FINISH_REASON_UNSPECIFIED") sink.end(end, stream);
    else sink.progress(hasContent(candidate) ? "content" : "empty", stream);
  }
  const feedback = response.promptFeedback ?? response.prompt_feedback;
  const blocked = isObject(feedback) && parseFinishReason(feedback.blockReason ?? feedback.block_reason);
  if (blocked) sink.end({ ...blocked, reason: "refused" }, "whole");
}

const EMPTY_RESPONSE_KEYS = new Set([
  "candidates",
  "usageMetadata",
  "promptFeedback",
  "modelVersion",
  "responseId",
  "createTime",
  "usage_metadata",
  "prompt_feedback",
  "model_version",
  "response_id",
  "create_time",
  "sdkHttpResponse",
  "sdk_http_response",
  "automatic_function_calling_history",
  "parsed",
  "modelStatus",
]);

function isResponse(node: JsonObject): boolean {
  const { candidates } = node;
  const first = isArray(candidates) ? candidates[0] : undefined;
  if (isObject(first)) {
    if (isObject(first.content) || (first.finishReason ?? first.finish_reason) !== undefined) return true;
    return first.safetyRatings !== undefined || Object.keys(first).every((key) => key === "index");
  }
  if ((node.usageMetadata ?? node.promptFeedback ?? node.prompt_feedback) === undefined) return false;
  // An agent's event or a log's envelope may carry the usage too.
  return Object.keys(node).every((key) => EMPTY_RESPONSE_KEYS.has(key));
}

/** OpenAI's older requests and messages have a `function_call` too. */
function isCallPart(node: JsonObject): boolean {
  const call = node.functionCall ?? node.function_call;
  return isObject(call) && call.arguments === undefined && (node.role ?? node.messages) === undefined;
}

/** The Agent Development Kit sends each call again, whole, in the event that ends the turn. */
const isPartialEvent = (node: JsonObject): boolean => node.partial === true && isObject(node.content);

export function recogniseContent(node: JsonObject): "sure" | "maybe" | false {
  if (isResponse(node) || isCallPart(node) || isPartialEvent(node)) return "sure";
  // A Live message's calls, or a tool that Google runs itself.
  const tool = node.toolCall ?? node.tool_call;
  if (isObject(tool) && (tool.functionCalls ?? tool.function_calls ?? tool.toolType ?? tool.tool_type)) return "sure";
  if ((node.serverContent ?? node.setupComplete ?? node.toolCallCancellation) !== undefined) return "maybe";
  return node.role === undefined && isArray(node.parts) && node.parts.every(isTextPart) && "maybe";
}

const isTextPart = (part: unknown): boolean => isObject(part) && typeof part.text === "string";

export function locateContent(node: JsonObject, sink: TraceSink): void {
  const tool = node.toolCall ?? node.tool_call;
  if (isResponse(node)) locateResponse(node, sink);
  else if (isPartialEvent(node)) visitDuplicateCalls(node, ["content"], sink);
  else if (isCallPart(node)) locateParts({ parts: node }, "", sink);
  else if (isObject(tool)) {
    for (const call of readCallEntries(findPropertySlot(tool, "functionCalls", "function_calls"), sink))
      locateFunctionCall(call, "", sink);
    sink.progress("stop");
  } else if (isObject(node.serverContent)) {
    const { turnComplete, interrupted, modelTurn } = node.serverContent;
    if (interrupted) sink.end({ reason: "interrupted" });
    else if (turnComplete) sink.end({ reason: "complete" });
    else if (modelTurn) sink.progress("content");
  } else if (node.parts) sink.turn(node.parts);
}
