import {
  coerceToString,
  createFinishReasonParser,
  createToolDefinition,
  locateFunctionCall,
  readFunctionTool,
  type TraceFormat,
  type TraceSink,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import { isAssistantsObject, locateAssistantsObject } from "./assistants-runs.ts";

// Compatible vendors add finish reasons of their own.
const parseFinishReason = createFinishReasonParser({
  complete: [
    "stop",
    "tool_calls",
    "function_call",
    "eos",
    "eos_token",
    "stop_sequence",
    "end_turn",
    "tool_use",
    "tool_call",
    "STOP",
  ],
  "token-limit": ["length", "model_length", "max_tokens"],
  refused: ["content_filter"],
  interrupted: ["error", "insufficient_system_resource"],
  malformed: ["malformed_function_call"],
});

const CUSTOM_TOOL_LABEL = "free-text custom tool";

/** An entry of `tool_calls`, as a tool's own log holds it. */
const isCallEntry = (node: JsonObject): boolean => isObject(node.function) && node.function.arguments !== undefined;

/** Some SDKs give the wire's fields in camel case. */
const getCallsKey = (message: JsonObject): string =>
  message.toolCalls && !message.tool_calls ? "toolCalls" : "tool_calls";

/** Servers written in Go send an empty `function_call` instead of omitting it. */
function getLegacyCall(message: JsonObject): JsonObject | undefined {
  const call = message.function_call ?? message.functionCall;
  return isObject(call) && (call.name || call.arguments) ? call : undefined;
}

/** A tool that the vendor runs, such as search, listed beside function calls as `{type: "x", x: {…}}`. */
function isHostedCallEntry(entry: JsonObject): boolean {
  const { type } = entry;
  if (typeof type !== "string" || type === "function" || type === "custom") return false;
  return !entry.function && entry.name === undefined && isObject(entry[type]);
}

function locateEntry(entry: JsonObject, sink: TraceSink, cutOff: boolean): void {
  if (isHostedCallEntry(entry)) return;
  if (isObject(entry.custom) && !isObject(entry.function)) {
    const slot = { holder: entry.custom, key: "input" };
    return sink.call({ name: entry.custom.name, id: entry.id, arguments: slot, skipped: CUSTOM_TOOL_LABEL });
  }
  const { id, name, arguments: slot } = locateFunctionCall(entry);
  const parsed = typeof (slot.holder as JsonObject)[slot.key] === "object";
  sink.call({ id, name: name ?? entry.name ?? entry.function, arguments: slot, cutOff: cutOff && !parsed });
}

const mayContainCalls = (key: string, value: unknown): boolean =>
  isArray(value) && value.length > 0 && (key === "content" || /call/i.test(key));

function locateMessage(message: JsonObject, sink: TraceSink, cutOff: boolean): void {
  const entries = sink.embedded(message, getCallsKey(message));
  const legacy = getLegacyCall(message);
  if (isArray(entries) && entries.length > 0) {
    for (const [index, entry] of entries.entries()) {
      if (isObject(entry)) locateEntry(entry, sink, cutOff && index === entries.length - 1);
      else sink.unreadable("An entry of tool_calls is not an object.");
    }
    // Gateways duplicate the first call in the legacy field.
    if (legacy) sink.call({ name: legacy.name, arguments: { holder: legacy, key: "arguments" }, copy: true });
  } else if (legacy) locateEntry(legacy, sink, cutOff);
  else if (isObject(entries)) locateEntry(entries, sink, cutOff);
  else if (entries && !isArray(entries)) sink.unreadable("tool_calls is not a list.");
  // Calls under an unknown key must still be found.
  else for (const key in message) if (mayContainCalls(key, message[key])) sink.visit(message, key);
}

function getDeltaEntries(delta: JsonObject): unknown[] {
  const toolCalls = delta[getCallsKey(delta)];
  if (isArray(toolCalls) ? toolCalls.length > 0 : toolCalls) return isArray(toolCalls) ? toolCalls : [toolCalls];
  const legacy = getLegacyCall(delta);
  return legacy ? [{ function: legacy }] : [];
}

function locateDeltas(entries: unknown[], stream: string, sink: TraceSink): void {
  for (const entry of entries) {
    if (!isObject(entry)) {
      sink.unreadable("An entry of tool_calls is not an object.");
      continue;
    }
    const custom = isObject(entry.custom) && !isObject(entry.function) ? entry.custom : undefined;
    const holder = custom ?? (isObject(entry.function) ? entry.function : entry);
    const text = { holder, key: custom ? "input" : "arguments" };
    sink.delta({
      stream,
      index: entry.index,
      id: entry.id,
      name: holder.name,
      text,
      hosted: isHostedCallEntry(entry),
      ...(custom && { skipped: CUSTOM_TOOL_LABEL }),
    });
  }
}

/** Some servers send the accumulated message beside each delta. Only the last one is complete. */
function locateSnapshot(message: JsonObject, stream: string, isLast: boolean, sink: TraceSink): void {
  for (const [position, entry] of getDeltaEntries(message).entries()) {
    if (!isObject(entry) || !isObject(entry.function)) continue;
    const { id, index = position, function: holder } = entry;
    const whole = { holder, key: "arguments" };
    if (isLast) sink.delta({ stream, index, id, name: holder.name, whole, closes: true });
    else sink.call({ id, name: holder.name, arguments: whole, copy: true });
  }
}

const hasText = (delta: JsonObject): boolean =>
  Boolean(delta.content || delta.refusal || delta.reasoning || delta.reasoning_content);

function locateChoice(choice: JsonObject, sink: TraceSink, responseId: unknown): void {
  const { message, delta } = choice;
  const finishReason = choice.finish_reason ?? choice.finishReason;
  // DashScope writes "null" on every chunk but the last.
  const end = finishReason === "null" ? undefined : parseFinishReason(finishReason);
  // A refusal alone is a complete reply, but calls beside it are unreliable.
  if (end && isObject(message) && message.refusal && getDeltaEntries(message).length > 0) end.reason = "refused";
  const stream = `${typeof responseId === "string" ? responseId : ""} ${coerceToString(choice.index ?? 0)}`;
  if (isObject(delta)) {
    const entries = getDeltaEntries(delta);
    locateDeltas(entries, stream, sink);
    if (isObject(message)) locateSnapshot(message, stream, end !== undefined || entries.length === 0, sink);
    if (entries.length > 0 || hasText(delta)) sink.progress("content", stream);
    else if (end || delta.role) sink.progress("empty", stream);
    if (end) sink.end(end, stream);
    return;
  }
  if (isObject(message)) locateMessage(message, sink, end !== undefined && end.reason !== "complete");
  else for (const key of ["message", "messages"]) sink.visit(choice, key);
  if (end) sink.end(end, isObject(message) ? "whole" : stream);
  else if (isObject(message)) {
    // Snowflake Cortex leaves the finish reason of a reply with calls empty.
    const isComplete = finishReason === "" && getDeltaEntries(message).length > 0;
    sink.end({ reason: isComplete ? "complete" : "missing" }, "whole");
  }
}

/** A log may keep only the choice of each chunk. */
const isStreamedChoice = ({ delta, index }: JsonObject): boolean =>
  isObject(delta) && index !== undefined && (delta.tool_calls ?? delta.toolCalls ?? delta.role) !== undefined;

/** Groq answers a call that it cannot parse or validate with this error. */
const isFailedCall = ({ error }: JsonObject): boolean => isObject(error) && error.code === "tool_use_failed";

/** Chat Completions, and the many APIs that copy it. */
export const chatFormat: TraceFormat = {
  name: "openai-chat",
  reportsEnds: true,

  recognise(node) {
    const { choices } = node;
    if (isArray(choices)) {
      const [first] = choices;
      if (!isObject(first))
        return choices.length === 0 && (node.id ?? node.object ?? node.usage) !== undefined && "maybe";
      if ((first.message ?? first.delta ?? first.finish_reason ?? first.messages) !== undefined) return "sure";
    }
    if (node.object === "chat.completion.chunk" || isFailedCall(node)) return "sure";
    if (isAssistantsObject(node)) return "sure";
    if (node.role !== undefined) return Boolean(node.tool_calls || node.function_call) && "maybe";
    return (isCallEntry(node) || isStreamedChoice(node)) && "maybe";
  },

  locate(node, sink) {
    if (isFailedCall(node)) sink.end({ reason: "malformed", detail: "tool_use_failed" });
    else if (isAssistantsObject(node)) locateAssistantsObject(node, sink);
    else if (isArray(node.choices)) {
      // Some logs merge the request into the response.
      if (node.request !== undefined) sink.visit(node, "request");
      if (node.messages !== undefined) sink.visit(node, "messages");
      for (const [position, choice] of node.choices.entries()) {
        if (!isObject(choice)) continue;
        sink.choice(choice.index || position);
        locateChoice(choice, sink, node.id);
      }
    } else if (node.role !== undefined) locateMessage(node, sink, false);
    else if (isCallEntry(node)) locateEntry(node, sink, false);
    else locateChoice(node, sink, undefined);
  },

  tools(node) {
    // An entry of the legacy `functions` list.
    const isLegacyFunction = node.type === undefined && typeof node.name === "string" && isObject(node.parameters);
    return isLegacyFunction && isJsonSchemaObject(node.parameters as JsonObject)
      ? createToolDefinition(node, node.parameters)
      : readFunctionTool(node);
  },
};

/** Gemini's declarations have the same keys, with types in upper case. */
function isJsonSchemaObject({ type, properties }: JsonObject): boolean {
  return type === "object" || (type === undefined && isObject(properties));
}
