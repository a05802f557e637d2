import { isObject, type JsonObject } from "@callpact/utils";
import type { Attributes } from "./attributes.ts";

// Langfuse, LangSmith and the OpenAI Agents SDK export spans of their own: a kind, an input and an output.

const OBSERVATION_TYPES = new Set<unknown>([
  "GENERATION",
  "SPAN",
  "EVENT",
  "AGENT",
  "TOOL",
  "CHAIN",
  "RETRIEVER",
  "EVALUATOR",
  "EMBEDDING",
  "GUARDRAIL",
]);

const isObservation = (node: JsonObject): boolean =>
  node.traceId !== undefined && OBSERVATION_TYPES.has(node.type) && node.startTime !== undefined && !node.attributes;

const isRun = (node: JsonObject): boolean =>
  typeof node.run_type === "string" && (node.inputs ?? node.outputs) !== undefined;

export const isPlatformSpan = (node: JsonObject): boolean =>
  isObservation(node) || isRun(node) || isObject(node.span_data);

/** The span under OpenInference's names. */
export function getPlatformAttributes(node: JsonObject): Attributes {
  const holder = isObject(node.span_data) ? node.span_data : node;
  const attributes: Attributes = new Map();
  const mapAttribute = (name: string, ...keys: string[]): void => {
    const key = keys.find((candidate) => (holder[candidate] ?? undefined) !== undefined);
    if (key) attributes.set(name, { holder, key });
  };
  mapAttribute("openinference.span.kind", "run_type", "type");
  mapAttribute("input.value", "inputs", "input");
  mapAttribute("output.value", "outputs", "output", "response");
  mapAttribute("metadata", "extra", "metadata");
  return attributes;
}
