import { defineToolContract } from "@callpact/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { match } from "../index.ts";
import { createCall, createMemoryStore } from "./scripted-provider.ts";

const markSensitive = (schema) => schema.meta({ sensitive: true }).optional();
export const contracts = [
  defineToolContract({
    name: "enrol",
    description: "Enrol a patient.",
    input: z.object({
      email: markSensitive(z.email()),
      pin: markSensitive(z.number()),
      smoker: markSensitive(z.boolean()),
      note: markSensitive(z.string()),
      password: z.string().optional(),
      ward: z.string().optional(),
    }),
  }),
];

/**
 * Returns a function that records a scenario that expects `expectedArguments`, on a model that sends
 * `actualArguments`. Both are lists.
 */
export function createRecorder(runScenario, createModel) {
  return async (
    expectedArguments,
    actualArguments,
    { replyText = "Done.", prompt = "Enrol them", ...overrides } = {},
  ) => {
    const toCalls = (list) => list.map((args) => createCall("enrol", args));
    const model = await createModel(toCalls(actualArguments), replyText);
    const store = createMemoryStore();
    const run = (expected, mode) =>
      runScenario(
        { id: "enrol", prompt, expect: { calls: toCalls(expected) } },
        { contracts, model, ...overrides, [mode]: store },
      );
    const live = await run(expectedArguments, "record").catch((error) => ({ verdict: error.finding.id }));
    const replay = async (expected = expectedArguments) => (await run(expected, "replay")).verdict;
    return { verdict: live.verdict, replay, text: JSON.stringify([...store.documents.values()]) };
  };
}

export function testRecordedPlaceholders(recordScenario) {
  const any = match.any();

  it("holds no marked value or password, whatever its type or length", async () => {
    const actualArguments = {
      email: "eve@corp.test",
      pin: 4719,
      smoker: true,
      note: "ibs",
      password: "tulip",
    };
    const expectedArguments = { email: any, pin: any, smoker: any, note: any, password: any };
    const { verdict, replay, text } = await recordScenario([expectedArguments], [actualArguments], {
      replyText: "Use eve@corp.test, tulip.",
    });
    expect([verdict, await replay()]).toEqual(["pass", "pass"]);
    expect(text).not.toMatch(/eve@|:4719|smoker\\?":true|ibs|tulip/);
  });

  it("keeps what the scenario holds where the verdict needs it, and nothing else", async () => {
    const expectedArguments = [
      { email: match.pattern("@corp"), pin: 12, note: any },
      { pin: 34, smoker: true },
      { pin: 56, smoker: true },
    ];
    const actualArguments = [
      { email: "ada@corp.test", pin: 12, note: "has asthma" },
      expectedArguments[2],
      expectedArguments[1],
    ];
    const { verdict, replay, text } = await recordScenario(expectedArguments, actualArguments, {
      prompt: "Enrol Ada@corp.test",
      replyText: "has asthma",
    });
    expect([verdict, await replay()]).toEqual(["pass", "pass"]);
    expect(text).not.toContain("asthma");
  });

  it.each([
    [{ email: match.pattern("@corp") }, { email: "eve@corp.test" }],
    [{ pin: match.number({ min: 4000 }) }, { pin: 4719 }],
    [{ password: "tulip-field" }, { password: "tulip-field" }],
  ])("is refused when the verdict needs any other value (%#)", async (expectedArguments, actualArguments) => {
    expect(await recordScenario([expectedArguments], [actualArguments])).toMatchObject({
      verdict: "record.needs-redacted-value",
      text: "[]",
    });
  });
}
