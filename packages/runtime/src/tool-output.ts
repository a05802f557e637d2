import { getOutputJsonSchema, type ToolContract } from "@callpact/core";
import { findKeyViolations, type ImagePart, omitPaths, type TextPart, type ToolContent } from "@callpact/core/internal";
import { isToolContent, type ToolResult, type ToolResultPart } from "@callpact/core/provider";
import { Shape } from "@callpact/schema";
import { isObject } from "@callpact/utils";
import { createOutputSchemaError, createSerializationError } from "./create-call-errors.ts";

export type ToolOutput = ToolContent;

function copyPart(part: ToolResultPart): TextPart | ImagePart {
  return part.type === "text"
    ? { type: "text", text: part.text }
    : { type: part.type, data: part.data, mediaType: part.mediaType };
}

export const ToolOutput = {
  /** A result made of text and Base64 images, for a tool that has no output schema. */
  content(parts: readonly ToolResultPart[]): ToolOutput {
    const output: unknown = { kind: "tool-result-content", content: parts.map(copyPart) };
    if (isToolContent(output)) return output;
    throw new TypeError('Each part is {type: "text", text} or {type: "image", data, mediaType}, with strings.');
  },
};

// Keyed by schema, because request-scoped tools are recreated from the same schema.
const outputShapeCache = new WeakMap<object, Shape>();

/** The resolved output schema, if the contract has one. Throws `ToolCallError` when it is unusable. */
export function getOutputShape(contract: ToolContract): Shape | undefined {
  if (!contract.output) return undefined;
  const shape = outputShapeCache.get(contract.output);
  try {
    return shape ?? outputShapeCache.getOrInsert(contract.output, Shape.of(getOutputJsonSchema(contract) ?? true));
  } catch (cause) {
    throw createOutputSchemaError(contract, cause);
  }
}

/** Zod strips undeclared keys, but JSON Schema and ArkType keep them. */
export function omitUndeclaredKeys(shape: Shape, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const violations = findKeyViolations(shape, value);
  const undeclared = violations?.filter(({ kind }) => kind === "undeclared").map(({ path }) => path);
  return undeclared?.length ? omitPaths(value, undeclared) : value;
}

const isIterator = (value: unknown): boolean =>
  isObject(value) && (Symbol.asyncIterator in value || (Symbol.iterator in value && "next" in value));

/** `JSON.stringify` throws for a bigint, and writes a Map, Set, iterator or stream as an empty object. */
function replaceNonJsonValue(_key: string, item: unknown): unknown {
  if (typeof item === "bigint") return `${item}`;
  if (item instanceof Map) return Object.fromEntries(item);
  if (isIterator(item))
    throw new TypeError("The output holds an iterator or a stream. Collect its items into an array.");
  return item instanceof Set ? [...item] : item;
}

/** Converts a validated output to the content that is sent to the model. */
export function toModelContent(contract: ToolContract, output: unknown): Pick<ToolResult, "content" | "value"> {
  const shape = getOutputShape(contract);
  if (!shape && isToolContent(output)) return { content: output.content };
  if (typeof output === "string") return { content: [{ type: "text", text: output }], value: output };
  try {
    const text = JSON.stringify(output ?? null, replaceNonJsonValue);
    const parsed: unknown = JSON.parse(text);
    // `toJSON` can add an undeclared field that was not an enumerable property of `output`.
    const value = shape ? omitUndeclaredKeys(shape, parsed) : parsed;
    return { content: [{ type: "text", text: value === parsed ? text : JSON.stringify(value) }], value };
  } catch (cause) {
    throw createSerializationError(contract, cause);
  }
}
