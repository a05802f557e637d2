import { isObject, type JsonObject } from "@callpact/utils";
import { FAULT_MESSAGES } from "./build-call.ts";
import type { CallFaultCode, ToolCall } from "./tool-call.ts";

/** A call as `normalize` writes it. */
export interface NormalizedCall {
  arguments: unknown;
  name: string;
  /** Keeps a broken call failing: text that was cut off can look complete, or merely malformed. */
  fault?: CallFaultCode;
  id?: string;
  source?: string;
}

export function toNormalizedCall(call: ToolCall, options: { includeSource?: boolean } = {}): NormalizedCall {
  return {
    arguments: call.arguments,
    ...(call.fault && { fault: call.fault.code }),
    ...(options.includeSource && call.id !== undefined && { id: call.id }),
    name: call.name,
    ...(options.includeSource && { source: call.source }),
  };
}

/** Whether the object has a name and arguments, under the provider-independent keys. */
export function isPlainCall(node: JsonObject): boolean {
  return (node.name ?? node.toolName) !== undefined && (node.arguments !== undefined || node.args !== undefined);
}

/** Loggers and prompts have a `name` and `args` too, but not an object of them, nor `arguments` as text. */
export function hasArguments(node: JsonObject): boolean {
  const raw = node.arguments ?? node.args;
  return (
    isObject(raw) || typeof node.arguments === "string" || (typeof raw === "string" && raw.trimStart().startsWith("{"))
  );
}

export const isWellFormedCall = (value: unknown): boolean =>
  isObject(value) && isPlainCall(value) && hasArguments(value);

/** Alone, such an object may be a logger's record. In a list of well-formed calls, it is a malformed one. */
export const hasMalformedArguments = (value: unknown): boolean =>
  isObject(value) && value.arguments !== undefined && isPlainCall(value) && !hasArguments(value);

const PLAIN_CALL_KEYS = new Set(["name", "toolName", "arguments", "args", "id", "source", "fault"]);

/** Whether the object has only a call's keys, so that it is one even with its name or arguments missing. */
export function hasOnlyCallKeys(node: JsonObject): boolean {
  for (const key in node) if (!PLAIN_CALL_KEYS.has(key)) return false;
  return (node.name ?? node.toolName ?? node.arguments) !== undefined;
}

export function getRecordedFault(node: JsonObject): CallFaultCode | undefined {
  const code = isObject(node.fault) ? node.fault.code : node.fault;
  return typeof code === "string" && Object.hasOwn(FAULT_MESSAGES, code) ? (code as CallFaultCode) : undefined;
}
