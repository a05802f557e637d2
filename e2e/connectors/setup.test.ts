import { loadSdk } from "@callpact/core/provider";
import OpenAI from "openai";
import { describe, expect, it, vi } from "vitest";
import {
  CONNECTOR_NAMES,
  connectToServer,
  DUMMY_KEY,
  getConnector,
  sendJson,
  startServer,
  useDummyCredentials,
} from "./__fixtures__/loopback.ts";
import { REPLY_BUILDERS } from "./__fixtures__/replies.ts";

const { signal } = new AbortController();

describe("connecting", () => {
  // These fail before any client exists, so nothing is sent.
  it.each([
    ["openai", "OPENAI_API_KEY"],
    ["gemini", "GEMINI_API_KEY"],
    ["ai-sdk", "AI_GATEWAY_API_KEY"],
  ])("%s names its missing key", async (name, variable) => {
    useDummyCredentials("");
    await expect(getConnector(name).connect({ model: "m" })).rejects.toMatchObject({
      finding: { id: "model.key-missing", message: `${variable} is not set.` },
    });
  });

  it("names the package to install", async () => {
    await expect(loadSdk("no-such-sdk", (name) => import(name))).rejects.toThrow(
      "The no-such-sdk package is not installed. Run: npm install --save-dev no-such-sdk",
    );
  });

  it.each(CONNECTOR_NAMES)("%s refuses a client of another kind", async (name) => {
    await expect(getConnector(name).connect({ model: "m", client: {} })).rejects.toMatchObject({
      finding: { id: "model.client-invalid" },
    });
  });

  it("uses a user-supplied client, and passes parameters through", async () => {
    const server = await startServer((response) => sendJson(response, REPLY_BUILDERS["openai-chat"]!(false)));
    useDummyCredentials();
    const client = new OpenAI({ baseURL: server.url, apiKey: "own-key" });
    const send = await getConnector("openai-chat").connect({ model: "m", client });
    await send({ model: "m", messages: [], seed: 1 }, { signal });
    expect(server.requests).toMatchObject([{ headers: { authorization: "Bearer own-key" }, body: { seed: 1 } }]);
  });

  it("puts Gemini's parameters where its SDK reads them", async () => {
    const server = await startServer((response) => sendJson(response, REPLY_BUILDERS.gemini!(false)));
    const { request, send } = await connectToServer("gemini", server.url);
    await send({ ...request, seed: 1 });
    expect(server.requests[0]!.body.generationConfig).toEqual({ seed: 1 });
  });

  it("reaches an AI SDK model by name through a gateway", async () => {
    const body = { content: [{ type: "text", text: "Hi" }], finishReason: { unified: "stop" }, usage: {} };
    const server = await startServer((response) => sendJson(response, body));
    useDummyCredentials();
    vi.stubEnv("AI_GATEWAY_API_KEY", DUMMY_KEY);
    const connector = getConnector("ai-sdk");
    const send = await connector.connect({ model: "vendor/model", baseUrl: server.url });
    expect(connector.describeReply(await send({ model: "vendor/model", prompt: [] }, { signal })).text).toBe("Hi");
    expect(server.requests[0]!.headers).toMatchObject({ "ai-language-model-id": "vendor/model" });
  });

  it("returns an AI SDK model's signatures as options", () => {
    const providerMetadata = { google: { thoughtSignature: "s" } };
    const reply = {
      content: [{ type: "tool-call", toolCallId: "c", toolName: "t", input: '{"a":1}', providerMetadata }],
    };
    expect((getConnector("ai-sdk").continueRequest({ prompt: [] }, reply, []).prompt as any)[0].content).toEqual([
      {
        type: "tool-call",
        toolCallId: "c",
        toolName: "t",
        input: { a: 1 },
        providerOptions: providerMetadata,
      },
    ]);
  });
});

describe("vendor-specific errors", () => {
  it.each([
    [
      "openai-chat",
      400,
      { error: { code: "tool_use_failed", message: "Failed to call a function." } },
      "malformed-call",
    ],
    ["openai", 429, { error: { code: "insufficient_quota", message: "Quota" } }, "setup"],
    ["gemini", 400, { error: { message: "Bad key", details: [{ reason: "API_KEY_INVALID" }] } }, "setup"],
    ["bedrock", 424, { message: "Model produced invalid sequence as part of ToolUse." }, "malformed-call"],
    ["ollama", 500, { error: "error parsing tool call: raw='{'" }, "malformed-call"],
    ["ollama", 400, { error: "tiny does not support tools" }, "setup"],
  ])("%s, HTTP %i", async (name, status, body, kind) => {
    const server = await startServer((response) => sendJson(response, body, status));
    expect(await (await connectToServer(name, server.url)).getFailure()).toMatchObject({ kind });
  });

  // These SDKs look for credentials elsewhere on the first request, so their errors are made here.
  it.each([
    ["anthropic", new Error("Could not resolve authentication method. Expected one of apiKey"), "ANTHROPIC_API_KEY"],
    ["bedrock", Object.assign(new Error("None"), { name: "CredentialsProviderError" }), "AWS_PROFILE"],
    ["bedrock", new Error("Region is missing"), "AWS_REGION"],
  ])("%s names what to set", (name, error, variable) => {
    expect(getConnector(name).classifyError?.(error)).toEqual({
      kind: "setup",
      message: expect.stringContaining(variable),
    });
  });
});

describe("model capabilities", () => {
  it.each([
    ["openai", "gpt-4o", true, true],
    ["openai", "gpt-4o-2024-08-06", true, false],
    ["openai", "ft:gpt-4.1-mini-2025-04-14:org::id", true, false],
    ["openai", "gpt-5.4", false, true],
    ["openai", "gpt-6-sol", false, false],
    ["openai-chat", "o3", false, true],
    ["anthropic", "claude-haiku-4-5", false, true],
    ["anthropic", "claude-haiku-4-5-20251001", false, false],
    ["anthropic", "claude-opus-5-6", false, false],
    ["gemini", "gemini-2.5-flash", true, false],
    ["gemini", "gemini-flash-latest", false, true],
    ["bedrock", "us.amazon.nova-pro-v1:0", true, false],
    ["bedrock", "us.anthropic.claude-opus-5-6", false, false],
    ["ollama", "qwen3", true, true],
    ["ollama", "qwen3:8b", true, false],
  ])("%s %s: temperature %s, floating %s", (name, model, temperature, floating) => {
    const connector = getConnector(name);
    expect([connector.capabilities({ model }).temperature, connector.isFloatingAlias({ model })]).toEqual([
      temperature,
      floating,
    ]);
  });

  it("adapts a Chat Completions request to the model and the server", () => {
    const build = (model: string, baseUrl?: string) =>
      getConnector("openai-chat").buildRequest({
        model,
        baseUrl,
        messages: [],
        tools: [],
        maxOutputTokens: 9,
      });
    expect(build("gpt-5.6-sol")).toMatchObject({ max_completion_tokens: 9, reasoning_effort: "none" });
    expect(build("llama", "http://127.0.0.1")).toEqual({
      model: "llama",
      messages: [],
      tools: [],
      max_tokens: 9,
    });
  });
});
