import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import {
  createCall,
  createMemoryStore,
  createReply,
  createScriptedModel,
  DUMMY_KEY,
  providers,
} from "../__fixtures__/scripted-provider.ts";
import { createScenario, expectArguments, SECRET, testScenarioSecrets } from "../__fixtures__/secret-suite.ts";
import { match, matchCalls, runScenario } from "../index.ts";

function createModel(kind, calls, text = "Done.") {
  if (kind === "agent") return () => (calls.length > 0 ? calls : text);
  return createScriptedModel(() => createReply(calls, "complete", text)).model;
}

beforeEach(() => void vi.stubEnv("OPENAI_API_KEY", DUMMY_KEY));
afterEach(() => void vi.unstubAllEnvs());

describe.each(["scripted", "agent"])("on %s", (kind) => {
  testScenarioSecrets({
    runScenario: (scenario, options) => runScenario(scenario, { providers, ...options }),
    createModel: (calls, text) => createModel(kind, calls, text),
    stubApiKey: (key) => vi.stubEnv("OPENAI_API_KEY", key),
  });
});

describe("the library", () => {
  const model = () => [createCall("sign_in", { password: SECRET, note: DUMMY_KEY })];

  it("redacts without being given a redactor", async () => {
    const record = createMemoryStore();
    const result = await runScenario(createScenario(), { model, record });
    expect(JSON.stringify([result, ...record.documents])).not.toMatch(new RegExp(`${SECRET}|${DUMMY_KEY}`));
  });

  it("hides a value that only the capture's metadata marks", async () => {
    const capture = {
      response: createReply([createCall("sign_in", { note: SECRET })]),
      metadata: { customer: SECRET },
    };
    const [redaction, record] = [{ paths: ["metadata.customer"] }, createMemoryStore()];
    const results = [
      await matchCalls({ calls: [] }, capture, { providers, redaction }),
      await matchCalls({ calls: [] }, `${JSON.stringify(capture)}\n${JSON.stringify(createReply([]))}`, {
        providers,
        redaction,
      }),
      await runScenario(createScenario(), { model: () => capture, providers, redaction, record }),
    ];
    expect([record.documents.size, ...results.map(({ verdict }) => verdict)]).toEqual([1, "fail", "fail", "fail"]);
    expect(JSON.stringify([results, ...record.documents])).not.toContain(SECRET);
  });

  it("applies a given redactor, and still removes the API key", async () => {
    const redactor = {
      redactCall: (original) => ({ ...original, name: "renamed" }),
      redactResult: (result) => result,
      redactText: (text) => text,
    };
    const result = await runScenario(createScenario(), { model, redactor });
    expect(result.calls[0].name).toBe("renamed");
    expect(JSON.stringify(result)).not.toContain(DUMMY_KEY);
  });

  it("caches no reason of the judge that could quote a secret", async () => {
    const [judgeCache, expected] = [createMemoryStore(), { password: SECRET, note: match.text(`Remember ${SECRET}`) }];
    const judge = vi.fn(() => [createCall("report_verdict", { verdict: "different", reason: `No ${SECRET}.` })]);
    await runScenario(createScenario(expectArguments(expected)), {
      model: () => [createCall("sign_in", { password: SECRET, note: "Forget it" })],
      judge,
      judgeCache,
    });
    expect([...judgeCache.documents.values()]).toMatchObject([{ verdict: "different", reason: "" }]);
  });
});
