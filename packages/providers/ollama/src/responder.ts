import { filterImageParts, getResultText, type Responder, type ToolResult } from "@callpact/core/provider";

function toMessage(result: ToolResult): object {
  const { id, name } = result.call;
  const images = filterImageParts(result).map(({ data }) => data);
  return {
    role: "tool",
    tool_name: name,
    ...(id !== undefined && { tool_call_id: id }),
    content: getResultText(result),
    ...(images.length > 0 && { images }),
  };
}

export const responder: Responder = { format: "ollama", resultMessages: (results) => results.map(toMessage) };
