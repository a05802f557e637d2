import {
  filterObjects,
  findPropertySlot,
  locateFunctionCall,
  readCallEntries,
  type TraceSink,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";
import { getReplyEnd } from "./finish-reason.ts";

const EVENT_TYPES = new Set<unknown>([
  "message-start",
  "message-end",
  "content-start",
  "content-delta",
  "content-end",
  "tool-plan-delta",
  "tool-call-start",
  "tool-call-delta",
  "tool-call-end",
  "citation-start",
  "citation-end",
]);

/** The AI SDK and AG-UI name some of their events alike. */
const isEvent = (node: JsonObject): boolean => EVENT_TYPES.has(node.type) && node.toolCallId === undefined;

const hasBilledUnits = ({ usage }: JsonObject): boolean =>
  isObject(usage) && (usage.billed_units ?? usage.billedUnits) !== undefined;

export function recogniseV2Node(node: JsonObject): "sure" | "maybe" | false {
  if (isEvent(node)) return "sure";
  const { message } = node;
  // An OpenAI choice has the same keys, with its reason in lower case.
  if (isObject(message) && message.role === "assistant")
    return (/^[A-Z_]+$/.test(getReplyEnd(node)?.detail ?? "") || hasBilledUnits(node)) && "sure";
  if (node.role !== "assistant") return false;
  return (node.tool_plan ?? node.toolPlan) ? "sure" : Boolean(node.tool_calls) && "maybe";
}

function locateEvent(event: JsonObject, sink: TraceSink): void {
  const { type, index } = event;
  const delta = isObject(event.delta) ? event.delta : {};
  sink.progress(type === "message-start" ? "start" : "content");
  if (type === "message-start") sink.begin();
  else if (type === "message-end") sink.end(getReplyEnd(delta) ?? { reason: "missing" });
  else if (type === "tool-call-end") sink.delta({ index, closes: true });
  else if (isObject(delta.message)) {
    const entries = delta.message.tool_calls ?? delta.message.toolCalls;
    for (const entry of isObject(entries) ? [entries] : filterObjects(entries)) {
      const { name, id, arguments: text } = locateFunctionCall(entry);
      sink.delta({ index, name, id, text, opens: type === "tool-call-start" });
    }
  }
}

export function locateV2Node(node: JsonObject, sink: TraceSink): void {
  if (isEvent(node)) return locateEvent(node, sink);
  const end = getReplyEnd(node);
  const message = isObject(node.message) ? node.message : node;
  const entries = readCallEntries(findPropertySlot(message, "tool_calls", "toolCalls"), sink);
  const stoppedEarly = end !== undefined && end.reason !== "complete";
  for (const entry of entries)
    sink.call({ ...locateFunctionCall(entry), cutOff: stoppedEarly && entry === entries.at(-1) });
  if (end || message !== node) sink.end(end ?? { reason: "missing" }, "whole");
}
