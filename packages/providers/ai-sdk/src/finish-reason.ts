import { createFinishReasonParser, parseAnyFinishReason, type ReplyEnd } from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

const parseUnifiedFinishReason = createFinishReasonParser({
  complete: ["stop", "tool-calls"],
  "token-limit": ["length"],
  refused: ["content-filter"],
  interrupted: ["error"],
});

export function getReplyEnd({ finishReason: reason, rawFinishReason }: JsonObject): ReplyEnd | undefined {
  const end = parseUnifiedFinishReason(isObject(reason) ? reason.unified : reason);
  // The SDK has no finish reason for a withheld call, and reports a paused turn as "stop".
  const rawEnd = parseAnyFinishReason(isObject(reason) ? reason.raw : rawFinishReason);
  if (rawEnd?.reason === "malformed" || rawEnd?.reason === "paused") return rawEnd;
  return end?.reason === "complete" && rawEnd && !["complete", "unknown"].includes(rawEnd.reason) ? rawEnd : end;
}
