// Commit 653d6ab wrote the files in .callpact for this config. Every reply in them is scripted.
import { defineToolContract } from "callpact";
import { z } from "zod";

const getWeather = defineToolContract({
  name: "get_weather",
  description: "Current weather in a city",
  input: z.object({
    city: z.string().refine((city) => city.trim() !== ""),
    unit: z.enum(["c", "f"]).optional(),
    email: z.email().meta({ sensitive: true }).optional(),
  }),
});

const call = { name: "get_weather", arguments: { city: "Oslo", email: "ada@corp.test" } };
const verdict = { name: "report_verdict", arguments: { verdict: "same", reason: "Scripted." } };
const providers = ["openai", "openai-chat", "anthropic", "gemini", "bedrock", "ollama", "ai-sdk"];

export default {
  contracts: [getWeather],
  system: "Be brief.",
  scenarios: ["scenarios"],
  models: [
    ...providers.map((provider) => ({ provider, name: provider, model: "m", baseUrl: "http://127.0.0.1:1" })),
    { name: "agent", agent: () => [call, call] },
  ],
  judge: {
    name: "judge",
    agent: () => {
      if (process.env.JUDGE_IS_OFFLINE) throw new Error("The judge is offline.");
      return [verdict];
    },
  },
};
