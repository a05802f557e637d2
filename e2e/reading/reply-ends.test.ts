import { describeIncompleteReply, splitCallsByChoice } from "@callpact/core/internal";
import { describe, expect, it } from "vitest";
import { readWithAllProviders } from "../../test-support/conformance.ts";

const describeIncomplete = (...records: unknown[]) => describeIncompleteReply(readWithAllProviders(records));

const userMessage = { role: "user", content: "Ship it." };
const assistantMessage = { role: "assistant", content: "No." };
const blockMessage = { role: "assistant", content: [{ type: "text", text: "No." }] };
const createChatReply = (finish_reason: unknown, message: object = assistantMessage) => ({
  choices: [{ message, finish_reason }],
});
const createChunk = (delta: object, finish_reason?: unknown, id = "a") => ({
  id,
  choices: [{ index: 0, delta, finish_reason }],
});
const createCandidate = (finishReason?: unknown) => ({
  candidates: [{ content: { role: "model", parts: [{ text: "No." }] }, finishReason }],
});
const createSpan = (attributes: object, rest = {}) => ({
  trace_id: "t",
  span_id: "s",
  attributes: { "gen_ai.operation.name": "chat", "gen_ai.request.model": "m", ...attributes },
  ...rest,
});

/** For each shape: its records given a finish reason, a complete reason, and reasons that are not. */
const SHAPES: Record<string, [(reason: unknown) => unknown[], string, unknown[]]> = {
  chat: [(reason) => [createChatReply(reason)], "stop", ["content_filter", null, "", "tool_calls"]],
  "chat stream": [
    (reason) => [createChunk({ content: "No." }), createChunk({}, reason)],
    "stop",
    ["content_filter", null],
  ],
  "chat choice": [(finish_reason) => [{ index: 0, message: assistantMessage, finish_reason }], "stop", ["length"]],
  responses: [
    (status) => [{ object: "response", status, output: [] }],
    "completed",
    ["in_progress", "queued", "incomplete", "failed", undefined],
  ],
  "responses stream": [
    (status) => [{ type: "response.created" }, { type: "response.done", response: { status } }],
    "completed",
    ["cancelled"],
  ],
  assistants: [(status) => [{ object: "thread.run", id: "r", status }], "completed", ["queued", "expired"]],
  anthropic: [
    (stop_reason) => [{ ...blockMessage, type: "message", usage: {}, stop_reason }],
    "end_turn",
    ["pause_turn", "refusal", null, undefined],
  ],
  "anthropic stream": [
    (stop_reason) => [
      { type: "message_start", message: { content: [] } },
      { type: "message_delta", delta: { stop_reason } },
      { type: "message_stop" },
    ],
    "end_turn",
    ["pause_turn", null],
  ],
  gemini: [
    (reason) => [createCandidate(reason)],
    "STOP",
    ["SAFETY", "OTHER", "FINISH_REASON_UNSPECIFIED", 5, undefined],
  ],
  "gemini stream": [
    (reason) => [createCandidate(), createCandidate(reason)],
    "STOP",
    ["TOO_MANY_TOOL_CALLS", undefined],
  ],
  "gemini interaction": [
    (status) => [{ object: "interaction", status, steps: [] }],
    "completed",
    ["in_progress", "requires_continuation", undefined],
  ],
  bedrock: [
    (stopReason) => [{ output: { message: { role: "assistant", content: [{ text: "No." }] } }, stopReason }],
    "end_turn",
    ["guardrail_intervened", undefined],
  ],
  "bedrock stream": [
    (stopReason) => [{ messageStart: { role: "assistant" } }, { messageStop: { stopReason } }],
    "end_turn",
    ["content_filtered", undefined],
  ],
  cohere: [
    (finish_reason) => [{ message: blockMessage, finish_reason, usage: { billed_units: {} } }],
    "COMPLETE",
    ["ERROR", undefined],
  ],
  "cohere stream": [
    (finish_reason) => [{ type: "message-start" }, { type: "message-end", delta: { finish_reason } }],
    "COMPLETE",
    ["TIMEOUT", undefined],
  ],
  "cohere v1": [(finish_reason) => [{ text: "No.", generation_id: "g", finish_reason }], "COMPLETE", [undefined]],
  ollama: [
    (done_reason) => [{ message: assistantMessage, done: done_reason !== undefined, done_reason }],
    "stop",
    ["load", "length", undefined],
  ],
  "ai-sdk": [(finishReason) => [{ text: "No.", toolCalls: [], finishReason }], "stop", ["other", "content-filter"]],
  "ai-sdk raw reason": [
    (raw) => [
      {
        content: blockMessage.content,
        warnings: [],
        finishReason: { unified: raw === "novel" ? "other" : "stop", raw },
      },
    ],
    "end_turn",
    ["pause_turn"],
  ],
  "ai-sdk stream": [
    (finishReason) => [{ type: "start-step" }, { type: "finish-step", finishReason }],
    "stop",
    ["error", undefined],
  ],
  langchain: [
    (finish_reason) => [{ type: "ai", content: "No.", response_metadata: { finish_reason } }],
    "stop",
    ["content_filter", "pause_turn"],
  ],
  "langchain stream": [
    (finish_reason) => [
      { type: "AIMessageChunk", id: "m", content: "No." },
      { type: "AIMessageChunk", id: "m", content: "", response_metadata: { finish_reason } },
    ],
    "stop",
    ["length", undefined],
  ],
  otel: [
    (reason) => [createSpan({ "gen_ai.response.finish_reasons": [reason] })],
    "stop",
    ["content_filter", "tool_calls"],
  ],
};

