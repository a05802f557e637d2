import {
  createFinishReasonParser,
  createToolDefinition,
  type LocatedCall,
  type ReplyEnd,
  type TraceFormat,
  type TraceSink,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";

/** Items that the client runs but that are not function calls, and the key of their payload. */
const CLIENT_ITEM_BY_TYPE = new Map<unknown, { skipped: string; key: string }>([
  ["custom_tool_call", { skipped: "free-text custom tool", key: "input" }],
  ["apply_patch_call", { skipped: "the built-in apply_patch", key: "operation" }],
  ["local_shell_call", { skipped: "the built-in local_shell", key: "action" }],
  ["shell_call", { skipped: "the built-in shell", key: "action" }],
  ["computer_call", { skipped: "the built-in computer", key: "action" }],
  ["tool_search_call", { skipped: "the built-in tool_search", key: "arguments" }],
]);

const CALL_FREE_ITEM_PATTERN =
  /^(?:mcp_\w+|(?:web_search|x_search|file_search|code_interpreter|image_generation)_call|tool_search_output)$/;
const FINAL_EVENT_TYPES = new Set(["response.completed", "response.incomplete", "response.failed", "response.done"]);

function isHostedItem({ type, environment, execution }: JsonObject): boolean {
  if (type === "tool_search_call") return execution !== "client";
  return type === "shell_call" && isObject(environment) && environment.type !== "local";
}

function toLocatedCall(item: unknown): LocatedCall | undefined {
  if (!isObject(item)) return undefined;
  const id = item.call_id ?? item.callId;
  if (item.type === "function_call") {
    const cutOff = item.status === "incomplete";
    return { name: item.name, id, arguments: { holder: item, key: "arguments" }, cutOff };
  }
  const client = CLIENT_ITEM_BY_TYPE.get(item.type);
  if (!client || isHostedItem(item)) return undefined;
  return { name: item.name, id, arguments: { holder: item, key: client.key }, skipped: client.skipped };
}

const hasRefusal = (item: unknown): boolean =>
  isObject(item) && isArray(item.content) && item.content.some((part) => isObject(part) && part.type === "refusal");

const parseResponseStatus = createFinishReasonParser({
  complete: ["completed"],
  interrupted: ["failed", "cancelled"],
});
const parseIncompleteReason = createFinishReasonParser({
  "token-limit": ["max_output_tokens", "max_tokens", "incomplete"],
  refused: ["content_filter"],
});

function getReplyEnd({ status, incomplete_details: details, output }: JsonObject): ReplyEnd {
  const reason = isObject(details) && details.reason;
  const end = status === "incomplete" ? parseIncompleteReason(reason || status) : parseResponseStatus(status);
  if (end?.reason !== "complete") return end ?? { reason: "missing" };
  // A refusal alone is a complete reply, but calls beside it are unreliable.
  return isArray(output) && output.some(hasRefusal) && output.some(toLocatedCall)
    ? { reason: "refused", detail: "refusal" }
    : { reason: "complete" };
}

function locateResponse(response: JsonObject, output: unknown[], sink: TraceSink): void {
  const end = getReplyEnd(response);
  // Some logs merge the request into the response.
  for (const key of ["request", "input", "messages"]) if (response[key] !== undefined) sink.visit(response, key);
  for (const [index, item] of output.entries()) {
    const call = toLocatedCall(item);
    const isCutOff = end.reason !== "complete" && end.reason !== "missing" && index === output.length - 1;
    if (call) sink.call({ ...call, cutOff: call.cutOff === true || isCutOff });
    else sink.visit(output, index);
  }
  sink.end(end, "whole");
}

function locateStreamedItem(item: unknown, index: unknown, done: boolean, sink: TraceSink): void {
  const call = toLocatedCall(item);
  if (!call) return;
  const { arguments: whole, cutOff, ...identity } = call;
  sink.delta({ ...identity, index, ...(whole && { whole }), opens: !done, closes: done && !cutOff });
}

function locateEvent(event: JsonObject, type: string, sink: TraceSink): void {
  const index = event.output_index;
  if (type === "response.created") sink.progress("start");
  else if (index !== undefined || type === "response.in_progress") sink.progress("content");
  else if (type === "response.create") sink.progress("request");
  if (type === "response.function_call_arguments.delta") sink.delta({ index, text: { holder: event, key: "delta" } });
  else if (type === "response.function_call_arguments.done")
    sink.delta({ index, id: event.call_id, name: event.name, whole: { holder: event, key: "arguments" } });
  else if (type === "response.custom_tool_call_input.delta")
    sink.delta({ index, text: { holder: event, key: "delta" } });
  else if (type === "response.output_item.added") locateStreamedItem(event.item, index, false, sink);
  else if (type === "response.output_item.done") locateStreamedItem(event.item, index, true, sink);
  else if (type === "response.created") sink.begin();
  else if (FINAL_EVENT_TYPES.has(type)) {
    const response = isObject(event.response) ? event.response : {};
    const output = isArray(response.output) ? response.output : [];
    for (const [outputIndex, item] of output.entries()) locateStreamedItem(item, outputIndex, true, sink);
    const status = type === "response.done" ? "completed" : type.slice("response.".length);
    sink.end(getReplyEnd({ status, ...response }));
  }
}

/** A tracer's step has a status and an output too. */
const hasNestedRecords = (node: JsonObject): boolean =>
  (node.response ?? node.steps ?? node.children ?? node.child_runs ?? node.tool_calls ?? node.toolCalls) !== undefined;

const isResponse = (node: JsonObject): boolean =>
  isArray(node.output) &&
  (node.object === "response" ||
    ((node.status === "completed" || node.status === "incomplete") && !hasNestedRecords(node)));

/** The Realtime API also announces each item as it joins the conversation. */
const isConversationItemEvent = ({ type }: JsonObject): boolean =>
  typeof type === "string" && /^conversation\.item\.(?:created|added|done|retrieved)$/.test(type);

const isTextRequest = (node: JsonObject): boolean =>
  typeof node.input === "string" &&
  (node.model ?? node.stream) !== undefined &&
  (node.output ?? node.response ?? node.result) === undefined;

/** The Responses API: responses, their items and stream events. */
export const responsesFormat: TraceFormat = {
  name: "openai-responses",
  reportsEnds: true,

  recognise(node) {
    const { type } = node;
    if (typeof type === "string") {
      if (type.startsWith("response.") || CLIENT_ITEM_BY_TYPE.has(type) || isConversationItemEvent(node)) return "sure";
      // Gemini's Interactions API has items of this type too, without `call_id`.
      if (type === "function_call") return node.call_id !== undefined ? "sure" : node.name !== undefined && "maybe";
      if (CALL_FREE_ITEM_PATTERN.test(type)) return "maybe";
    }
    if (isResponse(node)) return node.object === "response" ? "sure" : "maybe";
    return isTextRequest(node) && "maybe";
  },

  locate(node, sink) {
    const isDuplicate = isConversationItemEvent(node);
    const call = toLocatedCall(isDuplicate ? node.item : node);
    if (call) sink.call({ ...call, copy: isDuplicate });
    else if (typeof node.type === "string" && node.type.startsWith("response.")) locateEvent(node, node.type, sink);
    else if (isResponse(node)) locateResponse(node, node.output as unknown[], sink);
    else if (isTextRequest(node)) {
      sink.progress("request");
      for (const key of Object.keys(node)) if (key !== "tools" && key !== "input") sink.visit(node, key);
    }
  },

  tools(node) {
    // A hosted MCP server's tools are run by the provider.
    if (node.type === "mcp_list_tools") return [];
    if (node.type !== "function" || typeof node.name !== "string" || node.arguments !== undefined) return undefined;
    // The AI SDK writes the same shape, with `inputSchema`.
    return createToolDefinition(node, node.parameters ?? node.inputSchema);
  },
};
