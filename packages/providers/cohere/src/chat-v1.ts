import type { ToolDefinition } from "@callpact/core";
import {
  coerceToString,
  createToolDefinition,
  filterObjects,
  findPropertySlot,
  locateFunctionCall,
  readCallEntries,
  type TraceSink,
  visitDuplicateCalls,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";
import { getReplyEnd } from "./finish-reason.ts";

const EVENT_TYPES = new Set<unknown>([
  "stream-start",
  "stream-end",
  "text-generation",
  "citation-generation",
  "tool-calls-chunk",
  "tool-calls-generation",
  "search-queries-generation",
  "search-results",
]);
const TURN_ROLES = new Set<unknown>(["USER", "CHATBOT", "SYSTEM", "TOOL"]);

const getEventType = (node: JsonObject): unknown => node.event_type ?? node.eventType;

const isResponse = (node: JsonObject): boolean =>
  typeof node.text === "string" &&
  (node.generation_id ?? node.generationId ?? (node.finish_reason && node.response_id)) !== undefined;

const isRequest = (node: JsonObject): boolean =>
  typeof node.message === "string" &&
  ((node.chat_history ?? node.chatHistory ?? node.tool_results ?? node.toolResults) !== undefined ||
    (typeof node.model === "string" && /^(?:command|c4ai)/.test(node.model) && !node.response));

const isTurn = (node: JsonObject): boolean =>
  TURN_ROLES.has(node.role) && (node.content ?? node.parts ?? node.response) === undefined;

export function recogniseV1Node(node: JsonObject): "sure" | false {
  return (EVENT_TYPES.has(getEventType(node)) || isResponse(node) || isTurn(node) || isRequest(node)) && "sure";
}

type FunctionCall = ReturnType<typeof locateFunctionCall>;

const readFunctionCalls = (node: JsonObject, sink: TraceSink): FunctionCall[] =>
  readCallEntries(findPropertySlot(node, "tool_calls", "toolCalls"), sink).map(locateFunctionCall);

/** Each result repeats the call that it answers. */
const getResultCalls = (node: JsonObject): FunctionCall[] =>
  filterObjects(node.tool_results ?? node.toolResults).flatMap(({ call }) =>
    isObject(call) ? [locateFunctionCall(call)] : [],
  );

function locateEvent(event: JsonObject, sink: TraceSink): void {
  const type = getEventType(event);
  const fragment = event.tool_call_delta ?? event.toolCallDelta;
  sink.progress(type === "stream-start" ? "start" : "content");
  if (type === "stream-start") sink.begin();
  else if (isObject(fragment))
    sink.delta({ index: fragment.index, name: fragment.name, text: { holder: fragment, key: "parameters" } });
  else {
    // The complete calls are listed once generated, and again when the stream ends.
    const summary = isObject(event.response) ? event.response : event;
    for (const [index, { name, arguments: whole }] of readFunctionCalls(summary, sink).entries())
      sink.delta({ index, name, whole, closes: true });
    if (type !== "stream-end") return;
    visitDuplicateCalls(summary, ["chat_history", "chatHistory"], sink);
    sink.end(getReplyEnd(event) ?? { reason: "missing" });
  }
}

function locateRequest(request: JsonObject, sink: TraceSink): void {
  sink.view({}, () => sink.visit({ history: request.chat_history ?? request.chatHistory }, "history"));
  // If the client sends no history, the calls appear only in `tool_results`.
  sink.view({}, () => {
    for (const call of getResultCalls(request)) sink.call(call);
  });
  sink.progress("request");
}

export function locateV1Node(node: JsonObject, sink: TraceSink): void {
  if (EVENT_TYPES.has(getEventType(node))) locateEvent(node, sink);
  else if (isResponse(node)) {
    for (const call of readFunctionCalls(node, sink)) sink.call(call);
    visitDuplicateCalls(node, ["chat_history", "chatHistory"], sink);
    sink.end(getReplyEnd(node) ?? { reason: "missing" }, "whole");
  } else if (!isTurn(node)) locateRequest(node, sink);
  else if (node.role === "CHATBOT") {
    sink.progress("message");
    for (const call of readFunctionCalls(node, sink)) sink.call(call);
  } else {
    for (const call of getResultCalls(node)) sink.call({ ...call, copy: true });
    sink.turn(node.role === "USER" ? node.message : undefined);
  }
}

/** Parameters have Python type names. An unlisted type allows any value. */
const JSON_TYPE_BY_PYTHON_TYPE = new Map(
  Object.entries({
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
    string: "string",
    integer: "integer",
    number: "number",
    boolean: "boolean",
    array: "array",
    object: "object",
  }),
);

function convertPythonType(pythonType: string): JsonObject {
  const [, outer = "", inner = ""] = /^(\w+)(?:\[(.*)\])?$/.exec(pythonType.toLowerCase()) ?? [];
  const type = JSON_TYPE_BY_PYTHON_TYPE.get(outer);
  const itemType = type === "array" ? JSON_TYPE_BY_PYTHON_TYPE.get(inner) : undefined;
  return { ...(type && { type }), ...(itemType && { items: { type: itemType } }) };
}

export function readV1Tools(node: JsonObject): ToolDefinition[] | undefined {
  const definitions = node.parameter_definitions ?? node.parameterDefinitions;
  if (!isObject(definitions)) return undefined;
  const parameters = Object.entries(definitions).map(
    ([name, definition]) => [name, isObject(definition) ? definition : {}] as const,
  );
  const properties = parameters.map(([name, { type, description }]) => [
    name,
    { ...convertPythonType(coerceToString(type)), ...(typeof description === "string" && { description }) },
  ]);
  const required = parameters.filter(([, definition]) => definition.required === true).map(([name]) => name);
  return createToolDefinition(node, { type: "object", properties: Object.fromEntries(properties), required });
}
