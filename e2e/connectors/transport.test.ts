import { createOpenAI } from "@ai-sdk/openai";
import { parseRetryAfter } from "@callpact/core/provider";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { runScenario } from "../../packages/callpact/src/scenarios.ts";
import {
  CONNECTOR_NAMES,
  connectToServer,
  DUMMY_KEY,
  getConnector,
  sendJson,
  startServer,
  useDummyCredentials,
  WEATHER_CONTRACT,
  WEATHER_SCENARIO,
} from "./__fixtures__/loopback.ts";
import { REPLY_BUILDERS } from "./__fixtures__/replies.ts";

function runWeatherScenario(provider, baseUrl) {
  useDummyCredentials();
  const client = provider === "ai-sdk" ? createOpenAI({ baseURL: baseUrl, apiKey: DUMMY_KEY }).chat("m") : undefined;
  return runScenario(WEATHER_SCENARIO, {
    contracts: [WEATHER_CONTRACT],
    model: { provider, model: "m", baseUrl, client },
  });
}

describe("timeouts", () => {
  it("disables fetch's header timeout on every connector, but not for other requests", async () => {
    // Loads undici, which installs the global dispatcher. Its 300 s timeout becomes 1 ms for this test.
    await new Response("").text();
    const key = Symbol.for("undici.globalDispatcher.2");
    const dispatcher = globalThis[key];
    globalThis[key] = new dispatcher.constructor({ headersTimeout: 1 });
    onTestFinished(() => void (globalThis[key] = dispatcher));

    const pendingReplies = [];
    const servers = await Promise.all(
      CONNECTOR_NAMES.map((name) =>
        startServer((response) => pendingReplies.push(() => sendJson(response, REPLY_BUILDERS[name](false)))),
      ),
    );
    const results = Promise.all(CONNECTOR_NAMES.map((name, index) => runWeatherScenario(name, servers[index].url)));
    await vi.waitUntil(() => pendingReplies.length >= CONNECTOR_NAMES.length, { timeout: 100_000 });
    // This request starts last, so the connectors' requests would have timed out before it does.
    const unresponsive = await startServer(() => {});
    await expect(fetch(unresponsive.url, { method: "POST", body: "{}" })).rejects.toMatchObject({
      cause: { code: "UND_ERR_HEADERS_TIMEOUT" },
    });
    for (const sendReply of pendingReplies) sendReply();
    expect((await results).map(({ verdict }) => verdict)).toEqual(CONNECTOR_NAMES.map(() => "pass"));
    expect(servers.map(({ requests }) => requests.length)).toEqual(CONNECTOR_NAMES.map(() => 1));
  });

  it.each(["openai", "openai-chat", "anthropic"])("%s sets an SDK timeout above any --timeout", async (name) => {
    const server = await startServer((response) => sendJson(response, REPLY_BUILDERS[name](false)));
    await runWeatherScenario(name, server.url);
    expect(Number(server.requests[0].headers["x-stainless-timeout"])).toBeGreaterThan(86_400);
  });

  it("keeps the timeout of a user-supplied client", async () => {
    const server = await startServer((response) => sendJson(response, {}));
    const client = new OpenAI({ baseURL: server.url, apiKey: DUMMY_KEY, timeout: 90_000 });
    const send = await getConnector("openai").connect({ model: "m", client });
    await send({ model: "m" }, { signal: new AbortController().signal });
    expect(server.requests[0].headers["x-stainless-timeout"]).toBe("90");
  });
});

describe("Retry-After", () => {
  const sendRateLimit = (response, headers, details = []) =>
    response
      .writeHead(429, { "content-type": "application/json", ...headers })
      .end(JSON.stringify({ error: { message: "Slow down.", details } }));

  it.each([
    ["gemini", { "retry-after": "7" }, [], 7000],
    ["gemini", {}, [{ retryDelay: "8s" }], 8000],
    ["ai-sdk", { "retry-after": "7" }, [], 7000],
  ])("%s waits as long as %j %j says", async (name, headers, details, expectedDelayMs) => {
    const sleep = vi.spyOn(process.getBuiltinModule("node:timers/promises"), "setTimeout").mockResolvedValue();
    onTestFinished(() => sleep.mockRestore());
    const server = await startServer((response, requestIndex) =>
      requestIndex === 0 ? sendRateLimit(response, headers, details) : sendJson(response, REPLY_BUILDERS[name](false)),
    );
    expect((await runWeatherScenario(name, server.url)).verdict).toBe("pass");
    expect(sleep.mock.calls.map(([delayMs]) => delayMs)).toEqual([expectedDelayMs]);
  });

  it.each(["gemini", "ai-sdk"])("%s reports a rate limit whose delay exceeds the timeout", async (name) => {
    const server = await startServer((response) => sendRateLimit(response, { "retry-after": "3600" }));
    expect((await runWeatherScenario(name, server.url)).findings[0].message).toContain("Slow down.");
    expect(server.requests).toHaveLength(1);
  });

  it("is read as milliseconds, seconds or a date", () => {
    vi.setSystemTime("2030-01-01T00:00:00Z");
    onTestFinished(() => void vi.useRealTimers());
    const headers = [
      { "retry-after-ms": "5", "retry-after": "9" },
      { "retry-after": "1.5" },
      { "retry-after": "Tue, 01 Jan 2030 00:00:04 GMT" },
      { "retry-after": "soon" },
      {},
    ];
    expect(headers.map((init) => parseRetryAfter(new Headers(init)))).toEqual([5, 1500, 4000, undefined, undefined]);
  });
});

it.each(CONNECTOR_NAMES)("%s names the cause of a failed fetch", async (name) => {
  const server = await startServer((response) => response.destroy());
  const { getFailure } = await connectToServer(name, server.url);
  expect((await getFailure()).message).toContain("other side closed");
});
