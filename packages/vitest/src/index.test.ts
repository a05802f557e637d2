import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { describeCaptures, describeScenarios } from "./index.ts";

const greetContract = defineToolContract({
  name: "greet",
  description: "",
  input: z.object({ name: z.string() }),
});
const createCall = (name: unknown) => ({ name: "greet", arguments: { name } });

describe("toSatisfyContract", () => {
  it("takes a call or bare arguments", () => {
    expect(createCall("Ada")).toSatisfyContract([greetContract]);
    expect({ name: "Ada" }).toSatisfyContract(greetContract);
    expect(createCall(1)).not.toSatisfyContract(greetContract);
  });

  it("reports the tool, the path and the issue code", () => {
    expect(() => expect(createCall(1)).toSatisfyContract(greetContract)).toThrow(
      /greet:\n {2}name: .*\[schema\.invalid-type\]/,
    );
  });
});

describe("toMatchCalls", () => {
  it("takes an expectation or only its calls", async () => {
    await expect([createCall("Ada")]).toMatchCalls([createCall("Ada")]);
    await expect([createCall("Ada")]).not.toMatchCalls({ calls: [createCall("Bo")] });
  });
});

describe("the suites", () => {
  describeCaptures({ root: "__fixtures__" });
  describeScenarios({
    root: "__fixtures__",
    models: [{ name: "scripted", agent: () => [createCall("Ada")] }],
    scenarios: [{ id: "greets", prompt: "Greet Ada.", expect: { calls: [createCall("Ada")] } }],
  });

  it("define a test for each call and scenario", ({ task }) => {
    const testNames = task.suite.tasks.flatMap((suite) => suite.tasks?.map(({ name }) => name) ?? []);
    expect(testNames).toEqual(["calls.jsonl:1 greet", "calls.jsonl:2 greet", "greets on scripted"]);
  });
});
