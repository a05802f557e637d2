import type { TraceFormat, TraceSink } from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

/** Protocol methods that contain no call. The params of other methods are passed to the other formats. */
const CALL_FREE_METHOD_PATTERN =
  /^(?:initialize|ping|(?:notifications|tools|resources|prompts|completion|logging|roots|elicitation|tasks|server|subscriptions)\/.+)$/;

const CONTENT_KEYS = ["content", "structuredContent", "contents", "messages", "prompts", "capabilities"];

/** The result of a tool, prompt or resource contains no call. The reply to a sampling request may. */
const isContentResult = (result: JsonObject): boolean =>
  result.role !== "assistant" && CONTENT_KEYS.some((key) => result[key] !== undefined);

function locateCall({ params }: JsonObject, sink: TraceSink): void {
  if (!isObject(params)) return sink.unreadable("A tools/call request has no params object.");
  // The JSON-RPC id numbers a session's requests. It is not the model's id for the call.
  sink.call({ name: params.name, arguments: { holder: params, key: "arguments" }, valueOnly: true });
}

/** JSON-RPC messages, in either direction. Core reads the tools of a `tools/list` result by itself. */
export const mcpFormat: TraceFormat = {
  name: "mcp",

  recognise(node) {
    if (node.method === "tools/call" && (node.params ?? node.jsonrpc) !== undefined) return "sure";
    return node.jsonrpc === "2.0" && "maybe";
  },

  locate(node, sink) {
    const { method, result } = node;
    if (method === "tools/call") locateCall(node, sink);
    else if (typeof method === "string" && !CALL_FREE_METHOD_PATTERN.test(method)) sink.visit(node, "params");
    else if (isObject(result) && !isContentResult(result)) sink.visit(node, "result");
  },
};
