import { filterImageParts, getResultText, type Responder, type ToolResult, toDataUrl } from "@callpact/core/provider";

function toContent(result: ToolResult): unknown {
  if (filterImageParts(result).length === 0) return getResultText(result);
  return result.content.map((part) =>
    part.type === "text" ? part : { type: "image_url", image_url: { url: toDataUrl(part) } },
  );
}

export const responders: readonly Responder[] = [
  {
    format: "langchain",
    // LangChain turns these into ToolMessages wherever it takes messages.
    resultMessages: (results) =>
      results.map((result) => ({
        role: "tool",
        tool_call_id: result.call.id,
        name: result.call.name,
        content: toContent(result),
        status: result.isError ? "error" : "success",
      })),
  },
];
