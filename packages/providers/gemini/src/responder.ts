import { toolResultContentToText } from "@callpact/core";
import {
  describeMultipleChoices,
  filterImageParts,
  pickCallId,
  type Responder,
  type ToolResult,
} from "@callpact/core/provider";
import { getOwnProperty } from "@callpact/utils";

function toResponsePart(result: ToolResult): object {
  const { call, content, value = toolResultContentToText(content), isError } = result;
  const parts = filterImageParts(result).map(({ mediaType, data }) => ({
    inlineData: { mimeType: mediaType, data },
  }));
  // Gemini reserves the keys `output` and `error`, so the result is nested under one of them.
  const response = isError ? { error: value } : { output: value };
  return {
    functionResponse: { ...pickCallId(call), name: call.name, response, ...(parts.length > 0 && { parts }) },
  };
}

/** A reply of the Interactions API, whole or as its events. */
const isInteraction = (reply: unknown): boolean =>
  [reply]
    .flat()
    .some((record) => (getOwnProperty(record, "steps") ?? getOwnProperty(record, "event_type")) !== undefined);

function toResultStep({ call, content, isError }: ToolResult): object {
  const result = content.map((part) =>
    part.type === "text" ? part : { type: "image", data: part.data, mime_type: part.mediaType },
  );
  return {
    type: "function_result",
    call_id: call.id,
    name: call.name,
    result,
    ...(isError && { is_error: true }),
  };
}

export const responder: Responder = {
  format: "gemini",
  objection: (reply) => describeMultipleChoices(reply, "candidates"),
  resultMessages: (results, reply) =>
    isInteraction(reply) ? results.map(toResultStep) : [{ role: "user", parts: results.map(toResponsePart) }],
};
