import { describe, expect, it } from "vitest";
import { match, matchCalls } from "../index.ts";

const NOW = "2027-03-05T12:00:00Z";
const matchValue = (expected, actual, options = {}) =>
  matchCalls(
    { calls: [{ name: "t", arguments: { v: expected } }] },
    [{ name: "t", arguments: actual === undefined ? {} : { v: actual } }],
    { now: NOW, ...options },
  );

const matcherCases = [
  [
    "a literal",
    { a: [1, "x", null] },
    [{ a: [1, "x", null] }],
    [{ a: [1, "X", null] }, { a: ["1", "x", null] }, { a: [1, "x"] }, { a: [1, "x", null], b: 1 }, undefined],
  ],
  ["null", null, [null], [undefined, 0, "null"]],
  ["a large integer", 9007199254740993n, [9007199254740993n], [9007199254740995n, 9007199254740992n]],
  ["a MongoDB stage", { $match: { a: 1 } }, [{ $match: { a: 1 } }], [{ $match: { a: 2 } }]],
  ["number", match.number(250, { tolerance: 20 }), [230, 270], [229.9, 25000, "250", null]],
  ["number, at a decimal edge", match.number(1, 0.1), [1.1, 0.9], [1.1001]],
  ["number, in a range", match.number({ min: 0, max: 5 }), [0, 5], [-1, 6, true]],
  ["string", match.string("Caf\u00e9  Straße"), [" CAFE\u0301 strasse\n"], ["Cafe Strasse", "CaféStraße", 1]],
  ["text", match.text("Buy milk"), ["buy  MILK"], ["", 5, undefined], ["Get some milk"]],
  ["contains", match.contains("milk", "EGGS"), ["Eggs and Milk"], ["milk", ["milk", "eggs"]]],
  ["pattern", match.pattern(/^A-\d+$/), ["A-1"], ["a-1", 1]],
  ["a pattern that backtracks", match.pattern("^(a+)+$"), ["aa"], [`${"a".repeat(60)}!`]],
  ["oneOf", match.oneOf([1, { a: match.any() }, match.absent()]), [1, { a: 0 }, undefined], [2, {}]],
  ["oneOf with prose", match.oneOf([match.text("a"), "b"]), ["b"], [1], ["c"]],
  [
    "unordered",
    match.unordered([match.any(), 1, 1]),
    [
      [1, 1, 2],
      [1, 2, 1],
    ],
    [[1, 2, 2], [1, 1], [1, 1, 2, 3], "x"],
  ],
  ["optional", match.optional(1), [1, undefined], [2, null]],
  ["any", match.any(), [null, 0, ""], [undefined]],
  ["absent", match.absent(), [undefined], [null, ""]],
  [
    "a day",
    match.date("2027-03-05"),
    ["March 5, 2027", "Friday, 5th of March 2027", "5 Mar 2027", "2027/3/5", "20270305", "2027-03-05T23:30:00-08:00"],
    ["2027-03-06", "2027-02-33", "room 5", "not a date", "04/06/2027", 5, null],
    ["03/05/2027", "tomorrow", "March 5"],
  ],
  [
    "an instant",
    match.date("2027-03-05T15:00:00+02:00"),
    [
      "2027-03-05T13:00:00.000Z",
      "March 5, 2027 at 8:00 AM EST",
      "Fri, 05 Mar 2027 13:00:00 GMT",
      "2027-03-05 14:00+0100",
      1804251600,
    ],
    ["2027-03-05T15:00:00Z", "2027-03-05", "2027-03-05T25:00:00Z"],
    ["2027-03-05T15:00"],
  ],
  [
    "date bounds",
    match.date({ after: "now", before: "2027-03-07" }),
    ["2027-03-05T12:00:01Z", "2027-03-05", "2027-03-07T23:00:00Z"],
    ["2027-03-05T11:59:00Z", "2027-03-04", "2027-03-08"],
  ],
  ["today", match.date("now"), ["2027-03-05"], ["2027-03-06"]],
];

describe("matchers", () => {
  it.each(matcherCases)("%s", async (_name, expected, passing, failing, undecided = []) => {
    for (const [verdict, values] of Object.entries({ pass: passing, fail: failing, inconclusive: undecided }))
      for (const value of values)
        expect([value, (await matchValue(expected, value)).verdict]).toEqual([value, verdict]);
  });

  it("calls a synchronous or asynchronous comparator, and passes only on true", async () => {
    const comparators = {
      divides: (actual, by) => actual % by === 0,
      late: async (actual) => actual === 1,
      truthy: () => ({ pass: false }),
      open: () => "inconclusive",
      throws: () => JSON.parse("{"),
    };
    const getVerdict = async (name, actual) =>
      (await matchValue(match.custom(name, 3), actual, { comparators })).verdict;
    expect([await getVerdict("divides", 9), await getVerdict("divides", 8)]).toEqual(["pass", "fail"]);
    expect([await getVerdict("late", 1), await getVerdict("late", 2)]).toEqual(["pass", "fail"]);
    expect([await getVerdict("truthy", 1), await getVerdict("throws", 1), await getVerdict("open", 1)]).toEqual([
      "fail",
      "fail",
      "inconclusive",
    ]);
  });

  it.each(["missing", "constructor", "./evil.js"])(
    "fails closed on the comparator %s, even where it is not reached",
    async (name) => {
      const { verdict, findings } = await matchValue(match.optional(match.custom(name)), undefined);
      expect([verdict, findings[0].id]).toEqual(["fail", "match.unknown-comparator"]);
    },
  );

  it.each([
    [{ $match: "nmber", value: 1 }, 'Did you mean "number"?'],
    [{ $match: "number", value: 1, tolerence: 2 }, 'Did you mean "tolerance"?'],
    [{ $match: "number" }, "Give a value"],
    [{ $match: "contains", terms: [] }, "not empty"],
    [{ $match: "pattern", value: "(" }, "Invalid regular expression"],
    [{ $match: "date", value: "03/05/2027" }, "an unambiguous date"],
    [new Date(0), "Expected JSON or a matcher"],
  ])("refuses the expectation %j", async (expected, expectedMessage) => {
    const { verdict, findings } = await matchValue(expected, 1);
    expect([verdict, findings[0].id]).toEqual(["fail", "scenario.invalid"]);
    expect(findings[0].message).toContain(expectedMessage);
  });
});
