import { type CallView, coerceToString, filterObjects, type Slot, type TraceSink } from "@callpact/core/provider";
import { isArray, isObject, tryParseJson } from "@callpact/utils";
import { type Attributes, readSlot } from "./attributes.ts";
import {
  INDEXED_INPUT_PATTERN,
  INDEXED_OUTPUT_PATTERN,
  IndexedCallList,
  readIndexedMessages,
} from "./indexed-messages.ts";
import type { Span } from "./spans.ts";

const CALL_MENTION_PATTERN = /tool[_-]?(?:call|use|request)|function[_-]?call/i;
const CALL_JSON_PATTERN =
  /"type"\s*:\s*"(?:tool[_-]?(?:call|use)|function_call)"|"toolCallId"|"(?:toolUse|function_?call|tool_?calls)"\s*:[\s[]{0,99}\{/i;
const TRUNCATED_OUTPUT_MESSAGE =
  "A span's output holds a tool call, but is not whole JSON. Raise the attribute length limit.";
const OUTPUT_ATTRIBUTE_PATTERN = /output|completion|response|result|choice/i;
const NON_MESSAGE_ATTRIBUTE_PATTERN =
  /metadata|tools|definitions|parameters|schema|^exception|^gen_ai\.(?:user|tool|system)\.message/i;

/** Instrumentations put bodies and messages under many names, so any JSON that mentions a call is read. */
function findPayloadAttributes(attributes: Attributes, prefix: string): [string, Slot][] {
  return [...attributes].flatMap(([key, slot]): [string, Slot][] => {
    const value = readSlot(slot);
    const isPayload =
      typeof value === "string"
        ? /^\s*[[{]/.test(value) && (CALL_MENTION_PATTERN.test(value) || CALL_MENTION_PATTERN.test(key))
        : typeof value === "object";
    if (!isPayload) return [];
    const name = prefix + key;
    const isIndexed = INDEXED_INPUT_PATTERN.test(key) || INDEXED_OUTPUT_PATTERN.test(key);
    return isIndexed || NON_MESSAGE_ATTRIBUTE_PATTERN.test(name) ? [] : [[name, slot]];
  });
}

interface ReadOptions {
  view: CallView;
  /** Ids of calls that the provider ran. Only their own spans say so. */
  hostedIds: ReadonlySet<unknown>;
  /** The attributes to read, if not all. */
  keyPattern?: RegExp;
}

/** The AI SDK's attributes mark a hosted tool only in the request's tool list. */
function getHostedToolNames({ attributes }: Span): unknown[] {
  const toolList = readSlot(attributes.get("ai.prompt.tools"));
  const texts = typeof toolList === "string" ? tryParseJson(toolList) : toolList;
  const tools = (isArray(texts) ? texts : []).map((tool) => (typeof tool === "string" ? tryParseJson(tool) : tool));
  return filterObjects(tools).flatMap(({ type, name }) => (coerceToString(type).startsWith("provider") ? [name] : []));
}

/** Removes hosted calls from a list of messages or calls. The remaining calls keep their object identity. */
function omitHostedCalls(list: unknown, isHosted: (call: unknown) => boolean): unknown {
  if (!isArray(list)) return list;
  return list
    .filter((item) => !isHosted(item))
    .map((item) =>
      isObject(item) && isArray(item.parts) && item.parts.some(isHosted)
        ? { ...item, parts: item.parts.filter((part) => !isHosted(part)) }
        : item,
    );
}

/** True if the span's output may hold a call. */
export function locateMessages(span: Span, options: ReadOptions, sink: TraceSink): boolean {
  const { view, hostedIds, keyPattern } = options;
  const parse = (slot: Slot | undefined): unknown => slot && sink.embedded(slot.holder, slot.key);
  const inputs = new Map<string, unknown[]>();
  const outputs = new Map<string, unknown[]>();
  const hostedNames = new Set(getHostedToolNames(span));
  const isHosted = (call: unknown): boolean =>
    isObject(call) && (hostedIds.has(call.id) || (call.toolName !== undefined && hostedNames.has(call.toolName)));
  let hasMalformedJson = false;
  let hasOutputCall = false;
  const payloads = [
    ...findPayloadAttributes(span.attributes, ""),
    ...span.events.flatMap((event) => findPayloadAttributes(event.attributes, `${event.name} `)),
  ];
  for (const [name, slot] of payloads) {
    if (keyPattern && !keyPattern.test(name)) continue;
    const value = omitHostedCalls(parse(slot), isHosted);
    const payloadsByName = OUTPUT_ATTRIBUTE_PATTERN.test(name) ? outputs : inputs;
    const rawValue = readSlot(slot);
    const containsCall =
      payloadsByName === outputs && (typeof rawValue !== "string" || CALL_JSON_PATTERN.test(rawValue));
    hasOutputCall ||= containsCall;
    if (typeof value === "string") hasMalformedJson ||= containsCall;
    else payloadsByName.getOrInsert(name, []).push(value);
  }
  inputs.set("indexed", readIndexedMessages(span.attributes, INDEXED_INPUT_PATTERN, parse));
  const indexed = readIndexedMessages(span.attributes, INDEXED_OUTPUT_PATTERN, parse);
  if (indexed.length > 0) outputs.set("indexed", indexed);
  if (hasMalformedJson && outputs.size === 0) sink.view(view, () => sink.unreadable(TRUNCATED_OUTPUT_MESSAGE));

  for (const messages of inputs.values())
    if (messages.length > 0) sink.view(view, () => sink.visit({ messages }, "messages"));
  // The outputs of same-named spans accumulate. Two instrumentations of one request use different span names.
  for (const [name, output] of outputs)
    sink.view(view.derived ? view : { ...view, name: `${span.name} ${name}` }, () => sink.visit({ output }, "output"));
  return hasOutputCall || indexed.some((message) => message instanceof IndexedCallList);
}
