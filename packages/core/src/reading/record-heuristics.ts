import { isNonEmptyArray, isObject, type JsonObject } from "@callpact/utils";

// Vendor-independent heuristics. They skip the parts of a record that hold no calls, and detect
// calls that no format reads.

const createWordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const NON_MODEL_ROLES = new Set<unknown>(["user", "tool", "system", "developer", "function", "human"]);

/** A message from the user, the system or a tool. Whatever it quotes is not a call. */
export function isNonModelTurn(node: JsonObject): boolean {
  return (
    NON_MODEL_ROLES.has(node.role) && (node.content ?? node.parts) !== undefined && !isNonEmptyArray(node.tool_calls)
  );
}

export function isModelTurn(node: JsonObject): boolean {
  return (node.role === "assistant" || node.role === "model") && ("content" in node || "parts" in node);
}

export function isApiError({ error }: JsonObject): boolean {
  return isObject(error) && typeof error.message === "string";
}

const EXPECTATION_WORD_PATTERN = /^(?:expect\w*|gold(?:en)?|(?:ground)?truths?|references?|criteria|checks)$/;

/** Data sets keep the calls that a model should make beside those that it made. */
export function isExpectationKey(key: string): boolean {
  if (key.length <= 3 || !/expect|gold|truth|reference|criteria|checks/i.test(key)) return false;
  const words = key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
  return words.some((word) => EXPECTATION_WORD_PATTERN.test(word)) && !words.includes("not");
}

export function isToolResult({ type }: JsonObject): boolean {
  return typeof type === "string" && /(?:tool[_-]result|call_output)$/.test(type);
}

/** Keys of an envelope or request that hold definitions, settings or results. */
export const CALL_FREE_KEYS: ReadonlySet<string> = createWordSet(`
  tools functions tool_choice toolChoice toolConfig tool_config response_format input_schema inputSchema
  headers usage permission_denials functionResponse function_response
  tool_result tool_results toolResult toolResults toolUseResult tool_use_result`);

/** Keys under which a plain `{name, arguments}` is a call. Elsewhere it may repeat one. */
export const CALL_KEYS: ReadonlySet<string> = createWordSet(`
  calls call tool_calls toolCalls tool_call toolCall toolUse tool_use
  function_calls functionCalls function_call functionCall`);

const CALL_TYPES = new Set<unknown>(["tool_use", "function_call", "tool_call", "tool-call"]);

const ARGUMENT_KEYS = [
  ...createWordSet(`
    arguments args input params parameters kwargs tool_input toolInput tool_args toolArgs
    tool_arguments toolArguments tool_params toolParams function_args function_arguments rawInput`),
];
/** Members under which a log may keep a call's arguments, apart from the tool's name. */
const DETAIL_KEYS = ["state", "payload", "data", "details", "call", "invocation"];
const CALL_EVENT_PATTERN = /(?:tool|function)[ ._-]?(?:call|use|invo[ck]|exec|request|start)|^tool$/i;
const MINIMAL_CALL_KEYS = new Set(["name", "id", "type", "input", "params", "parameters"]);

/** An object that is not a JSON Schema, or JSON text. */
const isArgumentValue = (value: unknown): boolean =>
  isObject(value)
    ? !isObject(value.properties) && value.type !== "object"
    : typeof value === "string" && value.startsWith("{");

const hasArgumentValue = (node: unknown): boolean =>
  isObject(node) && ARGUMENT_KEYS.some((key) => isArgumentValue(node[key]));

const isCallEvent = (node: JsonObject): boolean =>
  [node.type, node.event, node.kind].some((value) => typeof value === "string" && CALL_EVENT_PATTERN.test(value));

/** For an object with a `name`, which spans, loggers and much else have too. */
function looksLikeNamedCall(node: JsonObject, key: string): boolean {
  if (!hasArgumentValue(node)) return false;
  if (key === "tool" || key === "function" || key === "action" || isCallEvent(node)) return true;
  if ((node.call_id ?? node.callId ?? node.callID ?? node.tool_use_id) !== undefined) return true;
  return (key === "" || key === "calls") && Object.keys(node).every((name) => MINIMAL_CALL_KEYS.has(name));
}

/** For an object that no format recognised. `key` is the one that led to it. */
export function looksLikeCall(node: JsonObject, key: string): boolean {
  const toolName = node.name ?? node.toolName ?? node.function;
  if (CALL_TYPES.has(node.type) && toolName !== undefined) return true;
  if (CALL_KEYS.has(key) && !key.startsWith("call") && toolName !== undefined) return true;
  if (key === "content" && toolName !== undefined && node.id !== undefined && isObject(node.input)) return true;
  if (isObject(node.function) && node.function.arguments !== undefined) return true;
  if (typeof node.name === "string" && looksLikeNamedCall(node, key)) return true;
  if (typeof node.action === "string" && node.action_input !== undefined) return true;
  const tool = node.tool ?? node.tool_name ?? node.toolName;
  if (isObject(tool)) return typeof tool.name === "string" && hasArgumentValue(node);
  const toolOrFunction = tool ?? node.function ?? node.function_name ?? node.functionName;
  if (typeof toolOrFunction !== "string") return false;
  if (ARGUMENT_KEYS.some((name) => name in node)) return true;
  return (
    tool !== undefined &&
    (DETAIL_KEYS.some((name) => hasArgumentValue(node[name])) || (isCallEvent(node) && isArgumentValue(node.payload)))
  );
}

/** Detects a tool call in malformed JSON text. */
export const CALL_KEYWORD_PATTERN =
  /"(?:tool_?calls"\s*:\s*\[\s*\{|function_?call"\s*:\s*\{|tool_?use"|function_call"\s*[,}]|tool-(?:call|input)|tools\/call")/i;
