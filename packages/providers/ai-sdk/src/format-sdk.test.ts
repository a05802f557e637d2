import { generateText, readUIMessageStream, simulateReadableStream, stepCountIs, streamText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { readAllTools, readOutcome, toJsonl } from "../../../../test-support/conformance.ts";

// The SDK is the real one. The model's replies are scripted.

const USAGE = { inputTokens: {}, outputTokens: {} };
const createFinish = (unified: string) => ({
  finishReason: { unified, raw: unified },
  usage: USAGE,
  warnings: [],
});
const createCall = (toolCallId: string, input: string, overrides = {}) => ({
  type: "tool-call",
  toolCallId,
  toolName: "ship",
  input,
  ...overrides,
});
const TURNS = [
  [
    createCall("a", '{"to":"Oslo"}'),
    createCall("b", '{"to":"Oslo"}'),
    createCall("h", "{}", { providerExecuted: true, dynamic: true }),
  ],
  [createCall("c", '{"to":7}'), createCall("d", "{to")],
];
const EXPECTED_OUTCOME = [{ to: "Oslo" }, { to: "Oslo" }, { to: 7 }, "call.invalid-json"];

const toChunks = (calls: ReturnType<typeof createCall>[]) => [
  ...calls.flatMap(({ input, ...item }) => [
    { ...item, type: "tool-input-start", id: item.toolCallId },
    ...[input.slice(0, 2), input.slice(2)].map((delta) => ({
      type: "tool-input-delta",
      id: item.toolCallId,
      delta,
    })),
    { type: "tool-input-end", id: item.toolCallId },
    { ...item, input },
  ]),
  { type: "finish", ...createFinish("tool-calls") },
];

function createSettings(turns = TURNS) {
  const model = new MockLanguageModelV4({
    doGenerate: turns.map((content): any => ({ content, ...createFinish("tool-calls") })),
    doStream: turns.map((calls): any => ({ stream: simulateReadableStream({ chunks: toChunks(calls) }) })),
  });
  const tools = { ship: tool({ inputSchema: z.object({ to: z.string() }), execute: () => "sent" }) };
  return { model, tools, prompt: "Ship it.", stopWhen: stepCountIs(turns.length) };
}

async function collectStream<Item>(stream: AsyncIterable<Item>) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

describe("what the AI SDK emits", () => {
  it("reads a result and its steps, live or saved", async () => {
    const options = createSettings();
    const result = await generateText(options);
    for (const capture of [result, result.steps]) {
      expect(readOutcome(capture)).toEqual(EXPECTED_OUTCOME);
      expect(readOutcome(JSON.stringify(capture))).toEqual(EXPECTED_OUTCOME);
    }
    expect(readOutcome(result.steps[0]?.response.messages)).toEqual(EXPECTED_OUTCOME.slice(0, 2));
    expect(readAllTools(options.model.doGenerateCalls[0])).toMatchObject([
      { name: "ship", inputSchema: { required: ["to"] } },
    ]);
  });

  it("reads both streams, and the UI message that they build", async () => {
    expect(readOutcome(toJsonl(await collectStream(streamText(createSettings()).fullStream)))).toEqual(
      EXPECTED_OUTCOME,
    );
    expect(readOutcome(await streamText(createSettings()).toUIMessageStreamResponse().text())).toEqual(
      EXPECTED_OUTCOME,
    );
    const messages = await collectStream(
      readUIMessageStream({ stream: streamText(createSettings()).toUIMessageStream() }),
    );
    expect(readOutcome(JSON.stringify(messages.at(-1)))).toEqual(EXPECTED_OUTCOME);
  });

  it("sees a key that the tool's schema stripped from a stream", async () => {
    const { fullStream } = streamText(createSettings([[createCall("a", '{"to":"Oslo","rush":true}')]]));
    expect(readOutcome(toJsonl(await collectStream(fullStream)))).toEqual([{ to: "Oslo", rush: true }]);
  });
});
