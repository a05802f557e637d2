import { describe, expect, it } from "vitest";
import { describeConformance, readOutcome, type SampleCall, toJsonl } from "../../../../test-support/conformance.ts";
import { aiSdk } from "./provider.ts";

const USER_MESSAGE = { role: "user", content: "Ship it." };
const createPart = ({ id, name, args }: SampleCall, type = "tool-call") => ({
  type,
  toolCallId: id,
  toolName: name,
  input: args,
});
const createStep = (calls: SampleCall[], finishReason = "tool-calls") => ({
  content: [...calls.map((call) => createPart(call)), ...calls.map((call) => createPart(call, "tool-result"))],
  toolCalls: calls.map((call) => createPart(call)),
  finishReason,
  response: { messages: [{ role: "assistant", content: calls.map((call) => createPart(call)) }] },
});
const createRequest = ({ schema, ...tool }: { schema: object }) => ({
  prompt: [USER_MESSAGE],
  tools: [{ type: "function", ...tool, inputSchema: schema }],
});

describeConformance({
  provider: aiSdk,
  format: "vercel-ai-sdk",
  reply: (calls) => [{ ...createStep(calls), steps: [createStep(calls)] }],
  history: (calls) => [
    [USER_MESSAGE, { role: "assistant", content: calls.map((call) => createPart(call)) }, USER_MESSAGE],
  ],
  stream: (calls, splitText) => [
    { type: "start-step" },
    ...calls.flatMap((call) => [
      { type: "tool-input-start", id: call.id, toolName: call.name },
      ...splitText(call.text).map((delta) => ({ type: "tool-input-delta", id: call.id, delta })),
      { type: "tool-input-end", id: call.id },
      createPart(call),
      createPart(call, "tool-result"),
    ]),
    { type: "finish-step", finishReason: "tool-calls" },
  ],
  truncated: (call) => [
    { toolCalls: [{ ...createPart(call), input: call.text, invalid: true }], finishReason: "length" },
  ],
  hosted: [{ type: "tool-call", toolCallId: "1", toolName: "search", input: {}, providerExecuted: true }],
  request: createRequest,
});

const createInvocation = ({ id, name, args }: SampleCall) => ({
  state: "result",
  toolCallId: id,
  toolName: name,
  args,
});

describeConformance(
  {
    provider: aiSdk,
    format: "vercel-ai-sdk",
    reply: (calls) => [
      {
        role: "assistant",
        content: "On it.",
        toolInvocations: calls.map(createInvocation),
        parts: calls.map((call) => ({ type: "tool-invocation", toolInvocation: createInvocation(call) })),
      },
    ],
    stream: (calls, splitText) => [
      ...calls.flatMap(({ id: toolCallId, name: toolName, args, text }) => [
        { type: "tool-call-streaming-start", toolCallId, toolName },
        ...splitText(text).map((argsTextDelta) => ({
          type: "tool-call-delta",
          toolCallId,
          toolName,
          argsTextDelta,
        })),
        { type: "tool-call", toolCallId, toolName, args },
      ]),
      { type: "step-finish", finishReason: "tool-calls" },
    ],
    request: createRequest,
  },
  "version 4",
);

describe("the AI SDK", () => {
  const ship = { toolCallId: "call_1", toolName: "ship" };
  const createUiMessage = (fields: object) => ({
    id: "m1",
    role: "assistant",
    parts: [{ type: "tool-ship", toolCallId: "call_1", ...fields }],
  });

  it("reads the provider's body instead of the schema's parsed input", () => {
    const parts = [{ functionCall: { name: "ship", args: { n: 1, extra: true } } }];
    const response = { body: { candidates: [{ content: { parts }, finishReason: "STOP" }] } };
    const content = [{ type: "tool-call", ...ship, input: { n: 1 } }];
    expect(readOutcome({ content, finishReason: "tool-calls", response })).toEqual([{ n: 1, extra: true }]);
  });

  it("counts a UI message once, however often it is stored", () => {
    const states = ["input-available", "output-available"].map((state) => createUiMessage({ state, input: { n: 1 } }));
    expect(readOutcome(toJsonl(states))).toEqual([{ n: 1 }]);
  });

  it("fails a UI part that was left unfinished, or refused", () => {
    expect(readOutcome(createUiMessage({ state: "input-streaming", input: { n: 1 } }))).toEqual(["call.truncated"]);
    expect(readOutcome(createUiMessage({ state: "output-error", rawInput: "{n" }))).toEqual(["call.invalid-json"]);
  });

  it("reads version 4's data stream", () => {
    const lines = [
      'f:{"messageId":"m1"}',
      '0:"On it."',
      'b:{"toolCallId":"call_1","toolName":"ship"}',
      'c:{"toolCallId":"call_1","argsTextDelta":"{\\"n\\":"}',
      'c:{"toolCallId":"call_1","argsTextDelta":"1}"}',
      '9:{"toolCallId":"call_1","toolName":"ship","args":{"n":1}}',
      'a:{"toolCallId":"call_1","result":"sent"}',
      'd:{"finishReason":"tool-calls","usage":{}}',
    ];
    expect(readOutcome(lines.join("\n"))).toEqual([{ n: 1 }]);
    expect(readOutcome(lines.slice(0, 4).join("\n"))).toEqual(["call.truncated"]);
  });

  it("finds earlier steps' calls in a result that was saved without its steps", () => {
    const messages = [{ role: "assistant", content: [{ type: "tool-call", ...ship, input: { n: 1 } }] }];
    expect(readOutcome({ text: "", toolCalls: [], finishReason: "stop", response: { messages } })).toEqual([{ n: 1 }]);
  });

  it("leaves out a hosted tool that telemetry lists without its flag", () => {
    expect(readOutcome([{ ...ship, toolCallId: "srvtoolu_1", input: "{}" }])).toEqual([]);
  });
});
