import { filterNonEmptyParts, type Responder, type ToolResultPart } from "@callpact/core/provider";

const toContentBlock = (part: ToolResultPart): object =>
  part.type === "text"
    ? { type: "text", text: part.text }
    : { type: "image", source: { type: "base64", media_type: part.mediaType, data: part.data } };

export const responder: Responder = {
  format: "anthropic",
  resultMessages: (results) => [
    {
      role: "user",
      content: results.map((result) => ({
        type: "tool_result",
        tool_use_id: result.call.id,
        content: filterNonEmptyParts(result).map(toContentBlock),
        ...(result.isError && { is_error: true }),
      })),
    },
  ],
};
