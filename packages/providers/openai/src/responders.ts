import {
  describeMultipleChoices,
  filterImageParts,
  getResultText,
  type Responder,
  type ToolResult,
  toDataUrl,
} from "@callpact/core/provider";

function toChatMessage(result: ToolResult): object {
  const { id, name } = result.call;
  const content = getResultText(result);
  // Only the legacy `function_call` has no id.
  return id === undefined ? { role: "function", name, content } : { role: "tool", tool_call_id: id, content };
}

/** A tool message takes no image, so images follow the results in a user's message. */
function toImageMessages(results: readonly ToolResult[]): object[] {
  const content = results.flatMap((result) =>
    filterImageParts(result).flatMap((image) => [
      { type: "text", text: `An image in the result of ${result.call.id ?? result.call.name}:` },
      { type: "image_url", image_url: { url: toDataUrl(image) } },
    ]),
  );
  return content.length > 0 ? [{ role: "user", content }] : [];
}

export const chatResponder: Responder = {
  format: "openai-chat",
  objection: (reply) => describeMultipleChoices(reply, "choices"),
  resultMessages: (results) => [...results.map(toChatMessage), ...toImageMessages(results)],
};

function toResponsesOutput(result: ToolResult): unknown {
  if (filterImageParts(result).length === 0) return getResultText(result);
  return result.content.map((part) =>
    part.type === "text"
      ? { type: "input_text", text: part.text }
      : { type: "input_image", image_url: toDataUrl(part) },
  );
}

export const responsesResponder: Responder = {
  format: "openai-responses",
  resultMessages: (results) =>
    results.map((result) => ({
      type: "function_call_output",
      call_id: result.call.id,
      output: toResponsesOutput(result),
    })),
};
