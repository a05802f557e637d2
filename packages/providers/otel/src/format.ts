import type { TraceFormat } from "@callpact/core/provider";
import { IndexedCallList } from "./indexed-messages.ts";
import { locateSpans } from "./locate-spans.ts";
import { isMessageOrPart, locateMessageOrPart } from "./message-parts.ts";
import { readSpanTools } from "./span-tools.ts";
import { collectSpans, containsSpans } from "./spans.ts";

/** Spans and log records, in an export or one by one, and the GenAI conventions' messages. */
export const otelFormat: TraceFormat = {
  name: "otel",
  reportsEnds: true,

  recognise: (node) => (containsSpans(node) || isMessageOrPart(node) || node instanceof IndexedCallList) && "sure",

  locate(node, sink) {
    if (node instanceof IndexedCallList) for (const call of node.calls) sink.call(call);
    else if (containsSpans(node)) locateSpans(collectSpans(node), sink);
    else locateMessageOrPart(node, sink);
  },

  tools: (node, readTools) =>
    containsSpans(node) ? collectSpans(node).flatMap((span) => readSpanTools(span, readTools)) : undefined,
};
