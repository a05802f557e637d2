import { defineToolContract } from "@callpact/core";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { match, matchCalls } from "../index.ts";

const createCall = (name, args = {}) => ({ name, arguments: args });
const getFindingIds = ({ findings }) => findings.map(({ id }) => id.replace("match.", ""));
const contracts = [
  defineToolContract({
    name: "log",
    description: "",
    input: z.object({
      ml: z.number().max(1000),
      unit: z.string().default("ml"),
      note: z.string().optional(),
      cup: z.object({ size: z.string(), lid: z.boolean().default(false) }).optional(),
    }),
  }),
];

describe("selection", () => {
  it("counts identical calls one by one", async () => {
    const calls = [createCall("count", { bin: "A1" }), createCall("count", { bin: "A1" })];
    expect((await matchCalls({ calls }, calls)).verdict).toBe("pass");
    expect(getFindingIds(await matchCalls({ calls }, calls.slice(1)))).toEqual(["missing-call"]);
    expect(getFindingIds(await matchCalls({ calls: calls.slice(1) }, calls))).toEqual(["extra-call"]);
  });

  it("does not let a loose expectation take the call that a strict one needs", async () => {
    const calls = [createCall("t", { a: match.any() }), createCall("t", { a: 1 })];
    expect((await matchCalls({ calls }, [createCall("t", { a: 1 }), createCall("t", { a: 2 })])).verdict).toBe("pass");
  });

  it("prefers a pairing that leaves no text undecided", async () => {
    const calls = [createCall("t", { a: match.text("x") }), createCall("t", { a: match.text("y") })];
    expect((await matchCalls({ calls }, [createCall("t", { a: "y" }), createCall("t", { a: "x" })])).verdict).toBe(
      "pass",
    );
  });

  it("checks order, with gaps only where extra calls are allowed", async () => {
    const exact = { calls: [createCall("a"), createCall("b")], order: "exact" };
    expect(getFindingIds(await matchCalls(exact, [createCall("b"), createCall("a")]))).toEqual(["wrong-order"]);
    const withGaps = [createCall("b"), createCall("a"), createCall("c"), createCall("b")];
    expect((await matchCalls(exact, withGaps)).verdict).toBe("fail");
    expect((await matchCalls({ ...exact, extraCalls: "allow" }, withGaps)).verdict).toBe("pass");
  });

  it("fails any call when none is expected, and a forbidden one even among allowed extras", async () => {
    expect((await matchCalls({ calls: [] }, [])).verdict).toBe("pass");
    expect(getFindingIds(await matchCalls({ calls: [] }, [createCall("a")]))).toEqual(["extra-call"]);
    const guarded = { calls: [], extraCalls: "allow", never: ["wipe"] };
    expect(
      getFindingIds(await matchCalls(guarded, [createCall("a"), createCall("app__wipe")], { namePrefix: "app__" })),
    ).toEqual(["forbidden-call"]);
  });

  it.each([[undefined], [{ hello: 1 }], ["{"]])("does not treat %j as a reply with no calls", async (calls) => {
    expect((await matchCalls({ calls: [] }, calls)).verdict).toBe("fail");
  });

  it("ranks fail above inconclusive", async () => {
    const calls = [createCall("t", { a: match.text("x"), n: 1 })];
    const result = await matchCalls({ calls }, [createCall("t", { a: "y", n: 2 })]);
    expect([result.verdict, getFindingIds(result)]).toEqual(["fail", ["wrong-value", "undecided"]]);
  });
});

