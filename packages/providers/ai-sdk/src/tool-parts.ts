import {
  coerceToString,
  findPropertySlot,
  isHostedId,
  type LocatedCall,
  type Slot,
  type TraceSink,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

/** The types of the parts that contain a call's result. They repeat its input. */
const RESULT_PART_TYPES = new Set<unknown>(["tool-result", "tool-error", "tool-output-denied"]);

const isUiPart = ({ type, state, input, toolName }: JsonObject): boolean =>
  typeof type === "string" &&
  (state !== undefined || (input !== undefined && toolName === undefined && !RESULT_PART_TYPES.has(type))) &&
  (type.startsWith("tool-") || type === "dynamic-tool");

/** A call, or a part that repeats one. Version 4's invocations and telemetry's calls have no type. */
export function isToolPart(node: JsonObject): boolean {
  const { type } = node;
  if (type === "tool-invocation") return isObject(node.toolInvocation);
  if (type === "tool-call" && node.toolName !== undefined) return true;
  if (node.toolCallId === undefined)
    return type === undefined && typeof node.toolName === "string" && isObject(node.input);
  if (type !== undefined) return RESULT_PART_TYPES.has(type) || isUiPart(node);
  return node.toolName !== undefined && node.role === undefined && (node.input ?? node.args) !== undefined;
}

/** A UI part keeps an input that the tool's schema refused in `rawInput`. */
export const getInputSlot = (part: JsonObject): Slot =>
  part.rawInput !== undefined && (part.input ?? undefined) === undefined
    ? { holder: part, key: "rawInput" }
    : findPropertySlot(part, "input", "args", "arguments");

/** Undefined for a part that holds no call, or one that the provider runs itself. */
export function toLocatedCall(outer: JsonObject): LocatedCall | undefined {
  const part = isObject(outer.toolInvocation) ? outer.toolInvocation : outer;
  if (part.providerExecuted === true || isHostedId(part.toolCallId) || !isToolPart(part)) return undefined;
  const { type, state } = part;
  const slot = getInputSlot(part);
  if (RESULT_PART_TYPES.has(type) && part[slot.key] === undefined) return undefined;
  return {
    name: isUiPart(part) && type !== "dynamic-tool" ? coerceToString(type).slice("tool-".length) : part.toolName,
    id: part.toolCallId,
    arguments: slot,
    copy: RESULT_PART_TYPES.has(type),
    cutOff: state === "input-streaming" || state === "partial-call",
    // The SDK has parsed this once already, so a string that parses again was encoded twice.
    valueOnly: part.invalid === true,
  };
}

export function locateToolPart(part: JsonObject, sink: TraceSink): void {
  const call = toLocatedCall(part);
  if (call) sink.call(call);
}
