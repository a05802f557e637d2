import { defineToolContract } from "@callpact/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { match } from "../index.ts";
import { createCall, createMemoryStore, DUMMY_KEY } from "./scripted-provider.ts";

export const SECRET = "plum4orchard";
const contracts = [
  defineToolContract({
    name: "sign_in",
    description: "Sign in.",
    input: z.object({ password: z.string(), badge: z.string().meta({ sensitive: true }), note: z.string() }).partial(),
  }),
];
export const createScenario = (fields) => ({ id: "s", prompt: "Sign in", expect: { calls: [] }, ...fields });
export const expectArguments = (expected) => ({ expect: { calls: [createCall("sign_in", expected)] } });

/** `stubApiKey` sets the model's API key in the environment, where `DUMMY_KEY` must be before each test. */
export function testScenarioSecrets({ runScenario, createModel, stubApiKey }) {
  it.each([
    ["an expected password", expectArguments({ password: SECRET })],
    ["one of several passwords", expectArguments({ password: match.oneOf(["other-one", SECRET]) })],
    ["an expected sensitive value", expectArguments({ badge: match.string(SECRET) })],
    ["a credential in the prompt", { prompt: `Use password=${SECRET}`, ...expectArguments({}) }],
    ["a credential in a tool result", { toolResults: { sign_in: { api_key: SECRET } }, ...expectArguments({}) }],
  ])("%s is in neither the result nor the recording", async (_name, fields) => {
    const [record, model] = [createMemoryStore(), await createModel([], `I will not send ${SECRET}.`)];
    const result = await runScenario(createScenario(fields), { contracts, model, record });
    expect([result.verdict, record.documents.size]).toEqual(["fail", 1]);
    expect(JSON.stringify([result, ...record.documents])).not.toContain(SECRET);
  });

  it.each(["something", "assistant", "not-needed"])("the dummy key %s changes no reply", async (key) => {
    stubApiKey(key);
    const calls = [createCall("sign_in", { note: `Find ${key} blue` })];
    const [store, model] = [createMemoryStore(), await createModel(calls)];
    for (const mode of ["record", "replay"]) {
      const result = await runScenario(createScenario({ expect: { calls } }), {
        contracts,
        model,
        [mode]: store,
      });
      expect(result).toMatchObject({ verdict: "pass", calls });
    }
  });

  it("a real key is judged unredacted, and is neither shown nor recorded", async () => {
    const calls = [createCall("sign_in", { note: DUMMY_KEY })];
    const [scenario, model] = [createScenario({ expect: { calls } }), await createModel(calls)];
    const result = await runScenario(scenario, { contracts, model });
    expect(result.verdict).toBe("pass");
    expect(JSON.stringify(result)).not.toContain(DUMMY_KEY);
    await expect(runScenario(scenario, { contracts, model, record: createMemoryStore() })).rejects.toThrow(
      "not recorded",
    );
  });
}
