import { filterObjects, isHostedId, type TraceSink } from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";

const PART_TYPES = new Set<unknown>([
  "tool_call",
  "tool_call_response",
  "server_tool_call",
  "server_tool_call_response",
]);

/** LangChain's blocks have these types too, with `args`. */
const isPart = (part: unknown): part is JsonObject =>
  isObject(part) &&
  PART_TYPES.has(part.type) &&
  (part.args ?? part.input ?? part.function ?? part.tool_call) === undefined &&
  (part.name ?? part.id) !== undefined;

const isCutOff = (node: JsonObject): boolean =>
  node.finish_reason === "length" && isArray(node.parts) && node.parts.some(isPart);

/** A part of a message, or a message whose last part was cut off. Core walks other messages by itself. */
export const isMessageOrPart = (node: JsonObject): boolean => isPart(node) || isCutOff(node);

export function locateMessageOrPart(node: JsonObject, sink: TraceSink): void {
  const parts = isCutOff(node) ? filterObjects(node.parts) : [node];
  for (const part of parts) {
    if (part.type !== "tool_call" || part.builtin === true || isHostedId(part.id)) continue;
    sink.call({
      name: part.name,
      id: part.id,
      // Python instrumentations write null for a call without arguments.
      ...(part.arguments !== null && { arguments: { holder: part, key: "arguments" } }),
      cutOff: part !== node && part === parts.at(-1),
    });
  }
}
