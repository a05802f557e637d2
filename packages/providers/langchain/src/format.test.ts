import {
  AIMessage,
  AIMessageChunk,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  ToolMessage,
} from "@langchain/core/messages";
import { ChatGenerationChunk } from "@langchain/core/outputs";
import { FakeStreamingChatModel } from "@langchain/core/utils/testing";
import { describe, expect, it } from "vitest";
import {
  blankArguments,
  describeConformance,
  readOutcome,
  type SampleCall,
  toJsonl,
} from "../../../../test-support/conformance.ts";
import { langchain } from "./provider.ts";

const createFields = (calls: SampleCall[]) => ({
  content: "On it.",
  tool_calls: calls.map(({ id, name, args }) => ({ id, name, args, type: "tool_call" as const })),
  additional_kwargs: {
    tool_calls: calls.map(({ id, name, text }) => ({
      id,
      type: "function" as const,
      function: { name, arguments: text },
    })),
  },
});
const createChunk = (fragment: object) => new AIMessageChunk({ content: "", tool_call_chunks: [fragment] });
const createFinalChunk = (finish_reason: string) =>
  new AIMessageChunk({ content: "", response_metadata: { finish_reason } });
const HUMAN_MESSAGE = new HumanMessage("Ship it.");
const TOOL_MESSAGE = new ToolMessage({ content: "ok", tool_call_id: "call_0" });

describeConformance({
  provider: langchain,
  format: "langchain",
  reply: (calls) => [{ ...new AIMessage("").toJSON(), kwargs: createFields(calls) }],
  history: (calls) => [[HUMAN_MESSAGE, { type: "ai", data: createFields(calls) }, TOOL_MESSAGE]],
  stream: (calls, splitText) => [
    ...calls.flatMap(({ id, name, text }, index) => [
      createChunk({ index, id, name, args: "" }),
      ...splitText(text).map((args) => createChunk({ index, args })),
    ]),
    createFinalChunk("tool_calls"),
  ],
  truncated: ({ id, name, text }) => [
    createChunk({ index: 0, id, name, args: text }).concat(createFinalChunk("length")),
  ],
  hosted: [
    {
      type: "AIMessageChunk",
      content: [{ type: "server_tool_use", index: 0, name: "web_search", input: {} }],
    },
    ...[{}, { stop_reason: "end_turn" }].map((end) => ({
      type: "AIMessageChunk",
      content: [],
      tool_call_chunks: [{ index: 0, args: '{"query":"x"}' }],
      invalid_tool_calls: [{ name: "", args: '{"query":"x"}' }],
      response_metadata: { model_provider: "anthropic", ...end },
    })),
  ],
  request: (tool) => ({ tools: [tool] }),
});

