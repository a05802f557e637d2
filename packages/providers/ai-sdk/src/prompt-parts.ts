import { getObjectsAtPath, toPlainJson } from "@callpact/core/provider";
import { isArray, isObject, type JsonObject, tryParseJson } from "@callpact/utils";

/** The content parts that an assistant message accepts. Sources and approval requests are response-only. */
const PROMPT_PART_TYPES = new Set<unknown>([
  "text",
  "reasoning",
  "custom",
  "file",
  "reasoning-file",
  "tool-call",
  "tool-result",
]);

/** Signatures arrive as a part's `providerMetadata`, and go back as its `providerOptions`. */
function toPromptPart({ providerMetadata: providerOptions, ...part }: JsonObject): JsonObject {
  if (part.type === "tool-result") {
    const { type, toolCallId, toolName, result: value, isError } = part;
    const outputType = isError ? "error-json" : typeof value === "string" ? "text" : "json";
    return toPlainJson({ type, toolCallId, toolName, output: { type: outputType, value }, providerOptions });
  }
  const input = typeof part.input === "string" ? (tryParseJson(part.input) ?? {}) : part.input;
  return toPlainJson({ ...part, input, providerOptions });
}

/** A reply's content as the next request's assistant message, following the SDK's `toResponseMessages`. */
export function toPromptParts(content: readonly JsonObject[]): JsonObject[] {
  return content
    .filter(({ type }) => PROMPT_PART_TYPES.has(type))
    .filter(({ type, text, providerMetadata }) => type !== "text" || text !== "" || providerMetadata)
    .map(toPromptPart);
}

/** A copy of a reply's content in which file bytes are Base64, which JSON can hold and every model accepts. */
export function encodeFileBytes(content: unknown): unknown {
  if (isArray(content)) return content.map(encodeFileBytes);
  if (content instanceof Uint8Array) return content.toBase64();
  return isObject(content) && "data" in content ? { ...content, data: encodeFileBytes(content.data) } : content;
}

/** Converts each file URL in `callOptions.prompt` from its JSON string back to the `URL` that a model expects. */
export function restoreFileUrls(callOptions: JsonObject): void {
  for (const { data } of getObjectsAtPath(callOptions, "prompt").flatMap((message) =>
    getObjectsAtPath(message, "content"),
  )) {
    if (isObject(data) && data.type === "url") data.url = new URL(data.url as string);
  }
}
