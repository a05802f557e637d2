import { createOpenAI } from "@ai-sdk/openai";
import { contractFromDefinition } from "@callpact/json-schema";
import { describe, expect, it } from "vitest";
import { runScenario } from "../../packages/callpact/src/scenarios.ts";
import {
  DUMMY_KEY,
  getConnector,
  sendJson,
  startServer,
  useDummyCredentials,
  WEATHER_CONTRACT,
  WEATHER_SCENARIO,
} from "./__fixtures__/loopback.ts";
import { REPLY_BUILDERS } from "./__fixtures__/replies.ts";

/** The body that the provider's real SDK sends for the scenario. */
async function captureBody(provider, settings, options = {}) {
  useDummyCredentials();
  const server = await startServer((response) => sendJson(response, REPLY_BUILDERS[provider](false)));
  const client = provider === "ai-sdk" ? createOpenAI({ baseURL: server.url, apiKey: DUMMY_KEY }).chat("m") : undefined;
  const model = { provider, model: "m", baseUrl: server.url, client, ...settings };
  const result = await runScenario(WEATHER_SCENARIO, { contracts: [WEATHER_CONTRACT], model, ...options });
  expect(result.verdict).toBe("pass");
  return server.requests[0].body;
}

describe("parameters", () => {
  const declarations = { functionDeclarations: [{ name: "get_weather" }] };

  it.each([
    ["openai", { tools: [{ type: "web_search" }] }, { tools: [{ name: "get_weather" }, { type: "web_search" }] }],
    ["anthropic", { tools: [] }, { tools: [{ name: "get_weather" }], max_tokens: 50 }],
    [
      "bedrock",
      { toolConfig: { toolChoice: { any: {} } }, inferenceConfig: { topP: 0.5 } },
      {
        toolConfig: { tools: [{ toolSpec: { name: "get_weather" } }], toolChoice: { any: {} } },
        inferenceConfig: { maxTokens: 50, topP: 0.5 },
      },
    ],
    [
      "gemini",
      { config: { seed: 1 }, topK: 2 },
      { tools: [declarations], generationConfig: { maxOutputTokens: 50, seed: 1, topK: 2 } },
    ],
    ["gemini", { tools: [{ googleSearch: {} }] }, { tools: [declarations, { googleSearch: {} }] }],
    ["ollama", { options: { num_ctx: 9 } }, { options: { temperature: 0, num_predict: 50, num_ctx: 9 } }],
    ["ai-sdk", { tools: [], seed: 1 }, { tools: [{ function: { name: "get_weather" } }], seed: 1 }],
  ])("%s merges %j", async (provider, parameters, expected) => {
    expect(await captureBody(provider, { parameters, maxOutputTokens: 50 })).toMatchObject(expected);
  });

  it.each([
    ["anthropic", { max_tokens: 7 }],
    ["anthropic", { system: "Be brief." }],
    ["ollama", { options: { temperature: 0.7 } }],
  ])("%s lets %j replace a default", async (provider, parameters) => {
    expect(await captureBody(provider, { parameters })).toMatchObject(parameters);
  });

  it.each([
    ["openai", { model: "other" }, "model"],
    ["openai", { tools: null }, "tools"],
    ["openai", { temperature: 1 }, "temperature"],
    ["openai", { instructions: "Other." }, "instructions"],
    ["openai-chat", { messages: [] }, "messages"],
    ["openai-chat", { stream: true }, "stream"],
    ["gemini", { systemInstruction: "Other." }, "systemInstruction"],
    ["gemini", { tools: null }, "tools"],
    ["bedrock", { toolConfig: null }, "toolConfig"],
    ["ollama", { options: { temperature: 1 } }, "options.temperature"],
  ])("%s refuses %j", async (provider, parameters, path) => {
    await expect(captureBody(provider, { parameters, temperature: 0 }, { system: "Be kind." })).rejects.toThrow(
      `m: parameters.${path} `,
    );
  });
});

describe("a tool with strict: true", () => {
  const inputSchema = { type: "object", properties: {}, additionalProperties: false };
  const contracts = [
    WEATHER_CONTRACT,
    contractFromDefinition({ name: "ping", description: "Ping.", inputSchema, strict: true }),
  ];
  const listStrictFlags = ({ tools }) => tools.map((tool) => (tool.function ?? tool).strict === true);

  it.each(["openai", "openai-chat", "anthropic", "ai-sdk"])("is the only strict tool on %s", async (provider) => {
    expect(listStrictFlags(await captureBody(provider, {}, { contracts }))).toEqual([false, true]);
  });

  it("is refused, with a suggestion, when strict mode cannot take its schema", async () => {
    await expect(captureBody("openai", {}, { contracts: [{ ...WEATHER_CONTRACT, strict: true }] })).rejects.toThrow(
      /get_weather › unit: .*unless the model has strict: false/,
    );
  });

  it("is not strict on a model with strict: false", async () => {
    expect(listStrictFlags(await captureBody("openai", { strict: false }, { contracts }))).toEqual([false, false]);
  });
});

it.each([
  ["gpt-5.6-sol", { max_completion_tokens: 9, reasoning_effort: "none" }],
  ["ft:o4-mini-2025-04-16:org::id", { max_completion_tokens: 9 }],
])("sends the required settings of %s behind a base URL", async (model, expected) => {
  expect(await captureBody("openai-chat", { model, maxOutputTokens: 9 })).toMatchObject(expected);
});

it("returns every part of an AI SDK model's turn that a prompt accepts", async () => {
  const providerMetadata = { vendor: { state: "s" } };
  const url = new URL("https://files.example/a.png");
  const content = [
    { type: "custom", kind: "vendor.compaction", providerMetadata },
    { type: "text", text: "", providerMetadata },
    { type: "text", text: "" },
    { type: "source", sourceType: "url", id: "1", url: url.href },
    {
      type: "reasoning-file",
      mediaType: "image/png",
      data: { type: "data", data: new Uint8Array([1, 2, 3]) },
    },
    { type: "file", mediaType: "image/png", data: { type: "url", url } },
    { type: "tool-result", toolCallId: "c", toolName: "search", result: { hits: 1 } },
  ];
  const prompts = [];
  const doGenerate = async ({ prompt }) => {
    prompts.push(prompt);
    return { content };
  };
  const connector = getConnector("ai-sdk");
  const send = await connector.connect({ model: "m", client: { specificationVersion: "v4", doGenerate } });
  const options = { signal: new AbortController().signal };
  await send(connector.continueRequest({ prompt: [] }, await send({ prompt: [] }, options), []), options);
  expect(prompts[1][0].content).toEqual([
    { type: "custom", kind: "vendor.compaction", providerOptions: providerMetadata },
    { type: "text", text: "", providerOptions: providerMetadata },
    { type: "reasoning-file", mediaType: "image/png", data: { type: "data", data: "AQID" } },
    { type: "file", mediaType: "image/png", data: { type: "url", url } },
    {
      type: "tool-result",
      toolCallId: "c",
      toolName: "search",
      output: { type: "json", value: { hits: 1 } },
    },
  ]);
});
