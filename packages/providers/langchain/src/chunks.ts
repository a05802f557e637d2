import {
  coerceToString,
  filterObjects,
  findPropertySlot,
  locateFunctionCall,
  READING_LIMITS,
  type TraceSink,
} from "@callpact/core/provider";
import { getValueAtPath, isObject, type JsonObject, tryParseJson } from "@callpact/utils";
import { toLocatedCall } from "./calls.ts";
import { getReplyEnd } from "./finish-reason.ts";

const HOSTED_BLOCK_PATTERN = /^(?:server_tool_use|mcp_tool_use|server_tool_call(?:_chunk)?)$/;
const CALL_BLOCK_PATTERN = /^(?:tool_use|input_json_delta|function_call|tool_call_chunk)$/;

/** The input of a tool that Anthropic runs itself arrives in `tool_call_chunks` too, but never gets a name. */
export const mayBeHosted = (chunk: JsonObject, fragment: JsonObject): boolean =>
  !fragment.name &&
  (getValueAtPath(chunk.response_metadata, ["model_provider"]) === "anthropic" ||
    filterObjects(chunk.content).some(
      ({ type }) => type === "input_json_delta" || HOSTED_BLOCK_PATTERN.test(coerceToString(type)),
    ));

/** Returns the fragments of a merged chunk that are not from hosted tools. */
export const getCallFragments = (chunk: JsonObject): JsonObject[] =>
  filterObjects(chunk.tool_call_chunks).filter((fragment) => !mayBeHosted(chunk, fragment));

/** JavaScript fills in its run's id where the provider gave none, so one reply's chunks may have two ids. */
export function getStreamId({ id, type }: JsonObject): string {
  const text = coerceToString(id);
  return type !== "AIMessageChunk" && text.startsWith("run-") ? "" : text;
}

const isCompleteCall = ({ name, args }: JsonObject): boolean =>
  Boolean(name) && typeof args === "string" && args.endsWith("}") && tryParseJson(args) !== undefined;

/** Whether `message` is an unmerged chunk. Merged and unmerged chunks have the same class. */
export function isPartialMessage(message: JsonObject, isChunk: boolean): boolean {
  const fragments = filterObjects(message.tool_call_chunks);
  if (fragments.length === 0)
    return (isChunk || message.tool_call_chunks !== undefined) && filterObjects(message.tool_calls).length === 0;
  if (getReplyEnd(message)) return !getCallFragments(message).every(({ name }) => name);
  return Boolean(fragments[0]?.index) || !fragments.every(isCompleteCall);
}

/** A chunk duplicates its text fragment in the provider's format, and in LangChain's partial parses. */
function locateDuplicateFragments(chunk: JsonObject, stream: string, depth: number, sink: TraceSink): void {
  const reportDuplicate = (entry: JsonObject, form: string): void => {
    const { name, arguments: slot } = locateFunctionCall(entry);
    const text = entry.partial_json === undefined ? slot : findPropertySlot(entry, "partial_json");
    const index = `${depth} ${form} ${coerceToString(entry.index)}`;
    sink.delta({ stream, index, name, text, copy: true });
  };
  for (const entry of filterObjects(getValueAtPath(chunk.additional_kwargs, ["tool_calls"])))
    reportDuplicate(entry, "raw");
  for (const block of filterObjects(chunk.content))
    if (CALL_BLOCK_PATTERN.test(coerceToString(block.type))) reportDuplicate(block, "block");
  for (const entry of [...filterObjects(chunk.tool_calls), ...filterObjects(chunk.invalid_tool_calls)])
    sink.call({ ...toLocatedCall(entry), copy: true });
  // The Responses API's last chunk carries the whole response.
  const { response_metadata: metadata } = chunk;
  if (isObject(metadata) && metadata.output) sink.view({ copy: true }, () => sink.visit(metadata, "output"));
  if (depth > 0) for (const entry of filterObjects(chunk.tool_call_chunks)) reportDuplicate(entry, "chunk");
  // A derived chunk keeps its source chunk's fields in `lc_kwargs`, recursively.
  if (isObject(chunk.lc_kwargs) && depth < READING_LIMITS.depth)
    locateDuplicateFragments(chunk.lc_kwargs, stream, depth + 1, sink);
}

/** Handles an `AIMessageChunk` that contains only a fragment of the reply. */
export function locateChunk(chunk: JsonObject, stream: string, sink: TraceSink): void {
  const fragments = filterObjects(chunk.tool_call_chunks);
  for (const fragment of fragments) {
    const { arguments: text, ...identity } = toLocatedCall(fragment);
    const hosted = mayBeHosted(chunk, fragment);
    const content = text && (isCompleteCall(fragment) ? { whole: text } : { text });
    if (fragment.name || fragment.args) sink.delta({ ...identity, ...content, stream, hosted, index: fragment.index });
  }
  const legacy = getValueAtPath(chunk.additional_kwargs, ["function_call"]);
  if (isObject(legacy))
    sink.delta({
      stream,
      name: legacy.name,
      text: findPropertySlot(legacy, "arguments"),
      copy: fragments.length > 0,
    });
  locateDuplicateFragments(chunk, stream, 0, sink);
}
