import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { createOpenAI } from "@ai-sdk/openai";
import { classifyModelError } from "@callpact/core/internal";
import { defineToolContract, exportTools } from "@callpact/core";
import type { JsonObject } from "@callpact/utils";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";
import { providers } from "../../../packages/callpact/src/providers.ts";

export const DUMMY_KEY = "dummy-key-for-tests";

export const getConnector = (name: string) =>
  providers.flatMap((provider) => provider.connectors ?? []).find((connector) => connector.name === name)!;

export const CONNECTOR_NAMES = providers.flatMap((provider) => provider.connectors ?? []).map(({ name }) => name);

/** Removes the machine's own settings, so that no SDK can find a real key or host. */
export function useDummyCredentials(key = DUMMY_KEY): void {
  for (const name of Object.keys(process.env)) {
    if (/^(?:OPENAI|ANTHROPIC|GOOGLE|GEMINI|AWS|OLLAMA|AI_GATEWAY|VERCEL)_/.test(name)) vi.stubEnv(name, undefined);
  }
  const keys = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"];
  for (const name of keys) vi.stubEnv(name, key);
  vi.stubEnv("AWS_REGION", "us-east-1");
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
  for (const name of ["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"]) vi.stubEnv(name, "no-such-file");
}

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
  const headers = { "content-type": "application/json", "retry-after-ms": "1", "x-private": DUMMY_KEY };
  response.writeHead(status, headers).end(JSON.stringify(body));
}

/** Starts a loopback server for the current test. `respond` also receives the request's index. */
export async function startServer(respond: (response: ServerResponse, requestIndex: number) => void) {
  const requests: { url: string; headers: object; body: any }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      requests.push({ url: request.url ?? "", headers: request.headers, body: JSON.parse(body) });
      respond(response, requests.length - 1);
    });
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

export const WEATHER_CONTRACT = defineToolContract({
  name: "get_weather",
  description: "Current weather in a city",
  input: z.object({ city: z.string(), unit: z.enum(["c", "f"]).optional() }),
});

export const WEATHER_SCENARIO = {
  version: 1,
  id: "weather",
  messages: [{ role: "user", content: "Weather in Oslo?" }],
  expect: { calls: [{ name: "get_weather", arguments: { city: "Oslo" } }] },
};

/** A connector's real SDK, pointed at a loopback server, and a first request for it. */
export async function connectToServer(name: string, origin: string) {
  useDummyCredentials();
  const connector = getConnector(name);
  const baseUrl = origin + ({ gemini: "/v1beta", bedrock: "", ollama: "" }[name] ?? "/v1");
  const model = { model: "test-model", baseUrl };
  const client = name === "ai-sdk" ? createOpenAI({ baseURL: baseUrl, apiKey: DUMMY_KEY }).chat("test-model") : undefined;
  const tools = exportTools([WEATHER_CONTRACT], { target: connector.target, providers }) as JsonObject[];
  const messages = [{ role: "user", content: "Weather in Oslo?" }] as const;
  const request = connector.buildRequest({ ...model, system: "Be brief.", messages, tools });
  const connected = await connector.connect({ ...model, client });
  const send = (body = request, signal = new AbortController().signal) => connected(body, { signal });
  const getFailure = () =>
    send().then(
      () => undefined,
      (error) => connector.classifyError?.(error) ?? classifyModelError(error),
    );
  return { connector, tools, request, send, getFailure };
}
