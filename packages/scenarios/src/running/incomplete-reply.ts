import type { Finding, ReadResult, ToolCall } from "@callpact/core";
import { describeIncompleteReply, splitCallsByChoice } from "@callpact/core/internal";
import type { Redactor } from "@callpact/redact";
import { truncateForDisplay } from "../matching/describe-calls.ts";
import { EMPTY_REPLY, type Model, type ModelReply, type ModelResponse } from "../models/model.ts";
import { createRunFinding } from "./findings.ts";

/** A finding when the reply is incomplete, unreadable or has several choices. */
export function findIncompleteReply(result: ReadResult): Finding | undefined {
  const { ends, findings, choiceCount = 1 } = result;
  const message = describeIncompleteReply(result);
  if (message === undefined) {
    if (choiceCount === 1) return undefined;
    return createRunFinding("run.several-choices", {
      message: `A reply has ${choiceCount} choices, which are alternatives and not one conversation.`,
      suggestion: "Request one choice, and use --repeat for more samples.",
    });
  }
  const end = ends.find(({ reason }) => reason !== "complete");
  if (end?.reason === "malformed") return createRunFinding("run.malformed-call", { message });
  if (end) return createRunFinding("run.unfinished-reply", { message });
  const { file, line } = findings[0] ?? {};
  return createRunFinding("run.unreadable-reply", { message, file, line });
}

/** Parses `response`. `stopFinding` is set when it is a failure, a malformed call or an incomplete reply. */
export function readResponse(model: Model, response: ModelResponse): [ModelReply, stopFinding?: Finding] {
  if ("failure" in response) return [EMPTY_REPLY, response.failure];
  if ("malformed" in response)
    return [EMPTY_REPLY, createRunFinding("run.malformed-call", { message: response.malformed })];
  const reply = model.readReply(response.reply);
  return [reply, findIncompleteReply(reply)];
}

/** Splits a single reply by choice. Several replies are not split, because the continued choice is unknown. */
export function splitChoices(result: ReadResult): ReadResult[] {
  const { ends, findings, choiceCount = 1 } = result;
  if (choiceCount === 1 || ends.length > choiceCount) return [result];
  return splitCallsByChoice(result).map((calls) => ({ calls, ends, findings }));
}

/** A server's malformed-call message may quote arguments, in which no redaction path can select a value. */
export function redactMalformedMessage(message: string, redactor: Redactor): string {
  const quoteOffset = message.search(/[{<="']/);
  if (quoteOffset === -1) return redactor.redactText(message);
  const redacted = redactor.redactCall({ name: "", arguments: message, source: "normalized" }).arguments;
  if (redacted === message) return message;
  return `${redactor.redactText(message.slice(0, quoteOffset))}${redacted as string}`;
}

/** A copy of `finding` with a redacted and truncated message. */
export function redactFinding(finding: Finding, redactor: Redactor): Finding {
  const { id, message } = finding;
  const redacted =
    id === "run.malformed-call" ? redactMalformedMessage(message, redactor) : redactor.redactText(message);
  return { ...finding, message: truncateForDisplay(redacted) };
}

/** The verdict and findings of a run that `finding` ended after `calls`. */
export function getStopVerdict(
  finding: Finding,
  calls: readonly ToolCall[],
  redactor: Redactor,
): { verdict: "error" | "fail"; findings: Finding[] } {
  // A server's error may quote a value that only these calls show to be secret.
  for (const call of calls) redactor.redactCall(call);
  return { verdict: finding.preventsRun ? "error" : "fail", findings: [redactFinding(finding, redactor)] };
}
