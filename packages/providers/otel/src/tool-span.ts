import { coerceToString, isHostedId, type Slot, type TraceSink } from "@callpact/core/provider";
import { isArray, isObject } from "@callpact/utils";
import { findAttribute, readSlot } from "./attributes.ts";
import type { Span } from "./spans.ts";

export const TOOL_NAME_KEYS = ["gen_ai.tool.name", "ai.toolCall.name", "tool.name", "tool_call.function.name"];
const CALL_ID_KEYS = [
  "gen_ai.tool.call.id",
  "ai.toolCall.id",
  "tool.id",
  "tool.call.id",
  "tool_call.id",
  "gen_ai.tool.call_id",
];
const ARGUMENT_KEYS = [
  "gen_ai.tool.call.arguments",
  "ai.toolCall.args",
  "ai.toolCall.input",
  "tool_arguments",
  "gcp.vertex.agent.tool_call_args",
  "tool_call.function.arguments",
  "gen_ai.tool.arguments",
  "gen_ai.tool.input",
  "tool.arguments",
  "tool.args",
];
/** Generic function inputs, which need not be the model's JSON. */
const INPUT_KEYS = [
  "input.value",
  "traceloop.entity.input",
  "mlflow.spanInputs",
  "genkit:input",
  "langfuse.observation.input",
  "tool.input",
  "input",
];
const RESULT_KEYS = ["gen_ai.tool.call.result", "ai.toolCall.result", "tool_response"];

/** A decorator records a Python call's `args` and `kwargs`, and LangChain the call or its text. */
function unwrapInputSlot(slot: Slot, sink: TraceSink): Slot | undefined {
  const holder = sink.embedded(slot.holder, slot.key);
  if (!isObject(holder)) return undefined;
  if (holder.type === "tool_call") return { holder, key: "args" };
  if (holder.input_str !== undefined)
    return unwrapInputSlot({ holder, key: holder.inputs ? "inputs" : "input_str" }, sink);
  const { args = [], kwargs, input } = holder;
  if (isObject(kwargs) && isArray(args)) {
    if (args.length === 0) return { holder, key: "kwargs" };
    return args.length === 1 && isObject(args[0]) ? { holder: args, key: 0 } : undefined;
  }
  if (isArray(args) && args.length === 1 && Object.keys(holder).length === 1 && coerceToString(args[0]).startsWith("{"))
    return { holder: args, key: 0 };
  const isText = typeof input === "string" && input.startsWith("{") && Object.keys(holder).length === 1;
  return isText ? unwrapInputSlot({ holder, key: "input" }, sink) : slot;
}

function findArgumentsSlot({ attributes, events }: Span, sink: TraceSink): Slot | undefined {
  const argumentsSlot =
    findAttribute(attributes, ARGUMENT_KEYS) ??
    events.find(({ name }) => name === "gen_ai.tool.message")?.attributes.get("content");
  const input = findAttribute(attributes, INPUT_KEYS);
  const unwrapped = input && unwrapInputSlot(input, sink);
  if (argumentsSlot && unwrapped) sink.call({ name: getToolName({ attributes }), arguments: unwrapped, copy: true });
  return argumentsSlot ?? unwrapped;
}

const getToolName = ({ attributes }: Pick<Span, "attributes">): unknown =>
  readSlot(findAttribute(attributes, [...TOOL_NAME_KEYS, "traceloop.entity.name"]));

export const getCallId = ({ attributes }: Span): unknown => readSlot(findAttribute(attributes, CALL_ID_KEYS));

export const isHostedToolSpan = (span: Span): boolean =>
  readSlot(span.attributes.get("gen_ai.tool.type")) === "extension" || isHostedId(getCallId(span));

/** Reports a tool span's call, which counts only if no model span has it. Returns whether arguments were recorded. */
export function locateToolSpan(span: Span, sink: TraceSink): boolean {
  const { attributes, trace } = span;
  const name = getToolName(span) ?? span.name.replace(/^execute_tool /, "");
  const id = getCallId(span);
  // The Agent Development Kit adds a span that aggregates all the calls of a turn.
  if (isHostedToolSpan(span) || name === "(merged tools)") return false;
  const slot = findArgumentsSlot(span, sink);
  // OpenLLMetry for JavaScript names a LangChain tool by its class. The chain's spans have the real name.
  if (name === "DynamicStructuredTool" || name === "DynamicTool") {
    if (slot) sink.call({ arguments: slot, copy: true });
    return false;
  }
  const recorded = slot !== undefined || findAttribute(attributes, RESULT_KEYS) !== undefined;
  const skipped = !recorded && { skipped: "a span without JSON arguments" };
  const call = { name, id, ...(slot && { arguments: slot }), ...skipped };
  sink.view({ scope: trace, name: `tool ${span.name}`, derived: true }, () => sink.call(call));
  return recorded;
}
