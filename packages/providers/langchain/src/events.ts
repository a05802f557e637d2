import {
  coerceToString,
  filterObjects,
  locateFunctionCall,
  parseAnyFinishReason,
  type TraceSink,
  visitDuplicateCalls,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import { locateMessage, parseMessage } from "./messages.ts";

const RUN_EVENT_PATTERN = /^on_(?:chat_model|llm|chain|tool|retriever|prompt|parser|custom)_[a-z]+$/;

/** An event of `streamEvents`, versions 1 and 2. */
export const isRunEvent = ({ event, data }: JsonObject): boolean =>
  isObject(data) && typeof event === "string" && RUN_EVENT_PATTERN.test(event);

/** Only model events are counted. Chain and tool events repeat the same messages. */
export function locateRunEvent({ event, data, run_id: runId }: JsonObject, sink: TraceSink): void {
  if (!isObject(data)) return;
  const key = /^on_(?:chat_model|llm)_/.test(coerceToString(event)) ? (data.chunk ? "chunk" : "output") : "";
  const stream = `run ${coerceToString(runId)}`;
  const value = data[key];
  const message = isObject(value) ? parseMessage(value) : undefined;
  if (key === "output" && !message) sink.begin(stream);
  if (event === "on_chat_model_start") sink.progress("request");
  else if (key === "output" && value) sink.progress("stop");
  const view = { scope: stream, name: key, derived: key === "output" };
  if (value) sink.view(view, () => (message ? locateMessage(message, sink, stream) : sink.visit(data, key)));
  const isToolEvent = coerceToString(event).startsWith("on_tool_");
  const otherKeys = Object.keys(data).filter((candidate) => candidate !== key);
  if (!isToolEvent) visitDuplicateCalls(data, otherKeys, sink);
}

/** LangGraph streams each chunk in a `[chunk, metadata]` pair. */
export const isGraphMetadata = (node: JsonObject): boolean =>
  node.langgraph_node !== undefined && node.langgraph_step !== undefined && node.writes === undefined;

/** An approval interrupt repeats the calls of the interrupted message. */
export const isInterrupt = (node: JsonObject): boolean => isArray(node.actionRequests ?? node.action_requests);

export function locateInterrupt(node: JsonObject, sink: TraceSink): void {
  for (const request of filterObjects(node.actionRequests ?? node.action_requests))
    sink.call({ ...locateFunctionCall(request), copy: true });
}

const MODEL_EVENT_TYPES = new Set<unknown>([
  "message-start",
  "message-finish",
  "content-block-start",
  "content-block-delta",
  "content-block-finish",
]);

/** An event of the content-block protocol, which is version 3 of `streamEvents`. */
export const isModelEvent = ({ event, usage, provider }: JsonObject): boolean =>
  MODEL_EVENT_TYPES.has(event) ||
  (event === "usage" && usage !== undefined) ||
  (event === "provider" && provider !== undefined);

export function locateModelEvent(node: JsonObject, sink: TraceSink): void {
  const { event, index, delta } = node;
  if (event === "provider") return visitDuplicateCalls(node, ["payload"], sink);
  if (event !== "usage") sink.progress(event === "message-start" ? "start" : "content");
  if (event === "message-start") return sink.begin();
  if (event === "message-finish")
    return sink.end(parseAnyFinishReason(node.finishReason ?? node.reason) ?? { reason: "complete" });
  if (isObject(delta) && delta.type === "tool-call-delta")
    return sink.delta({ index, text: { holder: delta, key: "args" } });
  // A `block-delta` contains the accumulated text.
  const block = isObject(delta) ? delta.fields : node.content;
  if (!isObject(block) || !/tool_call(?:_chunk)?$/.test(coerceToString(block.type))) return;
  const slot = { holder: block, key: "args" };
  const opens = event === "content-block-start";
  const closes = event === "content-block-finish";
  sink.delta({
    index,
    opens,
    closes,
    name: block.name,
    id: block.id,
    derived: closes,
    ...(opens ? { text: slot } : { whole: slot }),
    hosted: coerceToString(block.type).startsWith("server_"),
    invalid: block.type === "invalid_tool_call",
  });
}
