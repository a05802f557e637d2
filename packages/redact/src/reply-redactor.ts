import type { ReadOptions, ToolCall } from "@callpact/core";
import { parseJson, stringifyJson } from "@callpact/utils";
import { RedactionRun } from "./capture/capture-redactor.ts";
import type { RedactorOptions } from "./redaction-rules.ts";
import { createRedactor } from "./redactor.ts";

export interface ReplyRedactor {
  /** Copies of a conversation's replies, redacted together as one capture. */
  redactReplies(replies: readonly unknown[]): unknown[];
  /** A copy without its credentials. Paths and sensitive marks do not apply. */
  redactCredentials(call: ToolCall): ToolCall;
}

/** Redacts replies that are validated again later. Ignores `replacement`, which does not preserve verdicts. */
export function createReplyRedactor(options: RedactorOptions, read: ReadOptions): ReplyRedactor {
  // Compiled rules are cached by the identity of `redaction`, so it is copied only when necessary.
  const { replacement, ...redaction } = options.redaction ?? {};
  const settings = replacement === undefined ? options : { ...options, redaction };
  const listener = { call: () => {}, finding: () => {} };
  return {
    redactCredentials: (call) => createRedactor({ secrets: options.secrets }).redactCall(call),
    redactReplies(replies) {
      const capture = new RedactionRun(settings, read).forCapture();
      const texts = replies.map((reply) => stringifyJson(reply));
      let records: { value: unknown; line: number }[] = [];
      for (const startPass of [() => capture.collect(listener), () => capture.rewrite(listener)]) {
        records = texts.map((text, index) => ({ value: parseJson(text), line: index + 1 }));
        const pass = startPass();
        pass.push({ records });
        pass.finish(true);
      }
      return records.map(({ value }) => value);
    },
  };
}
