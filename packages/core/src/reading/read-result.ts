import type { Finding } from "@callpact/utils";
import type { ToolCall } from "./tool-call.ts";
import type { EndReason, ReplyEnd } from "./trace-format.ts";

export interface ReadResult {
  calls: ToolCall[];
  /** An error here means that part of the capture could not be read. */
  findings: Finding[];
  /**
   * How each reply with a finish reason ended, and what the capture leaves unfinished. An API error or a pause
   * is listed only if no reply follows it.
   */
  ends: ReplyEnd[];
  /** Set when a reply has several choices or candidates, whose calls are alternatives. */
  choiceCount?: number;
}

const INCOMPLETE_DESCRIPTIONS: Record<Exclude<EndReason, "complete">, string> = {
  "token-limit": "The reply hit the token limit",
  malformed: "The provider withheld a malformed call",
  refused: "The provider blocked the prompt or filtered the reply",
  interrupted: "The reply was interrupted",
  paused: "The provider paused the turn, and no reply continues it",
  unknown: "The reply's finish reason is not one that marks a complete reply",
  missing: "The reply has no finish reason, so it may have been cut off",
  error: "The provider returned an error in place of a reply",
  "no-reply": "The model's reply is missing",
};

/** Why `result` is not evidence of a complete reply, as a sentence that quotes no captured value. */
export function describeIncompleteReply({ ends, findings }: ReadResult): string | undefined {
  for (const { reason, detail } of ends)
    if (reason !== "complete") return `${INCOMPLETE_DESCRIPTIONS[reason]}${detail ? ` (${detail})` : ""}.`;
  return findings.find(({ severity }) => severity === "error")?.message;
}

/** The calls of each choice or candidate, by its index. There is always at least one list. */
export const splitCallsByChoice = ({ calls, choiceCount = 1 }: ReadResult): ToolCall[][] =>
  Array.from({ length: choiceCount }, (_, index) => calls.filter(({ choice = 0 }) => choice === index));
