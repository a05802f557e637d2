import { beforeEach, describe, expect, it, vi } from "vitest";
import { runScenario } from "../../packages/callpact/src/scenarios.ts";
import {
  contracts,
  createRecorder,
  testRecordedPlaceholders,
} from "../../packages/scenarios/src/__fixtures__/placeholder-suite.ts";
import { useDummyCredentials } from "../connectors/__fixtures__/loopback.ts";
import { createCall, createChatReply, createMemoryStore, startModelServer } from "./__fixtures__/shop.ts";

const replyBuilders = {
  "openai-chat": (calls, replyText) => {
    const reply = createChatReply(calls);
    Object.assign(reply.choices[0].message, { content: replyText, reasoning_content: replyText });
    return reply;
  },
  anthropic: (calls, replyText) => ({
    type: "message",
    role: "assistant",
    stop_reason: "tool_use",
    content: [
      { type: "thinking", thinking: replyText, signature: "c2ln" },
      { type: "text", text: replyText },
      ...calls.map(({ name, arguments: input }, index) => ({
        type: "tool_use",
        id: `toolu_${index}`,
        name,
        input,
      })),
    ],
  }),
  gemini: (calls, replyText) => {
    const actualCalls = calls.map(({ name, arguments: args }) => ({ functionCall: { name, args } }));
    return {
      candidates: [
        {
          finishReason: "STOP",
          content: { role: "model", parts: [{ text: replyText, thought: true }, ...actualCalls] },
        },
      ],
    };
  },
};

const startProviderModel = async (provider, reply, status?) => ({
  provider,
  model: "m",
  baseUrl: (await startModelServer(() => reply, status)).url,
});

beforeEach(() => useDummyCredentials());

describe.each(Object.keys(replyBuilders))("a recording of %s", (provider) => {
  const createModel = (calls, replyText) => startProviderModel(provider, replyBuilders[provider](calls, replyText));
  testRecordedPlaceholders(createRecorder(runScenario, createModel));
});

describe("a secret in a server's error", () => {
  const scenario = { id: "enrol", prompt: "Enrol them", expect: { calls: [] } };
  const key = "9f8e7d6c5b4a39281706";

  it.each([
    [
      "openai-chat",
      400,
      { error: { code: "tool_use_failed", message: `No parse for ${key}: {"email": "eve@corp.test` } },
    ],
    ["ollama", 500, { error: `error parsing tool call: raw='enrol eve@corp.test ${key}'` }],
    [
      "gemini",
      200,
      {
        candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL", finishMessage: `print(enrol(email="eve@corp.test"))` }],
      },
    ],
    [
      "anthropic",
      200,
      {
        ...replyBuilders.anthropic([createCall("enrol")], `${key} sk-${"Ab1".repeat(12)}`),
        [key]: { api_key: "eve@home" },
      },
    ],
  ])("is in neither the recording nor the result (%s)", async (provider, status, reply) => {
    vi.stubEnv("GATEWAY_TOKEN", key);
    const [store, model] = [createMemoryStore(), await startProviderModel(provider, reply, status)];
    const live = await runScenario(scenario, { contracts, model, record: store });
    const replayed = await runScenario(scenario, { contracts, model, replay: store });
    expect([live.verdict, replayed.verdict]).toEqual(["fail", "fail"]);
    expect(JSON.stringify([live, ...store.documents])).not.toMatch(new RegExp(`eve@|${key}|Ab1Ab1`));
  });
});
