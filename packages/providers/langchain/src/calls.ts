import {
  findPropertySlot,
  type LocatedCall,
  locateFunctionCall,
  type TraceSink,
  visitDuplicateCalls,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

/** An entry of `tool_calls`. */
export function toLocatedCall(entry: JsonObject): LocatedCall {
  const skipped = entry.isCustomTool
    ? "free-text custom tool"
    : entry.isComputerTool
      ? "the built-in computer"
      : undefined;
  const { arguments: slot, ...identity } = locateFunctionCall(entry);
  // In a chunk, null means that no argument text has arrived yet.
  const isUnset = entry.args === null && entry.index !== undefined;
  return { ...identity, ...(!isUnset && { arguments: slot }), ...(skipped && { skipped }) };
}

export const isCallBlock = (node: JsonObject): boolean =>
  node.type === "invalid_tool_call" ||
  (node.args !== undefined && (node.type === "tool_call" || node.type === "server_tool_call"));

export function locateCallBlock(block: JsonObject, sink: TraceSink): void {
  if (block.type !== "server_tool_call")
    sink.call({ ...toLocatedCall(block), invalid: block.type === "invalid_tool_call" });
}

const getSerializedFields = (node: JsonObject): JsonObject =>
  node.lc === 1 && isObject(node.kwargs) ? node.kwargs : node;

/** A step of an `AgentExecutor`. */
export function isAgentAction(node: JsonObject): boolean {
  const { tool, log } = getSerializedFields(node);
  return typeof tool === "string" && typeof log === "string";
}

export function locateAgentAction(node: JsonObject, sink: TraceSink): void {
  const action = getSerializedFields(node);
  const slot = findPropertySlot(action, "tool_input", "toolInput");
  const input = action[slot.key];
  const isText = typeof input === "string" && !input.trimStart().startsWith("{");
  sink.call({
    name: action.tool,
    id: action.tool_call_id ?? action.toolCallId,
    arguments: slot,
    ...(isText && { skipped: "free-text tool" }),
  });
  visitDuplicateCalls(action, ["message_log", "messageLog"], sink);
}
