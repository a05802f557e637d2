import { describe, expect, it } from "vitest";
import { describeConformance, readOutcome, type SampleCall } from "../../../../test-support/conformance.ts";
import { cohere } from "./provider.ts";

const createEntry = ({ id, name, text }: SampleCall) => ({
  id,
  type: "function",
  function: { name, arguments: text },
});
const createMessage = (calls: SampleCall[]) => ({
  role: "assistant",
  tool_plan: "On it.",
  tool_calls: calls.map(createEntry),
});
const USER_MESSAGE = { role: "user", content: "Ship it." };

describeConformance({
  provider: cohere,
  format: "cohere",
  reply: (calls) => [{ message: createMessage(calls), finish_reason: "TOOL_CALL" }],
  history: (calls) => [{ messages: [USER_MESSAGE, createMessage(calls), { role: "tool", content: "ok" }] }],
  stream: (calls, splitText) => [
    { type: "message-start" },
    ...calls.flatMap((call, index) => [
      {
        type: "tool-call-start",
        index,
        delta: { message: { tool_calls: createEntry({ ...call, text: "" }) } },
      },
      ...splitText(call.text).map((text) => ({
        type: "tool-call-delta",
        index,
        delta: { message: { tool_calls: { function: { arguments: text } } } },
      })),
      { type: "tool-call-end", index },
    ]),
    { type: "message-end", delta: { finish_reason: "TOOL_CALL" } },
  ],
  truncated: (call) => [{ message: createMessage([call]), finish_reason: "MAX_TOKENS" }],
  request: ({ schema, ...tool }) => ({
    tools: [{ type: "function", function: { ...tool, parameters: schema } }],
  }),
});

const createV1Calls = (calls: SampleCall[]) => calls.map(({ name, args }) => ({ name, parameters: args }));
const createTurns = (calls: SampleCall[]) => [
  { role: "USER", message: "Ship it." },
  { role: "CHATBOT", tool_calls: createV1Calls(calls) },
];
const createV1Response = (calls: SampleCall[]) => ({
  text: "On it.",
  generation_id: "g1",
  tool_calls: createV1Calls(calls),
  chat_history: createTurns(calls),
  finish_reason: "COMPLETE",
});

describeConformance(
  {
    provider: cohere,
    format: "cohere",
    anonymous: true,
    reply: (calls) => [createV1Response(calls)],
    history: (calls) => [
      {
        message: "",
        chat_history: createTurns(calls),
        tool_results: createV1Calls(calls).map((call) => ({ call })),
      },
    ],
    stream: (calls, splitText) => [
      { event_type: "stream-start" },
      ...calls.flatMap(({ name, text }, index) =>
        [{ name }, ...splitText(text).map((parameters) => ({ parameters }))].map((fragment) => ({
          event_type: "tool-calls-chunk",
          tool_call_delta: { index, ...fragment },
        })),
      ),
      { event_type: "tool-calls-generation", tool_calls: createV1Calls(calls) },
      { event_type: "stream-end", finish_reason: "COMPLETE", response: createV1Response(calls) },
    ],
    request: ({ name, description }) => ({
      tools: [{ name, description, parameter_definitions: { to: { type: "str", required: true } } }],
    }),
  },
  "Cohere's first Chat API",
);

describe("Cohere", () => {
  it("reads the TypeScript SDK's camel case", () => {
    const toolCalls = [{ id: "1", function: { name: "ship", arguments: '{"n":1}' } }];
    expect(readOutcome({ message: { role: "assistant", toolCalls }, finishReason: "TOOL_CALL" })).toEqual([{ n: 1 }]);
  });

  it("finds a call that only its result holds", () => {
    const call = { name: "ship", parameters: { n: 1 } };
    expect(readOutcome({ message: "", tool_results: [{ call, outputs: [] }] })).toEqual([{ n: 1 }]);
  });
});
