import { coerceToString, filterObjects, READING_LIMITS } from "@callpact/core/provider";
import { getValueAtPath, isArray, isObject, type JsonObject } from "@callpact/utils";
import { getUnwrappedSlot } from "./any-value.ts";
import { type Attributes, findAttribute, parseAttributes, readSlot } from "./attributes.ts";
import { getPlatformAttributes, isPlatformSpan } from "./platforms.ts";

export interface SpanEvent {
  name: string;
  attributes: Attributes;
}

export interface Span {
  trace: string;
  name: string;
  /** Comparable only within one export. */
  start: number;
  attributes: Attributes;
  events: SpanEvent[];
  hasErrorStatus?: boolean;
}

const isLogRecord = (node: JsonObject): boolean =>
  node.body !== undefined &&
  (node.eventName ?? node.event_name ?? node.observedTimeUnixNano ?? node.observed_timestamp) !== undefined;

const GEN_AI_KEY_PATTERN = /^(?:gen_ai|openinference|llm|ai|traceloop)\./;

/** A span that was saved without its ids. */
function isTrimmedSpan({ attributes }: JsonObject): boolean {
  if (isObject(attributes)) return Object.keys(attributes).some((name) => GEN_AI_KEY_PATTERN.test(name));
  return filterObjects(attributes).some(({ key }) => GEN_AI_KEY_PATTERN.test(coerceToString(key)));
}

function isSpan(node: unknown): node is JsonObject {
  if (!isObject(node)) return false;
  if (node["context.span_id"] !== undefined || isPlatformSpan(node) || isLogRecord(node)) return true;
  if ((node.attributes ?? node.tags ?? node.span_attributes) === undefined) return false;
  if (isTrimmedSpan(node)) return true;
  if (node.spanID !== undefined || (node.traceId !== undefined && node.timestamp !== undefined))
    return (node.spanID ?? node.duration) !== undefined;
  const id = node.spanId ?? node.span_id ?? node._spanContext ?? getValueAtPath(node.context, ["span_id"]);
  // An application's log line may carry the ids of the span that it was written in.
  return id !== undefined && (node.attributes ?? node.span_attributes) !== undefined;
}

const getResourceList = (node: JsonObject): unknown =>
  node.resourceSpans ?? node.resourceLogs ?? node.resource_spans ?? node.resource_logs;

function startsWithSpan(list: unknown): boolean {
  const first: unknown = isArray(list) ? list[0] : undefined;
  return isSpan(first) || (isObject(first) && isArray(first.scopeSpans ?? first.instrumentationLibrarySpans));
}

export const containsSpans = (node: JsonObject): boolean =>
  isArray(getResourceList(node)) ||
  startsWithSpan(node.spans ?? node.observations ?? node.runs ?? node.batches ?? node.data) ||
  isSpan(node);

function parseSpanEvent(event: JsonObject): SpanEvent {
  const attributes = parseAttributes(event.attributes ?? event.fields);
  if (event.body) attributes.set("body", getUnwrappedSlot(event, "body"));
  const name =
    event.eventName ?? event.event_name ?? readSlot(findAttribute(attributes, ["event.name", "event"])) ?? event.name;
  return { name: coerceToString(name), attributes };
}

const STRUCTURAL_KEY_PATTERN =
  /^(?:_|attributes|span_attributes|tags|events|logs|links|references|status|resource|process|context|parent|child|instrumentation|scope|duration|startTime|endTime|spans)/;

/** Some tracers store a span's input and output as top-level fields beside its attributes. */
function addSpanMembers(span: JsonObject, attributes: Attributes): Attributes {
  for (const key of Object.keys(span))
    if (span[key] && !STRUCTURAL_KEY_PATTERN.test(key) && !attributes.has(key))
      attributes.set(key, { holder: span, key });
  return attributes;
}

const ERROR_STATUS_PATTERN = /^(?:2|(?:STATUS_CODE_)?ERROR)$/;

function parseSpan(node: JsonObject): Span {
  const context = node.context ?? node._spanContext;
  const trace =
    node.traceId ??
    node.traceID ??
    node.trace_id ??
    node["context.trace_id"] ??
    (isObject(context) ? (context.trace_id ?? context.traceId) : undefined);
  const time = node.startTimeUnixNano ?? node.startTime ?? node.start_time ?? node.timeUnixNano;
  const start = Number(coerceToString(time)) || Date.parse(coerceToString(time)) || 0;
  if (node.body !== undefined || node.eventName !== undefined) {
    const event = parseSpanEvent(node);
    return { trace: coerceToString(trace), name: event.name, start, attributes: new Map(), events: [event] };
  }
  const statusCode = getValueAtPath(node.status, ["code"]) ?? getValueAtPath(node.status, ["status_code"]);
  const raw = node["context.span_id"] ? node : (node.span_attributes ?? node.attributes ?? node.tags);
  return {
    trace: coerceToString(trace),
    name: coerceToString(node.name ?? node.operationName ?? node.span_name ?? getValueAtPath(node.span_data, ["name"])),
    start,
    attributes: isPlatformSpan(node) ? getPlatformAttributes(node) : addSpanMembers(node, parseAttributes(raw)),
    events: filterObjects(node.events ?? node.logs).map(parseSpanEvent),
    hasErrorStatus: ERROR_STATUS_PATTERN.test(coerceToString(statusCode ?? node.status_code)),
  };
}

const SPAN_LIST_KEYS = ["spans", "logRecords", "log_records"];
const NESTED_LIST_KEYS = [
  "resourceSpans",
  "scopeSpans",
  "instrumentationLibrarySpans",
  "resourceLogs",
  "scopeLogs",
  "batches",
  "resource_spans",
  "scope_spans",
  "resource_logs",
  "scope_logs",
  ...SPAN_LIST_KEYS,
  "data",
  "observations",
  "runs",
  "child_runs",
  "children",
  "child_spans",
];

/** Every span and log record of an export, in the order written. */
export function collectSpans(root: JsonObject): Span[] {
  const spans: Span[] = [];
  const collect = (node: JsonObject, isInSpanList: boolean, depth: number): void => {
    if (isInSpanList || isSpan(node)) spans.push(parseSpan(node));
    if (depth > READING_LIMITS.depth) return;
    for (const key of NESTED_LIST_KEYS)
      if (node[key])
        for (const item of filterObjects(node[key])) collect(item, SPAN_LIST_KEYS.includes(key), depth + 1);
  };
  collect(root, false, 0);
  return spans;
}
