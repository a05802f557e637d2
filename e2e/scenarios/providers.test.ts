import { createOpenAI } from "@ai-sdk/openai";
import { expect, it } from "vitest";
import { defineScenario, runScenario } from "../../packages/callpact/src/scenarios.ts";
import {
  CONNECTOR_NAMES,
  DUMMY_KEY,
  useDummyCredentials,
  WEATHER_CONTRACT,
} from "../connectors/__fixtures__/loopback.ts";
import { REPLY_BUILDERS, SIGNATURE } from "../connectors/__fixtures__/replies.ts";
import { createCall, createMemoryStore, startModelServer } from "./__fixtures__/shop.ts";

const weatherCall = createCall("get_weather", { city: "Oslo" });
const scenario = defineScenario({
  id: "twice",
  prompt: "Weather in Oslo?",
  expect: { calls: [weatherCall, weatherCall] },
  toolResults: { get_weather: { degrees: 4 } },
  maxTurns: 2,
});

it.each(CONNECTOR_NAMES)("%s runs two turns, replays them, and reports a token limit", async (provider) => {
  useDummyCredentials();
  const server = await startModelServer((_, requestIndex) => REPLY_BUILDERS[provider](requestIndex >= 2));
  const client = provider === "ai-sdk" ? createOpenAI({ baseURL: server.url, apiKey: DUMMY_KEY }).chat("m") : undefined;
  const model = { provider, model: "m", baseUrl: server.url, client };
  const [store, contracts] = [createMemoryStore(), [WEATHER_CONTRACT]];

  const live = await runScenario(scenario, { contracts, model, record: store });
  expect(live).toMatchObject({ verdict: "pass", usage: { inputTokens: 20, outputTokens: 10 } });
  expect(JSON.stringify(server.requests[1].body)).toContain(client ? "degrees" : SIGNATURE);
  expect(JSON.stringify([...store.documents])).not.toContain(DUMMY_KEY);
  const replayed = await runScenario(scenario, { contracts, model: { provider, model: "m" }, replay: store });
  expect(replayed).toMatchObject({ verdict: "pass", calls: live.calls });

  const truncatedResult = await runScenario(scenario, { contracts, model });
  expect([truncatedResult.verdict, truncatedResult.findings[0].id]).toEqual(["error", "run.unfinished-reply"]);
});
