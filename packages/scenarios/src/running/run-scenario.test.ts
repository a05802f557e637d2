import { describe, expect, it } from "vitest";
import {
  createCall,
  createReply,
  createScriptedModel,
  providers,
  refundScenario,
  shopContracts,
} from "../__fixtures__/scripted-provider.ts";
import { match, runScenario } from "../index.ts";

const contracts = shopContracts;
const expectedCall = createCall("refund", { cents: 500 });
const formatOutcome = ({ verdict, findings }) => [verdict, ...findings.map(({ id }) => id)].join(" ");
const createHttpError = (status) => Object.assign(new Error("Request failed"), { status });

describe("a provider model", () => {
  it("receives the prompt, the tools and each scripted result, and its usage is summed", async () => {
    const { model, requests } = createScriptedModel((_, index) => createReply(index < 3 ? [expectedCall] : []));
    const scenario = {
      ...refundScenario,
      expect: { calls: [expectedCall, expectedCall, expectedCall] },
      toolResults: { refund: { $sequence: ["first", { count: 2 }] } },
    };
    expect(await runScenario(scenario, { contracts, providers, model, system: "Be kind." })).toMatchObject({
      verdict: "pass",
      servedModel: "served-1",
      usage: { inputTokens: 40, outputTokens: 12 },
    });
    expect(requests[0]).toMatchObject({
      system: "Be kind.",
      temperature: 0,
      tools: [{ name: "refund" }, { name: "cancel" }],
    });
    const results = requests[3].messages.filter(({ role }) => role === "tool");
    expect(results.map(({ content }) => content[0].text)).toEqual(["first", '{"count":2}', '{"count":2}']);
  });

  it("does not pass a model that never stops, unless the scenario sets the turns to judge", async () => {
    const { model, requests } = createScriptedModel(() => createReply([expectedCall]));
    const scenario = {
      ...refundScenario,
      expect: { ...refundScenario.expect, extraCalls: "allow" },
      toolResults: { refund: "ok" },
    };
    expect(formatOutcome(await runScenario(scenario, { contracts, providers, model }))).toBe(
      "inconclusive run.turn-limit",
    );
    expect(formatOutcome(await runScenario({ ...scenario, maxTurns: 2 }, { contracts, providers, model }))).toBe(
      "pass",
    );
    expect(requests).toHaveLength(12);
  });

  it("stops at a call that has no scripted result", async () => {
    const { model } = createScriptedModel(() => createReply([createCall("cancel")]));
    const scenario = { ...refundScenario, toolResults: { refund: "ok" } };
    expect(formatOutcome(await runScenario(scenario, { contracts, providers, model }))).toBe(
      "fail match.missing-call match.extra-call run.no-tool-result",
    );
  });

  it.each([
    [429, "error model.request-failed", 3],
    [401, "error model.refused-access", 1],
  ])("reports HTTP %i as %s, after %i of 3 requests", async (status, expected, requestCount) => {
    const { model, requests } = createScriptedModel(() => Promise.reject(createHttpError(status)));
    const result = await runScenario(refundScenario, {
      contracts,
      providers,
      model,
      repeat: 3,
      concurrency: 1,
    });
    expect([formatOutcome(result), requests.length]).toEqual([expected, requestCount]);
  });

  it("ends in an error after timeoutMs, even if the client ignores its signal", async () => {
    const { model } = createScriptedModel(() => new Promise(() => {}));
    const { verdict, findings } = await runScenario(refundScenario, {
      contracts,
      providers,
      model,
      timeoutMs: 20,
    });
    expect([verdict, findings[0].message]).toEqual(["error", "There was no reply within 0.02 s."]);
  });

  it("gets a warning when its name is a floating alias", async () => {
    const { model } = createScriptedModel(() => createReply([expectedCall]), "latest");
    expect(formatOutcome(await runScenario(refundScenario, { contracts, providers, model }))).toBe(
      "pass model.floating-alias",
    );
  });

  it.each([
    [{ provider: "scriptd" }, 'Did you mean "scripted"?'],
    [{ baseUrl: "localhost:1" }, "must start with http"],
    [{ strict: true }, "has no strict mode"],
    [{ parameters: { model: "other" } }, "parameters.model would replace"],
  ])("is rejected with %j, before any request", async (settings, message) => {
    const { model, requests } = createScriptedModel(() => createReply([]));
    const options = { contracts, providers, model: { ...model, ...settings } };
    await expect(runScenario(refundScenario, options)).rejects.toThrow(message);
    expect(requests).toEqual([]);
  });
});

