import type { Finding, ReadResult } from "@callpact/core";
import type { ModelMessage, ReplyMetadata } from "@callpact/core/internal";
import type { ToolResult } from "@callpact/core/provider";
import type { Redactor } from "@callpact/redact";
import type { JsonObject } from "@callpact/utils";
import type { Scenario } from "../scenario/scenario.ts";

export interface Prompt extends Pick<Scenario, "toolResults"> {
  system?: string;
  messages: readonly ModelMessage[];
}

export type ModelReply = ReadResult & ReplyMetadata;
export const EMPTY_REPLY: ModelReply = { calls: [], findings: [], ends: [] };

/** The outcome of one request: a reply, the server's malformed-call message, or a failure. */
export type ModelResponse =
  /** `returned` is the value that an agent's reply was read from. It is never stored. */
  { reply: unknown; returned?: unknown } | { malformed: string } | { failure: Finding };

/** A provider's model or the user's agent, with resolved tools and settings. Only `sendRequest` has side effects. */
export interface Model {
  /** The name in reports. */
  name: string;
  provider: string;
  id: string;
  tools: readonly JsonObject[];
  /** The other settings that affect its replies. */
  settings: JsonObject;
  warnings: Finding[];
  buildRequest(prompt: Prompt): JsonObject;
  /** Absent for an agent, which runs its own turns. */
  continueRequest?(request: JsonObject, reply: unknown, results: readonly ToolResult[]): JsonObject;
  /** An error among the findings means that the reply cannot be judged. */
  readReply(reply: unknown): ModelReply;
  /** Copies of an agent's replies that are safe to store. A provider's go through the reply redactor. */
  redactReplies?(replies: readonly unknown[], redactor: Redactor): unknown[];
  /** Never rejects. The response is not redacted. */
  sendRequest(this: void, request: JsonObject): Promise<ModelResponse>;
}

/** The system prompt joins the scenario's `system` and system messages. Without either, it is `fallback`. */
export function buildPrompt({ system, messages, toolResults }: Scenario, fallback?: string): Prompt {
  const systemTexts = messages.filter(({ role }) => role === "system").map(({ content }) => content);
  const parts = system === undefined ? systemTexts : [system, ...systemTexts];
  return {
    system: (parts.length > 0 ? parts.join("\n\n") : fallback) || undefined,
    messages: messages.filter((message): message is ModelMessage => message.role !== "system"),
    toolResults,
  };
}

export const DEFAULT_TIMEOUT_MS = 120_000;

/** Rejects after `timeoutMs`, even if `task` ignores its signal. */
export async function runWithTimeout<Result>(
  task: (signal: AbortSignal) => Promise<Result>,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Promise<Result> {
  const controller = new AbortController();
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    reject(new Error(`There was no reply within ${timeoutMs / 1000} s.`));
    controller.abort();
  }, timeoutMs);
  try {
    return await Promise.race([timeout, task(controller.signal)]);
  } finally {
    clearTimeout(timer);
  }
}
