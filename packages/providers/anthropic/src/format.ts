import {
  createFinishReasonParser,
  createToolDefinition,
  type TraceFormat,
  type TraceSink,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";

const parseFinishReason = createFinishReasonParser({
  complete: ["end_turn", "tool_use", "stop_sequence"],
  paused: ["pause_turn", "compaction"],
  interrupted: ["server_timeout"],
  "token-limit": ["max_tokens", "model_context_window_exceeded"],
  refused: ["refusal"],
  malformed: ["schema_enforcement_failed"],
});

const EVENT_TYPES = new Set<unknown>([
  "message_start",
  "message_delta",
  "message_stop",
  "ping",
  "content_block_start",
  "content_block_delta",
  "content_block_stop",
]);

const isToolUseBlock = (block: unknown): block is JsonObject => isObject(block) && block.type === "tool_use";

/** Matches `server_tool_use`, `mcp_tool_use` and future block types of tools that Anthropic runs. */
const isHostedBlock = ({ type }: JsonObject): boolean => typeof type === "string" && type.endsWith("_tool_use");

const isReply = (node: JsonObject): boolean =>
  isArray(node.content) &&
  node.role === "assistant" &&
  (node.stop_reason !== undefined || (node.type === "message" && node.usage !== undefined));

function locateBlock(block: JsonObject, sink: TraceSink, cutOff: boolean): void {
  sink.call({ name: block.name, id: block.id, arguments: { holder: block, key: "input" }, cutOff });
}

function locateReply(reply: JsonObject, content: unknown[], sink: TraceSink): void {
  const end = parseFinishReason(reply.stop_reason);
  // The API parses the input of a truncated block partially, so the input appears complete.
  const stoppedEarly = end?.reason === "token-limit" || end?.reason === "refused";
  for (const [index, block] of content.entries()) {
    if (isToolUseBlock(block)) locateBlock(block, sink, stoppedEarly && index === content.length - 1);
    // Agent frameworks that reuse this message format add custom block types.
    else if (isObject(block) && block.type !== "text" && !isHostedBlock(block)) sink.visit(content, index);
  }
  sink.end(end ?? { reason: "missing" }, "whole");
}

function locateBlockStart(block: unknown, index: unknown, closes: boolean, sink: TraceSink): void {
  if (!isObject(block) || !(isToolUseBlock(block) || isHostedBlock(block))) return;
  const whole = { holder: block, key: "input" };
  const hosted = isHostedBlock(block);
  sink.delta({ index, opens: true, closes, name: block.name, id: block.id, whole, hosted });
}

function locateEvent(event: JsonObject, sink: TraceSink): void {
  const { type, index, delta, message } = event;
  if (index !== undefined) sink.progress("content");
  if (type === "content_block_delta") {
    if (isObject(delta) && delta.type === "input_json_delta")
      sink.delta({ index, text: { holder: delta, key: "partial_json" } });
  } else if (type === "content_block_start") locateBlockStart(event.content_block, index, false, sink);
  else if (type === "content_block_stop") sink.delta({ index, closes: true });
  else if (type === "message_start") {
    sink.begin();
    sink.progress("start");
    // A call made from inside code execution arrives whole, in the opening event.
    const content = isObject(message) && isArray(message.content) ? message.content : [];
    for (const [blockIndex, block] of content.entries()) locateBlockStart(block, blockIndex, true, sink);
    const end = parseFinishReason(isObject(message) ? message.stop_reason : undefined);
    if (end) sink.end(end);
  } else if (type === "message_delta") {
    const end = parseFinishReason(isObject(delta) ? delta.stop_reason : undefined);
    if (end) sink.end(end);
  } else if (type === "message_stop") {
    sink.begin();
    // The Python SDK adds the whole message.
    if (isObject(message)) sink.visit(event, "message");
  }
}

/** The Messages API: replies, content blocks and stream events. */
export const messagesFormat: TraceFormat = {
  name: "anthropic",
  reportsEnds: true,

  recognise(node) {
    if (EVENT_TYPES.has(node.type)) return "sure";
    if (node.type === "tool_use")
      return (node.name ?? node.input) !== undefined && node.toolUseId === undefined && "sure";
    if (isReply(node)) return node.tool_calls === undefined && "sure";
    return isHostedBlock(node) && "maybe";
  },

  locate(node, sink) {
    if (EVENT_TYPES.has(node.type)) locateEvent(node, sink);
    else if (node.type === "tool_use") locateBlock(node, sink, false);
    else if (isArray(node.content)) locateReply(node, node.content, sink);
  },

  tools: (node) =>
    typeof node.name === "string" && node.input_schema !== undefined
      ? createToolDefinition(node, node.input_schema)
      : undefined,
};
