import type { ToolDefinition } from "@callpact/core";
import { createToolDefinition } from "@callpact/core/provider";
import { readSlot } from "./attributes.ts";
import { groupByIndex } from "./indexed-messages.ts";
import type { Span } from "./spans.ts";

const INDEXED_TOOL_PATTERN = /^(?:llm|gen_ai)\.request\.(?:functions|tools)\.(\d+)\.(?:function\.)?/;

/** The tools that a span's request offered. */
export function readSpanTools(span: Span, readTools: (value: unknown) => ToolDefinition[]): ToolDefinition[] {
  const indexed = groupByIndex(span.attributes, INDEXED_TOOL_PATTERN).flatMap((fields) => {
    const tool = Object.fromEntries([...fields].map(([key, slot]) => [key, readSlot(slot)]));
    return createToolDefinition(tool, tool.parameters ?? tool.input_schema);
  });
  const slots = [span, ...span.events].flatMap(({ attributes }) => [...attributes.values()]);
  return [...indexed, ...readTools(slots.map(readSlot))];
}