describe("an agent", () => {
  it.each([
    [() => [expectedCall], "pass"],
    [() => createReply([expectedCall]), "pass"],
    [() => "I cannot.", "fail match.missing-call"],
    [() => undefined, "error run.unreadable-reply"],
    [() => Promise.reject(new Error("down")), "error model.request-failed"],
  ])("is judged by what it returns (%#)", async (model, expected) => {
    expect(formatOutcome(await runScenario(refundScenario, { contracts, providers, model }))).toBe(expected);
  });

  it("gets a pass rate with its interval, within the concurrency limit", async () => {
    let [started, running, maxRunning] = [0, 0, 0];
    const model = async () => {
      const turn = started++;
      maxRunning = Math.max(maxRunning, ++running);
      await new Promise(setImmediate);
      running--;
      return turn % 5 === 0 ? [] : [expectedCall];
    };
    const result = await runScenario(refundScenario, {
      contracts,
      model,
      repeat: 10,
      minPassRate: 0.8,
      concurrency: 3,
    });
    expect(result).toMatchObject({
      verdict: "pass",
      flaky: true,
      passRate: { passed: 8, rate: 0.8, interval: [0.4902, 0.9433] },
    });
    expect(maxRunning).toBe(3);
    expect((await runScenario(refundScenario, { contracts, model, repeat: 10 })).verdict).toBe("fail");
    expect((await runScenario(refundScenario, { contracts, model: () => [], minPassRate: 0 })).verdict).toBe("fail");
  });

  it("does not pass the tool that a misspelt never was meant to forbid", async () => {
    const scenario = {
      ...refundScenario,
      expect: { ...refundScenario.expect, extraCalls: "allow", never: ["cancell"] },
    };
    const run = async (...actualCalls) =>
      formatOutcome(await runScenario(scenario, { contracts, model: () => actualCalls }));
    expect(await run(expectedCall, createCall("cancel"))).toBe("inconclusive scenario.never-unknown");
    expect(await run(expectedCall, expectedCall)).toBe("pass");
  });

  it("does not treat the matcher of a sensitive argument as a secret", async () => {
    const calls = [
      createCall("refund", { email: match.contains("@corp") }),
      createCall("refund", { email: match.any() }),
    ];
    const { findings, text } = await runScenario(
      { ...refundScenario, expect: { calls } },
      { contracts, model: () => "The box contains a mug.", redaction: { paths: ["email"] } },
    );
    expect(findings.map(({ expected }) => expected)).toEqual([
      "refund({ email: [REDACTED] })",
      "refund({ email: any value })",
    ]);
    expect(text).toBe("The box contains a mug.");
  });

  it("keeps sensitive values out of the result, the expected ones too", async () => {
    const scenario = {
      ...refundScenario,
      expect: {
        calls: [
          createCall("refund", { cents: 500, email: "ada@corp.test" }),
          createCall("refund", { email: "bo@corp.test" }),
        ],
      },
    };
    const model = () => [createCall("refund", { cents: 500, email: "eve@corp.test" })];
    const result = await runScenario(scenario, { contracts, model, redaction: { paths: ["email"] } });
    expect(formatOutcome(result)).toBe("fail match.wrong-value match.missing-call");
    expect(JSON.stringify(result)).not.toContain("@corp.test");
  });
});
