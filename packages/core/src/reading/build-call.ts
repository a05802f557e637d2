import { exceedsNestingLimit, getJsonType, isObject, tryParseJson } from "@callpact/utils";
import { exceedsDepth, READING_LIMITS } from "./limits.ts";
import type { CallFault, CallFaultCode, ToolCall } from "./tool-call.ts";

export const FAULT_MESSAGES: Readonly<Record<CallFaultCode, string>> = {
  "call.invalid-json": "The arguments are not valid JSON.",
  "call.truncated": "The reply was cut off before the arguments were complete.",
  "call.double-encoded": "The arguments are JSON-encoded twice: parsing them once gives a string.",
  "call.arguments-not-object": "The arguments are not an object.",
  "call.arguments-missing": "The call has no arguments field.",
  "call.name-missing": "The call has no tool name.",
  "call.too-deep": `The arguments are nested deeper than the limit of ${READING_LIMITS.depth} levels.`,
};

const createFault = (code: CallFaultCode): CallFault => ({ code, message: FAULT_MESSAGES[code] });

export interface CallParts {
  name: unknown;
  id: unknown;
  /** Argument text, or a parsed value. */
  raw: unknown;
  source: string;
  cutOff?: boolean | undefined;
  /** A fault that is known whatever the arguments look like. */
  fault?: CallFaultCode | undefined;
}

export const coerceToString = (value: unknown): string =>
  typeof value === "string" ? value : typeof value === "number" ? String(value) : "";

export const isBlank = (raw: unknown): boolean => raw === undefined || (typeof raw === "string" && raw.trim() === "");

function findArgumentFault(raw: unknown, value: unknown, cutOff: boolean): CallFault | undefined {
  const isShort = typeof raw === "string" && raw.length <= 2 * READING_LIMITS.depth;
  if (!isShort && (value === undefined ? exceedsNestingLimit(String(raw)) : exceedsDepth(value)))
    return createFault("call.too-deep");
  if (cutOff && (typeof raw !== "string" || value === undefined || isBlank(raw))) return createFault("call.truncated");
  if (isObject(value)) return undefined;
  if (value === undefined) return createFault("call.invalid-json");
  if (typeof value === "string" && isObject(tryParseJson(value))) return createFault("call.double-encoded");
  return {
    code: "call.arguments-not-object",
    message: `The arguments are ${value === null ? "null" : `a JSON ${getJsonType(value)}`}, not an object.`,
  };
}

/** The only parser of argument text. Nothing is repaired: a malformed call keeps its raw arguments. */
export function buildCall(parts: CallParts, exact = false): ToolCall {
  const { raw } = parts;
  const value = isBlank(raw) ? {} : typeof raw === "string" ? tryParseJson(raw, exact) : raw;
  const name = typeof parts.name === "string" ? parts.name : "";
  const call: ToolCall = { name, arguments: value, source: parts.source };
  const id = coerceToString(parts.id);
  if (id !== "") call.id = id;

  let fault = findArgumentFault(raw, value, parts.cutOff === true);
  const tooDeep = fault?.code === "call.too-deep";
  if (parts.fault && parts.fault !== fault?.code && !tooDeep) fault = createFault(parts.fault);
  if (fault) {
    // A value that is too deep would overflow the stack of whatever prints it.
    call.arguments = tooDeep && typeof raw !== "string" ? "" : raw === undefined ? "" : raw;
    call.fault = fault;
  } else if (name === "") {
    call.fault = createFault("call.name-missing");
  }
  return call;
}
