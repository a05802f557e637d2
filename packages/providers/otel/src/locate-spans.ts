import { coerceToString, type TraceSink } from "@callpact/core/provider";
import { findAttribute, readSlot } from "./attributes.ts";
import { locateSpanEnd } from "./locate-span-end.ts";
import { locateMessages } from "./span-messages.ts";
import type { Span } from "./spans.ts";
import { getCallId, isHostedToolSpan, locateToolSpan, TOOL_NAME_KEYS } from "./tool-span.ts";

const SPAN_KIND_KEYS = [
  "gen_ai.operation.name",
  "openinference.span.kind",
  "traceloop.span.kind",
  "ai.operationId",

  "langfuse.observation.type",
  "langsmith.span.kind",
  "mlflow.spanType",
  "genkit:metadata:subtype",
  "type",
];

/** A `wrapper` is an agent, chain or step span, which repeats the calls of its descendants. */
function classifySpan({ attributes, name }: Span): "model" | "tool" | "wrapper" {
  const kinds = SPAN_KIND_KEYS.flatMap((key) => readSlot(attributes.get(key)) ?? []).map(coerceToString);
  if (kinds.some((kind) => /^"?(?:execute_tool|tool|function|ai\.toolCall)"?$/i.test(kind))) return "tool";
  if (kinds.length === 0 && findAttribute(attributes, TOOL_NAME_KEYS)) return "tool";
  if (kinds.some((kind) => /^"?(?:llm|chat|generation|ai\.\w+\.do)/i.test(kind))) return "model";
  const wrapperPattern = /agent|chain|flow|task|cycle|parser|prompt|^span$|^ai\.\w+$/i;
  return (kinds.length > 0 ? kinds : [name]).some((kind) => wrapperPattern.test(kind)) ? "wrapper" : "model";
}

/**
 * A trace contains each call several times. Model spans are read first, since they have the raw argument text; tool
 * and agent spans then add only the calls that no model span has.
 */
export function locateSpans(spans: Span[], sink: TraceSink): void {
  const byKind: Record<ReturnType<typeof classifySpan>, Span[]> = { model: [], tool: [], wrapper: [] };
  for (const span of spans.sort((left, right) => left.start - right.start)) byKind[classifySpan(span)].push(span);
  const hostedIds = new Set(byKind.tool.filter(isHostedToolSpan).flatMap((span) => getCallId(span) ?? []));
  const tracesWithCalls = new Set<string>();
  for (const span of byKind.model)
    if (locateMessages(span, { view: { scope: span.trace }, hostedIds }, sink)) tracesWithCalls.add(span.trace);
  for (const span of byKind.tool) {
    // A tool span's other attributes are arguments and results, which are not searched for calls.
    const view = { scope: span.trace, derived: true };
    locateMessages(span, { view, hostedIds, keyPattern: /\.messages$/ }, sink);
    if (locateToolSpan(span, sink)) tracesWithCalls.add(span.trace);
  }
  for (const span of byKind.wrapper) {
    const view = { scope: span.trace, derived: true, copy: tracesWithCalls.has(span.trace) };
    locateMessages(span, { view, hostedIds }, sink);
  }
  // Last, so that the calls of tool spans do not supersede the error of a later request.
  for (const span of byKind.model) locateSpanEnd(span, sink);
}
