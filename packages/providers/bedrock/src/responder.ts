import { filterNonEmptyParts, type Responder, type ToolResult, type ToolResultPart } from "@callpact/core/provider";

function toContentBlock(part: ToolResultPart): object {
  if (part.type === "text") return { text: part.text };
  // The SDK takes bytes, and encodes them itself.
  const bytes = Uint8Array.fromBase64(part.data);
  return { image: { format: part.mediaType.replace("image/", ""), source: { bytes } } };
}

function toResultBlock(result: ToolResult): object {
  const blocks = filterNonEmptyParts(result).map(toContentBlock);
  const content = blocks.length > 0 ? blocks : [{ text: "(no output)" }];
  // Not every model accepts `status`, so it is omitted on success.
  return { toolResult: { toolUseId: result.call.id, content, ...(result.isError && { status: "error" }) } };
}

export const responder: Responder = {
  format: "bedrock",
  resultMessages: (results) => [{ role: "user", content: results.map(toResultBlock) }],
};