describe("arguments", () => {
  const judge = (expected, actual, callOptions = {}, options = {}) =>
    matchCalls({ calls: [{ ...createCall("log", expected), ...callOptions }] }, [createCall("log", actual)], {
      contracts,
      ...options,
    });

  it("allows an unexpected argument only at its default, or with extraArguments: allow", async () => {
    const cup = { size: "s" };
    expect((await judge({ ml: 1, cup }, { ml: 1, unit: "ml", cup: { ...cup, lid: false } })).verdict).toBe("pass");
    expect(getFindingIds(await judge({ ml: 1, cup }, { ml: 1, unit: "l", cup: { ...cup, lid: true } }))).toEqual([
      "extra-argument",
      "extra-argument",
    ]);
    expect((await judge({ ml: 1 }, { ml: 1, unit: "l" }, { extraArguments: "allow" })).verdict).toBe("pass");
  });

  it("suggests optional when a missing argument's default would match", async () => {
    const { findings } = await judge({ ml: 1, unit: "ml" }, { ml: 1 });
    expect(findings).toMatchObject([{ id: "match.missing-argument", suggestion: expect.stringContaining("optional") }]);
  });

  it("explains a difference in Unicode form", async () => {
    const { findings } = await judge({ ml: 1, note: "caf\u00e9" }, { ml: 1, note: "cafe\u0301" });
    expect(findings[0].suggestion).toContain("Unicode form");
  });

  it("treats null as absent only with nullAsAbsent", async () => {
    expect((await judge({ ml: 1 }, { ml: 1, note: null })).verdict).toBe("fail");
    expect((await judge({ ml: 1 }, { ml: 1, note: null }, {}, { nullAsAbsent: true })).verdict).toBe("pass");
  });

  it("fails a call that matches but breaks its schema, or is malformed", async () => {
    expect(getFindingIds(await judge({ ml: match.any() }, { ml: 5000 }))).toEqual(["invalid-call"]);
    expect(getFindingIds(await matchCalls({ calls: [{ name: "log" }] }, [createCall("log", '{"ml":')]))).toEqual([
      "invalid-call",
    ]);
  });

  it("treats __proto__ and constructor as ordinary names", async () => {
    const protoArguments = JSON.parse('{"__proto__": 1}');
    expect(
      (await matchCalls({ calls: [createCall("t", protoArguments)] }, [createCall("t", protoArguments)])).verdict,
    ).toBe("pass");
    expect(getFindingIds(await matchCalls({ calls: [createCall("t")] }, [createCall("t", protoArguments)]))).toEqual([
      "extra-argument",
    ]);
    expect(
      getFindingIds(await matchCalls({ calls: [createCall("t", { constructor: match.any() })] }, [createCall("t")])),
    ).toEqual(["missing-argument"]);
  });

  it("shows the diff against the closest call", async () => {
    const calls = [createCall("pay", { to: "a", sum: [5] }), createCall("pay", { to: "b", sum: [7] })];
    const { findings } = await matchCalls({ calls }, [
      createCall("pay", { to: "b", sum: [700] }),
      createCall("pay", { to: "a", sum: [500] }),
    ]);
    expect(findings).toMatchObject([
      { id: "match.wrong-value", contractName: "pay", path: "sum[0]", expected: "5", received: "500" },
      { path: "sum[0]", expected: "7", received: "700" },
    ]);
  });
});

describe("the judge", () => {
  const calls = [createCall("t", { a: match.text("Buy milk") })];
  const actual = [createCall("t", { a: "Get milk" })];

  it.each([
    ["same", "pass"],
    ["different", "fail"],
    ["unsure", "inconclusive"],
    ["yes!", "inconclusive"],
  ])("maps the judgement %s to %s, and shows the reason", async (judgeVerdict, verdict) => {
    const result = await matchCalls({ calls }, actual, {
      judge: () => ({ verdict: judgeVerdict, reason: "Both are milk." }),
    });
    expect(result).toMatchObject({
      verdict,
      findings: [{ suggestion: expect.stringContaining("Both are milk.") }],
    });
  });

  it("leaves the match inconclusive when it throws", async () => {
    expect((await matchCalls({ calls }, actual, { judge: () => Promise.reject(new Error("down")) })).verdict).toBe(
      "inconclusive",
    );
  });

  it("is not asked when the text is equal or the scenario has failed", async () => {
    const judge = vi.fn();
    await matchCalls({ calls }, [createCall("t", { a: "buy milk" })], { judge });
    await matchCalls({ calls }, [...actual, createCall("u")], { judge });
    await matchCalls({ calls }, [createCall("t", { a: "Get milk", b: 1 })], { judge });
    expect(judge).not.toHaveBeenCalled();
  });

  it("tries another pairing when it rejects the first", async () => {
    const both = ["milk", "eggs"].map((word) => createCall("t", { a: match.text(word) }));
    const judge = ({ expected, actual: text }) => ({
      verdict: text.includes(expected) ? "same" : "different",
      reason: "",
    });
    const actualCalls = [createCall("t", { a: "get eggs" }), createCall("t", { a: "get milk" })];
    expect((await matchCalls({ calls: both }, actualCalls, { judge })).verdict).toBe("pass");
  });
});
