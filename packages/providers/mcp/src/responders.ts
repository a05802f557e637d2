import type { Responder, ToolResult } from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

export type CallToolResult = {
  content: ({ type: "text"; text: string } | { type: "image"; data: string; mimeType: string })[];
  structuredContent?: JsonObject;
  isError?: true;
};

export function toCallToolResult({ content, value, isError }: ToolResult): CallToolResult {
  return {
    content: content.map((part) =>
      part.type === "text" ? part : { type: "image", data: part.data, mimeType: part.mediaType },
    ),
    ...(isObject(value) && { structuredContent: value }),
    ...(isError && { isError }),
  };
}

export const responders: readonly Responder[] = [
  { format: "mcp", resultMessages: (results) => results.map(toCallToolResult) },
];
