import { createFinishReasonParser, type ReplyEnd } from "@callpact/core/provider";
import type { JsonObject } from "@callpact/utils";

const parseFinishReason = createFinishReasonParser({
  complete: ["COMPLETE", "STOP_SEQUENCE", "TOOL_CALL"],
  "token-limit": ["MAX_TOKENS", "ERROR_LIMIT"],
  refused: ["ERROR_TOXIC"],
  interrupted: ["ERROR", "TIMEOUT", "USER_CANCEL"],
});

export const getReplyEnd = (node: JsonObject): ReplyEnd | undefined =>
  parseFinishReason(node.finish_reason ?? node.finishReason);
