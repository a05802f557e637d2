import {
  type CallView,
  coerceToString,
  filterObjects,
  type LocatedCall,
  readCallEntries,
  type TraceSink,
  visitDuplicateCalls,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import { toLocatedCall } from "./calls.ts";
import { getCallFragments, getStreamId, isPartialMessage, locateChunk, mayBeHosted } from "./chunks.ts";
import { getReplyEnd } from "./finish-reason.ts";

type MessageKind = "model" | "chunk" | "user" | "other";

interface Message {
  kind: MessageKind;
  fields: JsonObject;
}

/** By `type`, or by the name of the class. */
const MESSAGE_KIND_BY_TYPE = new Map<unknown, MessageKind>([
  ["ai", "model"],
  ["AIMessage", "model"],
  ["AIMessageChunk", "chunk"],
  ["human", "user"],
  ["HumanMessage", "user"],
  ...["tool", "system", "function", "remove"].map((type) => [type, "other"] as const),
  ...["Tool", "System", "Function", "Remove"].map((name) => [`${name}Message`, "other"] as const),
]);

/** A message as serialized (`kwargs`), as stored (`data`), as a plain object or as a live instance. */
export function parseMessage(node: JsonObject): Message | undefined {
  const { type, id, kwargs, data } = node;
  if (type === "constructor") {
    const kind = isArray(id) ? MESSAGE_KIND_BY_TYPE.get(id.at(-1)) : undefined;
    return kind && isObject(kwargs) ? { kind, fields: kwargs } : undefined;
  }
  const kind = MESSAGE_KIND_BY_TYPE.get(type);
  if (kind) {
    if ((node.response ?? node.request) !== undefined) return undefined;
    const fields = node.content === undefined && isObject(data) ? data : node;
    return (fields.content ?? fields.tool_calls) === undefined ? undefined : { kind, fields };
  }
  const modelOnlyField = node.invalid_tool_calls ?? node.tool_call_chunks;
  if (modelOnlyField !== undefined) return { kind: "model", fields: node };
  if (node.additional_kwargs === undefined || node.content === undefined) return undefined;
  return { kind: node.tool_call_id === undefined ? "model" : "other", fields: node };
}

/** The keys that contain the calls in the provider's format. */
const RAW_KEYS = ["content", "content_blocks", "contentBlocks", "additional_kwargs", "response_metadata"];

function readMessageCalls(fields: JsonObject, sink: TraceSink): LocatedCall[] {
  const calls = [
    ...readCallEntries({ holder: fields, key: "tool_calls" }, sink).map(toLocatedCall),
    ...filterObjects(fields.invalid_tool_calls).map((entry) => ({
      ...toLocatedCall(entry),
      invalid: true,
      copy: mayBeHosted(fields, entry),
    })),
  ];
  // A merged chunk's `tool_calls` are repaired from its text, which hides a call that was cut off.
  const chunks = getCallFragments(fields).map(toLocatedCall);
  const lastCall = (chunks.length > 0 ? chunks : calls).at(-1);
  if (lastCall && getReplyEnd(fields)?.reason === "token-limit") lastCall.cutOff = true;
  return chunks.length > 0 ? [...chunks, ...calls.map((call) => ({ ...call, copy: true }))] : calls;
}

function locateCompleteMessage(fields: JsonObject, sink: TraceSink): void {
  const calls = readMessageCalls(fields, sink);
  for (const call of calls) sink.call(call);
  // Messages from before `tool_calls`, and built-in tools, have only the provider's form.
  for (const key of RAW_KEYS) {
    const value = fields[key];
    const copy = calls.length > 0 || key === "response_metadata";
    if (typeof value === "object" && value !== null) sink.view({ copy }, () => sink.visit(fields, key));
  }
  if (fields.lc_kwargs) visitDuplicateCalls(fields, ["lc_kwargs"], sink);
}

const hasContent = ({ content, tool_call_chunks: fragments }: JsonObject): boolean =>
  coerceToString(content) !== "" || filterObjects(content).length + filterObjects(fragments).length > 0;

/** `stream` overrides the message's id as the identifier of the reply that a chunk belongs to. */
export function locateMessage(message: Message, sink: TraceSink, stream = getStreamId(message.fields)): void {
  const { kind, fields } = message;
  if (kind === "user" || kind === "other") return sink.turn(kind === "user" ? fields.content : undefined);
  const end = getReplyEnd(fields);
  const isPartial = isPartialMessage(fields, kind === "chunk");
  // A graph repeats a message, under its id, in every later state and checkpoint.
  const id = coerceToString(fields.id);
  const locateInView = (view: CallView, locate: () => void): void =>
    id === "" ? locate() : sink.view({ ...view, scope: `message ${id}` }, locate);
  if (isPartial) locateInView({ name: "chunks" }, () => locateChunk(fields, stream, sink));
  if (isPartial) sink.progress(hasContent(fields) ? "content" : "empty");
  // Some integrations give an id only to the first and last chunks.
  if (end && isPartial && stream !== "") sink.end(end.reason === "malformed" ? { reason: "complete" } : end);
  else if (end) sink.progress("stop");
  if (end || (!isPartial && id !== "")) sink.end(end ?? { reason: "complete" }, stream);
  if (isPartial) return;
  locateInView({}, () => locateCompleteMessage(fields, sink));
  sink.progress("message");
}
