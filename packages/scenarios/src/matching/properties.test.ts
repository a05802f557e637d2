import * as fc from "fast-check";
import { expect, it } from "vitest";
import { matchCalls } from "../index.ts";
import { pairUnordered } from "./pairing.ts";
import { parseDate } from "./parse-date.ts";

const propertySettings = { seed: 6, numRuns: 300 };

/** The maximum, over every one-to-one assignment, of its minimum status. */
const computeBestStatus = (rows, usedColumns = []) =>
  rows.length === 0
    ? 2
    : Math.max(
        0,
        ...rows[0].map((status, column) =>
          usedColumns.includes(column)
            ? 0
            : Math.min(status, computeBestStatus(rows.slice(1), [...usedColumns, column])),
        ),
      );

it("finds a pairing as good as a brute-force search", async () => {
  const row = fc.array(fc.constantFrom(0, 0, 1, 2), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.array(row, { maxLength: 6 }), async (rows) => {
      const all = [0, 1, 2, 3, 4];
      const { status, partners } = pairUnordered(
        rows.map(() => all),
        5,
        (left, right) => rows[left][right],
      );
      const paired = [...partners].filter((partner) => partner >= 0);
      expect([status, new Set(paired).size]).toEqual([computeBestStatus(rows), paired.length]);
    }),
    propertySettings,
  );
});

it("matches any calls with themselves in any order, and not with one fewer", async () => {
  const calls = fc.array(
    fc.record({ name: fc.constantFrom("a", "b"), arguments: fc.dictionary(fc.string(), fc.jsonValue()) }),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(calls, async (expected) => {
      const actual = JSON.parse(JSON.stringify(expected)).reverse();
      expect((await matchCalls({ calls: expected }, actual)).verdict).toBe("pass");
      expect((await matchCalls({ calls: expected }, actual.slice(1))).verdict).toBe("fail");
    }),
    { ...propertySettings, numRuns: 100 },
  );
});

it("explains every failure and never throws, whatever is expected", async () => {
  const kinds = ["number", "date", "text", "contains", "pattern", "oneOf", "unordered", "optional", "any", "custom"];
  const fields = fc.dictionary(fc.constantFrom("value", "values", "items", "terms", "min", "name"), fc.jsonValue(), {
    maxKeys: 1,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...kinds), fields, fc.jsonValue(), async ($match, rest, v) => {
      const expected = { calls: [{ name: "t", arguments: { v: { $match, ...rest } } }] };
      const { verdict, findings } = await matchCalls(expected, [{ name: "t", arguments: { v } }]);
      expect(findings.some(({ severity }) => severity === "error")).toBe(verdict === "fail");
    }),
    propertySettings,
  );
});

it("reads the dates that JavaScript writes", async () => {
  const dates = fc.date({ min: new Date("1971-01-01"), max: new Date("9999-01-01"), noInvalidDate: true });
  await fc.assert(
    fc.asyncProperty(dates, async (date) => {
      expect(parseDate(date.toISOString())).toEqual([{ wallClockMs: date.getTime(), hasTime: true, offset: 0 }]);
      for (const text of [date.toUTCString(), date.toString()])
        expect(parseDate(text).map(({ wallClockMs, offset }) => wallClockMs - offset)).toEqual([
          date.getTime() - date.getMilliseconds(),
        ]);
    }),
    propertySettings,
  );
});