describe.each(Object.entries(SHAPES))("a reply of %s", (_, [createRecords, complete, incomplete]) => {
  it(`is complete when it ends in ${complete}`, () => {
    expect(describeIncomplete(...createRecords(complete))).toBeUndefined();
  });

  it.each([...incomplete, "novel"])("is incomplete when it ends in %j", (reason) => {
    expect(describeIncomplete(...createRecords(reason))).toEqual(expect.any(String));
  });
});

const createRequest = (...messages: object[]) => ({ model: "m", messages });
const errorBody = { error: { message: "Overloaded" } };

describe("describeIncompleteReply", () => {
  it.each<[string, unknown[]]>([
    ["no normalized calls", [[]]],
    ["an empty list of calls", [{ calls: [] }]],
    ["a call whose tool failed", [{ name: "ship", arguments: {}, error: "Out of stock" }]],
    ["a bare assistant message", [assistantMessage]],
    ["a message list that ends in an assistant turn", [createRequest(userMessage, assistantMessage)]],
    ["a transcript that ends in a user's turn", [{ messages: [userMessage, assistantMessage, userMessage] }]],
    ["a benchmark's episode", [{ ...createRequest(userMessage, assistantMessage, userMessage), reward: 1 }]],
    [
      "a reply that precedes its request's key",
      [{ completion: createChatReply("stop"), ...createRequest(userMessage) }],
    ],
    ["a tool span", [createSpan({ "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "ship" })]],
    ["an MCP session without calls", [{ jsonrpc: "2.0", id: 1, result: { tools: [] } }]],
    ["a coding agent's transcript", [{ type: "assistant", message: { ...blockMessage, stop_reason: null } }]],
    ["a continued pause", ["pause_turn", "end_turn"].map((stop_reason) => ({ ...blockMessage, stop_reason }))],
    [
      "a usage chunk after the finish reason",
      [createChunk({ content: "No." }, "stop"), createChunk({ role: "assistant" })],
    ],
    ["chunks with ids of their own", [createChunk({ content: "No." }, null, "a"), createChunk({}, "stop", "b")]],
    ["a UI stream with no finish reason", [{ type: "text-delta", delta: "No." }, { type: "finish" }]],
  ])("accepts %s", (_, records) => expect(describeIncomplete(...records)).toBeUndefined());

  it.each<[string, unknown[], RegExp]>([
    ["an error body", [errorBody], /returned an error/],
    ["an error beside choices", [{ ...createChatReply("stop"), ...errorBody }], /returned an error/],
    ["an error as text", [{ error: "model not found" }], /returned an error/],
    ["a failed model span", [createSpan({}, { status: { code: 2 } })], /returned an error/],
    ["a blocked prompt", [{ promptFeedback: { blockReason: "OTHER" } }], /blocked the prompt/],
    ["no choices", [{ id: "a", choices: [] }], /reply is missing/],
    ["a user's turn alone", [[userMessage]], /reply is missing/],
    [
      "a request whose history has a reply",
      [createRequest(userMessage, assistantMessage, userMessage)],
      /reply is missing/,
    ],
    ["an envelope without its response", [{ request: createRequest(userMessage), response: null }], /reply is missing/],
    [
      "one reply to two requests",
      [createRequest(userMessage), createRequest({ ...userMessage, content: "Hi" }), createChatReply("stop")],
      /missing/,
    ],
    [
      "a truncated stream beside a complete one",
      [createChunk({ content: "N" }), createChunk({ content: "No" }, null, "b"), createChunk({}, "stop", "b")],
      /no finish reason/,
    ],
    ["an aborted UI stream", [{ type: "text-delta", delta: "No." }, { type: "abort" }], /interrupted/],
    ["a record in no known format", [{ answer: 1 }], /known format/],
  ])("rejects %s", (_, records, cause) => expect(describeIncomplete(...records)).toMatch(cause));

  it("quotes no finish reason that is not an identifier", () => {
    expect(describeIncomplete(createChatReply("key sk-123 was refused"))).not.toContain("sk-123");
  });
});

describe("splitCallsByChoice", () => {
  const createCalls = (n: number) => [{ index: 0, id: "c", function: { name: "ship", arguments: `{"n":${n}}` } }];
  const listArguments = (records: unknown[]) =>
    splitCallsByChoice(readWithAllProviders(records)).map((calls) => calls.map((call) => call.arguments));

  it("separates whole and streamed choices, and keeps one without calls", () => {
    for (const key of ["message", "delta"]) {
      const choices = [createCalls(1), [], createCalls(2)].map((tool_calls, index) => ({
        index,
        [key]: { role: "assistant", tool_calls },
        finish_reason: "stop",
      }));
      const records = key === "delta" ? choices.map((choice) => ({ id: "a", choices: [choice] })) : [{ choices }];
      expect(listArguments(records)).toEqual([[{ n: 1 }], [], [{ n: 2 }]]);
    }
  });

  it("separates Gemini's candidates", () => {
    const candidates = [1, 2].map((n) => ({
      content: { parts: [{ functionCall: { name: "ship", args: { n } } }] },
    }));
    expect(listArguments([{ candidates }])).toEqual([[{ n: 1 }], [{ n: 2 }]]);
  });
});
