import { readCalls } from "@callpact/core";
import { readToolDefinitions } from "@callpact/core/provider";
import { describe, expect, it } from "vitest";
import { anthropic } from "./provider.ts";

const READ_OPTIONS = { providers: [anthropic] } as const;
const readOutcomes = (capture: unknown) =>
  readCalls(capture, READ_OPTIONS).calls.map((call) => call.fault?.code ?? call.arguments);
const createToolUse = (input: object, type = "tool_use") => ({ type, id: "toolu_1", name: "ship", input });
const createReply = (stop_reason: string, ...content: object[]) => ({
  type: "message",
  role: "assistant",
  content,
  stop_reason,
});
const createBlockEvents = (index: number, text: string, type?: string) => [
  { type: "content_block_start", index, content_block: createToolUse({}, type) },
  { type: "content_block_delta", index, delta: { type: "input_json_delta", partial_json: text } },
  { type: "content_block_stop", index },
];
const createStopEvents = (stop_reason: string) => [
  { type: "message_delta", delta: { stop_reason } },
  { type: "message_stop" },
];

describe("the Messages API", () => {
  it("counts a call once in an agent's log of both events and messages", () => {
    const whole = { ...createToolUse({ n: 1 }), id: "toolu_01Zk3f9QmW1xTbV7nLp2Rd8s" };
    const [start, delta, end] = createBlockEvents(0, '{"n":1}');
    const opening = [{ ...start, content_block: { ...whole, input: {} } }, delta];
    const wrapEvent = (event: unknown) => ({ type: "stream_event", event });
    const message = createReply("tool_use", whole);
    const denied = { type: "result", permission_denials: [{ tool_name: "ship", tool_input: { n: 1 } }] };
    const log = [
      ...opening.map(wrapEvent),
      { message },
      ...[end, ...createStopEvents("tool_use")].map(wrapEvent),
      denied,
    ];
    expect(readOutcomes(log)).toEqual([{ n: 1 }]);
    expect(readCalls(log, READ_OPTIONS).findings.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(readOutcomes([...opening, end, { type: "message_stop", message }])).toEqual([{ n: 1 }]);
  });

  it("finds a call in an agent's custom block type", () => {
    expect(readOutcomes(createReply("tool_use", { type: "toolCall", name: "ship", arguments: { n: 1 } }))).toEqual([
      { n: 1 },
    ]);
  });

  it("leaves out tools that the provider runs", () => {
    expect(
      readOutcomes(createReply("tool_use", createToolUse({ q: 1 }, "server_tool_use"), createToolUse({ n: 1 }))),
    ).toEqual([{ n: 1 }]);
    expect(
      readOutcomes([
        ...createBlockEvents(0, '{"q":1}', "mcp_tool_use"),
        ...createBlockEvents(1, ""),
        ...createStopEvents("tool_use"),
      ]),
    ).toEqual([{}]);
  });

  it("marks the call at the token limit as truncated, although its input parses", () => {
    expect(readOutcomes(createReply("max_tokens", createToolUse({ n: 1 }), createToolUse({})))).toEqual([
      { n: 1 },
      "call.truncated",
    ]);
    expect(
      readOutcomes([
        ...createBlockEvents(0, '{"n":1}'),
        ...createBlockEvents(1, ""),
        ...createStopEvents("max_tokens"),
      ]),
    ).toEqual([{ n: 1 }, "call.truncated"]);
  });

  it("fails a reply that stops with schema_enforcement_failed", () => {
    expect(readCalls(createReply("schema_enforcement_failed", createToolUse({})), READ_OPTIONS).findings).toMatchObject(
      [{ id: "capture.reply-malformed" }],
    );
  });

  it("counts a reply once when a history repeats it, and finds none in a result", () => {
    const results = {
      role: "user",
      content: [{ type: "tool_result", content: [createToolUse({ quoted: true })] }],
    };
    const messages = [{ role: "assistant", content: [createToolUse({ n: 1 })] }, results];
    expect(readOutcomes([createReply("tool_use", createToolUse({ n: 1 })), { messages }])).toEqual([{ n: 1 }]);
  });

  it("reads a request's own tools", () => {
    const tools = [
      { name: "ship", input_schema: { type: "object" } },
      { type: "web_search_20250305", name: "web_search" },
    ];
    expect(readToolDefinitions({ tools }, READ_OPTIONS)).toEqual([{ name: "ship", inputSchema: { type: "object" } }]);
  });
});
