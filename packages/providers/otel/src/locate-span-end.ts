import { filterObjects, getFinishReason, parseAnyFinishReason, type TraceSink } from "@callpact/core/provider";
import { isArray } from "@callpact/utils";
import { readSlot } from "./attributes.ts";
import type { Span } from "./spans.ts";

const FINISH_REASON_PATTERN = /(?:^|\.)finish_?reasons?(?:\.\d+)?$/i;
const MODEL_INPUT_PATTERN = /^(?:gen_ai\.(?:input|prompt|request)|llm\.(?:input_messages|prompts)|ai\.prompt)\b/;
const MODEL_OUTPUT_PATTERN = /output(?![._]type)|completion|response|result|choice/i;

function getFinishReasons({ attributes, events }: Span, sink: TraceSink): unknown[] {
  return [attributes, ...events.map((event) => event.attributes)].flatMap((attributeMap) =>
    [...attributeMap].flatMap(([name, { holder, key }]): unknown[] => {
      if (name === "gen_ai.output.messages") return filterObjects(sink.embedded(holder, key)).map(getFinishReason);
      if (!FINISH_REASON_PATTERN.test(name)) return [];
      const value = sink.embedded(holder, key);
      return isArray(value) ? value : [value];
    }),
  );
}

/** Reports how the request of a model's span ended. */
export function locateSpanEnd(span: Span, sink: TraceSink): void {
  const names = [...span.attributes.keys(), ...span.events.map(({ name }) => name)];
  const hasInput = names.some((name) => MODEL_INPUT_PATTERN.test(name));
  const ends = [...new Set(getFinishReasons(span, sink))].flatMap((reason) => parseAnyFinishReason(reason) ?? []);
  const hasOutput = ends.length > 0 || names.some((name) => MODEL_OUTPUT_PATTERN.test(name));
  if (!hasInput && !hasOutput) return;
  if (span.hasErrorStatus || readSlot(span.attributes.get("error.type"))) return sink.progress("error");
  if (ends.length === 0) sink.progress(hasOutput ? "message" : "request");
  for (const end of ends) sink.end(end, "whole");
}
