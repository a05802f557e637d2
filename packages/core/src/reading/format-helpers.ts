import { isArray, isObject, type JsonObject } from "@callpact/utils";
import type { ToolDefinition } from "../contracts/tool-definition.ts";
import { createToolDefinition } from "./create-tool-definition.ts";
import { CALL_FREE_KEYS } from "./record-heuristics.ts";
import type { LocatedCall, Slot, TraceSink } from "./trace-format.ts";

// Helpers that most trace formats share.

export const filterObjects = (list: unknown): JsonObject[] => (isArray(list) ? list.filter(isObject) : []);

/** The slot of the first key that is defined, since SDKs name one field in several ways. */
export function findPropertySlot(holder: JsonObject, first: string, ...otherKeys: string[]): Slot {
  return {
    holder,
    key: holder[first] === undefined ? (otherKeys.find((key) => holder[key] !== undefined) ?? first) : first,
  };
}

/** The entries of a list of calls, which may be held as JSON text. Any other value is reported as unreadable. */
export function readCallEntries({ holder, key }: Slot, sink: TraceSink): JsonObject[] {
  const list = sink.embedded(holder, key);
  if (!list) return [];
  const entries = filterObjects(list);
  if (!isArray(list)) sink.unreadable(`${key} is not a list.`);
  else if (entries.length < list.length) sink.unreadable(`An entry of ${key} is not an object.`);
  return entries;
}

/** A call as `{id, function: {name, arguments}}`, or with the function's fields on the entry itself. */
export function locateFunctionCall(entry: JsonObject): LocatedCall & { arguments: Slot } {
  const holder = isObject(entry.function) ? entry.function : entry;
  return {
    name: holder.name,
    id: entry.id,
    arguments: findPropertySlot(holder, "arguments", "args", "input", "parameters"),
  };
}

/** A tool as `{type: "function", function: {name, parameters}}`. */
export function readFunctionTool(entry: JsonObject): ToolDefinition[] | undefined {
  const { type, function: tool } = entry;
  if (!isObject(tool) || tool.arguments !== undefined) return undefined;
  if (type !== "function" && tool.parameters === undefined) return undefined;
  const cleared = { function: undefined, name: undefined, description: undefined, strict: undefined };
  return createToolDefinition({ ...entry, ...cleared, ...tool }, tool.parameters);
}

/** Visits members that only duplicate calls, so that redaction reaches them. */
export function visitDuplicateCalls(node: JsonObject, keys: readonly string[], sink: TraceSink): void {
  sink.view({ copy: true }, () => {
    for (const key of keys) if (node[key]) sink.visit(node, key);
  });
}

const HOSTED_ID_PATTERN = /^(?:(?:srvtoolu|mcptoolu)_|(?:ws|fs|ci|ig|tsc|mcpr?)_[\da-f]{32})/;

/** Telemetry often drops the flag on a tool that Anthropic or OpenAI ran itself, but keeps their id. */
export const isHostedId = (id: unknown): boolean => typeof id === "string" && HOSTED_ID_PATTERN.test(id);

/** Visits the members outside `knownKeys`, since a log's envelope may be mistaken for an event or a turn. */
export function visitUnknownMembers(node: JsonObject, knownKeys: ReadonlySet<string>, sink: TraceSink): void {
  for (const key in node) if (!knownKeys.has(key) && !CALL_FREE_KEYS.has(key)) sink.visit(node, key);
}
