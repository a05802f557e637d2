import { getFinishReason, parseAnyFinishReason, type ReplyEnd } from "@callpact/core/provider";
import { getValueAtPath, isObject, type JsonObject } from "@callpact/utils";

/** LangChain passes each provider's own finish reason through. */
function findFinishReason(metadata: unknown): unknown {
  if (!isObject(metadata)) return undefined;
  const { status } = metadata;
  return (
    getFinishReason(metadata) ??
    getValueAtPath(metadata.messageStop, ["stopReason"]) ??
    (status === "in_progress" ? undefined : status)
  );
}

export const getReplyEnd = (message: JsonObject): ReplyEnd | undefined =>
  parseAnyFinishReason(findFinishReason(message.response_metadata) ?? findFinishReason(message.additional_kwargs)) ??
  (message.chunk_position === "last" ? { reason: "complete" } : undefined);
