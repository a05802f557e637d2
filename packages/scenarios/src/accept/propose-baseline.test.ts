import { defineToolContract } from "@callpact/core";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { match, matchCalls, proposeBaseline } from "../index.ts";
import { judgeObservation } from "../running/judge-observation.ts";
import { formatExpectedSource } from "./format-source.ts";

const createCall = (name, args = {}) => ({ name, arguments: args });
async function proposeForCalls(expected, calls, options = {}) {
  const scenario = { id: "s", expect: expected };
  return proposeBaseline(scenario, await judgeObservation(scenario, { calls }, options), options);
}

describe("a new baseline", () => {
  it("keeps the matchers that still match, and updates the others", async () => {
    const previous = {
      a: match.number(10, 2),
      b: match.number(10, 2),
      c: match.text("old words"),
      gone: 1,
      tags: match.unordered([match.pattern("^x"), "y"]),
    };
    const { expect: next } = await proposeForCalls({ calls: [createCall("t", previous)], never: ["u"] }, [
      createCall("t", { a: 11, b: 50, c: "new", tags: ["z", "x1"], d: true }),
    ]);
    const pinned = {
      a: previous.a,
      b: match.number(50, 2),
      c: match.text("new"),
      tags: match.unordered(["z", match.pattern("^x")]),
      d: true,
    };
    expect(next).toEqual({ calls: [createCall("t", pinned)], never: ["u"] });
  });

  it("fills in a bare prompt, with prose as text and a default as optional", async () => {
    const input = z.object({ city: z.string(), note: z.string(), unit: z.string().default("C") });
    const contracts = [defineToolContract({ name: "t", description: "", input })];
    const note = "Please bring an umbrella today.";
    const { expect: next } = await proposeForCalls(
      undefined,
      [createCall("t", { city: "New York", note, unit: "C" })],
      {
        contracts,
      },
    );
    expect(next.calls).toEqual([
      createCall("t", { city: "New York", note: match.text(note), unit: match.optional("C") }),
    ]);
    expect((await proposeForCalls(undefined, [createCall("t", { city: 1 })], { contracts })).action).toBe("refused");
  });

  it("refuses a forbidden call, and leaves a passing scenario unchanged", async () => {
    expect((await proposeForCalls({ calls: [], never: ["wipe"] }, [createCall("wipe")])).action).toBe("refused");
    expect((await proposeForCalls({ calls: [{ name: "t" }] }, [createCall("t", { a: 1 })])).action).toBe("unchanged");
  });

  it("pins no allowed extras, unless an expected call is missing", async () => {
    const loose = { calls: [createCall("a", { n: 1 })], extraCalls: "allow" };
    expect((await proposeForCalls(loose, [createCall("x"), createCall("a", { n: 2 })])).expect.calls).toEqual([
      createCall("a", { n: 2 }),
    ]);
    expect(await proposeForCalls(loose, [createCall("b")])).toMatchObject({
      removed: ["a({ n: 1 })"],
      added: ["b({})"],
    });
  });

  it("always matches the calls that it was derived from", async () => {
    const args = fc.dictionary(fc.constantFrom("a", "b", "$match", "__proto__"), fc.jsonValue({ maxDepth: 2 }));
    const calls = fc.array(fc.record({ name: fc.constantFrom("t", "u"), arguments: args }), {
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(calls, calls, fc.constantFrom("any", "exact"), async (first, second, order) => {
        const previous = { ...(await proposeForCalls(undefined, first)).expect, order };
        const { expect: next = previous } = await proposeForCalls(previous, second);
        expect((await matchCalls(next, second)).verdict).toBe("pass");
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  it("is formatted as defineScenario source", () => {
    const args = { "a b": match.number(1, 2), c: match.oneOf([match.any(), "x"]), d: match.contains("y") };
    expect(formatExpectedSource(args)).toBe(
      '{ "a b": match.number({ value: 1, tolerance: 2 }), c: match.oneOf([match.any(), "x"]), d: match.contains(["y"]) }',
    );
  });
});