describe("LangChain", () => {
  const ship = { id: "call_1", name: "ship", args: { n: 1 }, text: '{"n":1}' };
  const fragments = [
    createChunk({ index: 0, id: "call_1", name: "ship", args: '{"n"' }),
    createChunk({ index: 0, args: ":1}" }),
  ];

  it("reads live instances, and Python's plain dumps", () => {
    expect(readOutcome([HUMAN_MESSAGE, new AIMessage(createFields([ship])), TOOL_MESSAGE])).toEqual([{ n: 1 }]);
    const stored = mapChatMessagesToStoredMessages([HUMAN_MESSAGE, new AIMessage(createFields([ship])), TOOL_MESSAGE]);
    expect(readOutcome(stored)).toEqual([{ n: 1 }]);
    expect(readOutcome([...fragments, createFinalChunk("tool_calls")])).toEqual([{ n: 1 }]);
    expect(readOutcome({ type: "ai", ...createFields([ship]), invalid_tool_calls: [] })).toEqual([{ n: 1 }]);
  });

  it("fails invalid_tool_calls, and keeps the calls beside them", () => {
    const invalid_tool_calls = [{ name: "ship", args: "{n", id: "call_2", error: "Malformed args." }];
    expect(readOutcome(toJsonl([new AIMessage({ ...createFields([ship]), invalid_tool_calls })]))).toEqual([
      { n: 1 },
      "call.invalid-json",
    ]);
  });

  it("reads a message from before tool_calls", () => {
    const additional_kwargs = { function_call: { name: "ship", arguments: '{"n":1}' } };
    expect(readOutcome(toJsonl([new AIMessage({ content: "", additional_kwargs })]))).toEqual([{ n: 1 }]);
  });

  it("counts a message once across a graph's updates and checkpoints, in any order", () => {
    const ai = new AIMessage({ ...createFields([ship]), id: "run-1" });
    const states = [[HUMAN_MESSAGE, ai, TOOL_MESSAGE], [HUMAN_MESSAGE, ai], [ai]].map((messages) => ({
      values: { messages },
    }));
    expect(readOutcome(toJsonl(states))).toEqual([{ n: 1 }]);
  });

  it("counts a call once when a graph streams its chunks, its updates and its values", () => {
    const chunks = fragments.map(
      ({ tool_call_chunks }) => new AIMessageChunk({ id: "m1", content: "", tool_call_chunks }),
    );
    const merged = chunks.reduce((accumulated, chunk) => accumulated.concat(chunk));
    const records = [
      ...chunks.map((chunk) => ["messages", [chunk, { langgraph_node: "agent", langgraph_step: 1 }]]),
      ["updates", { agent: { messages: [merged] } }],
      ["updates", { __interrupt__: [{ value: { actionRequests: [{ name: "ship", args: { n: 1 } }] } }] }],
      ["values", { messages: [HUMAN_MESSAGE, merged] }],
    ];
    expect(readOutcome(toJsonl(records))).toEqual([{ n: 1 }]);
  });

  it("reports the fragment slots of nested lc_kwargs for redaction", () => {
    const fields = (args: string) => ({ content: "", tool_call_chunks: [{ index: 0, args }] });
    const chunks = ['{"to":"Os', 'lo"}'].map((args) => ({
      ...fields(args),
      lc_kwargs: { ...fields(args), lc_kwargs: fields(args) },
    }));
    expect(blankArguments(chunks)).not.toMatch(/Os|lo\b/);
  });

  it("reads an agent's steps, and reports a tool that takes free text", () => {
    const message_log = [{ type: "ai", ...createFields([ship]) }];
    const actions = [
      { tool: "ship", tool_input: { n: 1 }, log: "", message_log },
      { tool: "search", toolInput: "ships", log: "" },
    ];
    expect(readOutcome({ intermediate_steps: actions })).toEqual([{ n: 1 }, "capture.call-skipped"]);
  });

  it("counts a call once in the events of a chain", async () => {
    const model = new (class extends FakeStreamingChatModel {
      override async *_streamResponseChunks(_messages: unknown, _options: unknown, run?: any) {
        for (const message of [...fragments, createFinalChunk("tool_calls")]) {
          const chunk = new ChatGenerationChunk({ message, text: "" });
          yield chunk;
          await run?.handleLLMNewToken("", undefined, undefined, undefined, undefined, { chunk });
        }
      }
    })({});
    const events = [];
    for await (const event of model.pipe((reply) => ({ reply })).streamEvents("Ship it.", { version: "v2" }))
      events.push(event);
    expect(readOutcome(toJsonl(events))).toEqual([{ n: 1 }]);
  });

  it("reads the content-block protocol", () => {
    const block = { type: "tool_call_chunk", id: "call_1", name: "ship", args: "" };
    const events = [
      { event: "message-start" },
      { event: "content-block-start", index: 0, content: block },
      {
        event: "content-block-delta",
        index: 0,
        delta: { type: "block-delta", fields: { ...block, args: '{"n"' } },
      },
      { event: "content-block-finish", index: 0, content: { ...block, type: "tool_call", args: { n: 1 } } },
      { event: "message-finish", reason: "tool_use" },
    ];
    expect(readOutcome(events)).toEqual([{ n: 1 }]);
    expect(readOutcome(events.slice(0, 3))).toEqual(["call.truncated"]);
  });
});
