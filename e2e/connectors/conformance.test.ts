import { readCalls } from "@callpact/core";
import { LLMock } from "@copilotkit/aimock";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { providers } from "../../packages/callpact/src/providers.ts";
import { isCorpusMissing, readCorpusJson } from "../../test-support/corpus.ts";
import { CONNECTOR_NAMES, connectToServer, DUMMY_KEY, sendJson, startServer } from "./__fixtures__/loopback.ts";
import { REPLY_BUILDERS, SIGNATURE } from "./__fixtures__/replies.ts";

const readReply = (reply: unknown) => readCalls(reply, { providers });
const createResults = (reply: unknown) =>
  readReply(reply).calls.map((call) => ({
    call,
    content: [{ type: "text", text: "Sunny" } as const],
    value: "Sunny",
    isError: false,
  }));

const aimock = new LLMock({ host: "127.0.0.1", port: 0 });
beforeAll(async () => {
  aimock.addFixtures([
    {
      match: { predicate: ({ messages }) => messages.some(({ role }) => role === "tool") },
      response: { content: "It is sunny." },
    },
    {
      match: { toolName: "get_weather" },
      response: { toolCalls: [{ name: "get_weather", arguments: '{"city":"Oslo"}' }] },
    },
  ]);
  await aimock.start();
});
afterAll(() => aimock.stop());

describe.each(CONNECTOR_NAMES)("the %s connector", (name) => {
  const reply = REPLY_BUILDERS[name]!;

  it("completes a two-turn conversation with aimock", async () => {
    const { connector, request, send } = await connectToServer(name, aimock.url);
    const first = await send();
    expect(readReply(first).calls).toMatchObject([{ name: "get_weather", arguments: { city: "Oslo" } }]);
    const second = await send(connector.continueRequest(request, first, createResults(first)));
    expect(readReply(second)).toMatchObject({ calls: [], findings: [], ends: [{ reason: "complete" }] });
    expect(connector.describeReply(second).text).toBe("It is sunny.");
  });

  it("sends the exported tools, and returns reasoning state unchanged", async () => {
    const server = await startServer((response) => sendJson(response, reply(false)));
    const { connector, tools, request, send } = await connectToServer(name, server.url);
    const before = JSON.stringify(request);
    const first = await send();
    expect(connector.describeReply(first)).toEqual({
      text: "Checking.",
      usage: { inputTokens: 10, outputTokens: 5 },
      servedModel: "served-1",
    });
    expect(JSON.stringify([request, first])).not.toContain(DUMMY_KEY);

    await send(connector.continueRequest(request, JSON.parse(JSON.stringify(first)), createResults(first)));
    const [sent, resent] = server.requests.map(({ body }) => body);
    const wire = sent.toolConfig?.tools ?? sent.tools[0].functionDeclarations ?? sent.tools;
    // The AI SDK's model wraps the schema for its vendor, and has no place for this vendor's state.
    const wrapped = name === "ai-sdk";
    expect(wrapped ? wire[0].function.parameters : wire).toEqual(wrapped ? tools[0]!.inputSchema : tools);
    expect(JSON.stringify(resent).includes(SIGNATURE)).toBe(!wrapped);
    expect(JSON.stringify(sent)).toContain("Be brief.");
    expect(JSON.stringify(sent)).not.toMatch(/temperature|"required"\}|"any"/);
    expect(JSON.stringify(resent)).toContain("Sunny");
    expect(JSON.stringify(request)).toBe(before);
  });

  it("reports a token limit", async () => {
    const server = await startServer((response) => sendJson(response, reply(true)));
    const { send } = await connectToServer(name, server.url);
    expect(readReply(await send()).ends).toMatchObject([{ reason: "token-limit" }]);
  });

  it.each([
    [401, "setup"],
    [400, "rejected"],
    [429, "rate-limit"],
    [503, "unavailable"],
  ])("classifies HTTP %i as %s", async (status, kind) => {
    const body = { error: name === "ollama" ? "No." : { message: "No." }, message: "No." };
    const server = await startServer((response) => sendJson(response, body, status));
    const { getFailure } = await connectToServer(name, server.url);
    expect(await getFailure()).toEqual({ kind, message: expect.stringContaining("No.") });
    // Ollama's SDK is the one that never retries.
    expect(server.requests).toHaveLength(status < 429 || name === "ollama" ? 1 : 3);
  });

  it("classifies a connection that closes mid-response as unavailable", async () => {
    const server = await startServer((response) => {
      response.writeHead(200, { "content-type": "application/json" });
      response.write(JSON.stringify(reply(false)).slice(0, 60), () => response.destroy());
    });
    expect(await (await connectToServer(name, server.url)).getFailure()).toMatchObject({
      kind: "unavailable",
    });
  });

  it("aborts a pending request when its signal fires", async () => {
    const controller = new AbortController();
    const server = await startServer(() => controller.abort());
    const { request, send } = await connectToServer(name, server.url);
    await expect(send(request, controller.signal)).rejects.toThrow(/abort/i);
    expect(server.requests).toHaveLength(1);
  });

  it.skipIf(isCorpusMissing || name === "ai-sdk")("reads the corpus's recorded replies through the SDK", async () => {
    const format = name === "openai" ? "openai-responses" : name;
    const cases = readCorpusJson("traces", "expected.json")
      .filter((entry: any) => entry.file.startsWith(`${format}/response`))
      // Gemini's Interactions API is another endpoint.
      .filter((entry: any) => !readCorpusJson("traces", entry.file).steps);
    let body: unknown;
    const server = await startServer((response) => sendJson(response, body));
    const { connector, request, send } = await connectToServer(name, server.url);
    expect(cases.length).toBeGreaterThan(2);
    for (const { file, calls } of cases) {
      body = readCorpusJson("traces", file);
      const received = await send();
      const found = readReply(received).calls.map((call) => ({
        name: call.name,
        arguments: call.arguments,
      }));
      expect({ file, found }).toEqual({
        file,
        found: calls.map((call: any) => ({ name: call.name, arguments: call.arguments })),
      });
      if (found.length > 0) await send(connector.continueRequest(request, received, createResults(received)));
    }
  });
});
