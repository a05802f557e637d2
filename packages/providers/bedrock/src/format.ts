import {
  createFinishReasonParser,
  createToolDefinition,
  filterObjects,
  findPropertySlot,
  type TraceFormat,
  type TraceSink,
} from "@callpact/core/provider";
import { getValueAtPath, isObject, type JsonObject } from "@callpact/utils";

const parseFinishReason = createFinishReasonParser({
  complete: ["end_turn", "tool_use", "stop_sequence"],
  "token-limit": ["max_tokens", "model_context_window_exceeded"],
  refused: ["guardrail_intervened", "content_filtered"],
  malformed: ["malformed_tool_use", "malformed_model_output"],
});

const isHostedCall = (toolUse: JsonObject): boolean => toolUse.type === "server_tool_use";

/** The Ruby SDK writes snake case. */
const getToolUse = (holder: unknown): unknown => isObject(holder) && (holder.toolUse ?? holder.tool_use);
const getCallId = (toolUse: JsonObject): unknown => toolUse.toolUseId ?? toolUse.tool_use_id;

function locateToolUse(toolUse: unknown, cutOff: boolean, sink: TraceSink): void {
  if (!toolUse) return;
  if (!isObject(toolUse)) sink.unreadable("A toolUse block is not an object.");
  else if (!isHostedCall(toolUse)) {
    // Nova Sonic uses `toolName` and `content`.
    const name = toolUse.name ?? toolUse.toolName;
    const slot = findPropertySlot(toolUse, "input", "content");
    sink.call({ name, id: getCallId(toolUse), arguments: slot, cutOff });
  }
}

function locateResponse(response: JsonObject, sink: TraceSink): void {
  const end = parseFinishReason(response.stopReason ?? response.stop_reason);
  const blocks = filterObjects(getValueAtPath(response, ["output", "message", "content"]));
  // The API parses the input of a truncated block partially, so the input appears complete.
  for (const block of blocks)
    locateToolUse(getToolUse(block), end?.reason === "token-limit" && block === blocks.at(-1), sink);
  sink.end(end ?? { reason: "missing" }, "whole");
}

/** Handles an event's payload, which some logs store without the key that names the event. */
function locatePayload(payload: JsonObject, sink: TraceSink): void {
  const index = payload.contentBlockIndex ?? payload.content_block_index;
  const started = getToolUse(payload.start);
  const delta = getToolUse(payload.delta);
  const end = parseFinishReason(payload.stopReason ?? payload.stop_reason);
  if (payload.role) sink.progress("start");
  else if (!end) sink.progress(payload.start || payload.delta ? "content" : "empty");
  if (isObject(started))
    sink.delta({
      index,
      opens: true,
      name: started.name,
      id: getCallId(started),
      hosted: isHostedCall(started),
    });
  else if (isObject(delta))
    sink.delta({ index, name: delta.name, id: getCallId(delta), text: { holder: delta, key: "input" } });
  else if (end) sink.end(end);
  else if (payload.role) sink.begin();
  else if (!payload.start && !payload.delta) sink.delta({ index, closes: true });
}

const getEventPayload = (node: JsonObject): unknown =>
  node.contentBlockDelta ?? node.contentBlockStart ?? node.contentBlockStop ?? node.messageStart ?? node.messageStop;

const isResponse = ({ output }: JsonObject): boolean =>
  isObject(output) && isObject(output.message) && Array.isArray(output.message.content);

const isErrorEvent = (node: JsonObject): boolean =>
  (node.modelStreamErrorException ?? node.internalServerException ?? node.throttlingException) !== undefined;

/** Strands Agents reports the accumulated argument text beside each event. */
const getPartialToolUse = (node: JsonObject): unknown => node.current_tool_use;

/** Converse and ConverseStream. InvokeModel bodies are in the format of the model's own vendor. */
export const converseFormat: TraceFormat = {
  name: "bedrock",
  reportsEnds: true,

  recognise(node) {
    if (isObject(getEventPayload(node)) || isErrorEvent(node) || isObject(getPartialToolUse(node))) return "sure";
    if ((node.contentBlockIndex ?? node.content_block_index) !== undefined) return "sure";
    const toolUse = getToolUse(node);
    if (isObject(toolUse) && (getCallId(toolUse) ?? (node.toolUse && toolUse.input)) !== undefined) return "sure";
    if (isResponse(node))
      return (node.stopReason ?? node.stop_reason) !== undefined ? "sure" : recogniseResponseByKeys(node);
    if (node.toolUseId !== undefined) return node.name !== undefined && node.input !== undefined && "maybe";
    if (node.stopReason !== undefined) return (node.content ?? node.message) === undefined && recogniseBareEvent(node);
    if (node.role === "assistant") return node.content === undefined && recogniseBareEvent(node);
    const { metadata } = node;
    return isObject(metadata) && isObject(metadata.usage ?? metadata.metrics) && recogniseBareEvent(node);
  },

  locate(node, sink) {
    const payload = getEventPayload(node);
    const partialCall = getPartialToolUse(node);
    if (isObject(payload)) locatePayload(payload, sink);
    else if (isErrorEvent(node)) sink.end({ reason: "interrupted" });
    else if (isObject(partialCall)) sink.view({ copy: true }, () => locateToolUse(partialCall, false, sink));
    else if (isResponse(node)) locateResponse(node, sink);
    else if (getToolUse(node)) locateToolUse(getToolUse(node), false, sink);
    else if (node.toolUseId !== undefined) locateToolUse(node, false, sink);
    else if (node.metadata === undefined) locatePayload(node, sink);
  },

  tools(node) {
    const schema = node.inputSchema ?? node.input_schema;
    const wrapped = isObject(schema) && schema.json !== undefined;
    return wrapped && typeof node.name === "string" ? createToolDefinition(node, schema.json) : undefined;
  },
};

const BARE_EVENT_KEYS = new Set([
  "role",
  "stopReason",
  "additionalModelResponseFields",
  "metadata",
  "p",
  "amazon-bedrock-invocationMetrics",
]);

const RESPONSE_KEYS = new Set(["output", "stopReason", "usage", "metrics", "$metadata", "ResponseMetadata"]);

/** Without a `stopReason`, an object with other keys may be a tracer's record of a message. */
const recogniseResponseByKeys = (node: JsonObject): "maybe" | false =>
  Object.keys(node).every((key) => RESPONSE_KEYS.has(key)) &&
  filterObjects(getValueAtPath(node, ["output", "message", "content"])).every(({ type }) => type === undefined) &&
  getValueAtPath(node, ["output", "message", "tool_calls"]) === undefined &&
  "maybe";

/** A log envelope may also have `stopReason` or `metadata`, so an unwrapped event must have no other key. */
function recogniseBareEvent(node: JsonObject): "maybe" | false {
  for (const key in node) if (!BARE_EVENT_KEYS.has(key)) return false;
  return "maybe";
}
