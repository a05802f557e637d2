import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { match } from "../scenario/match.ts";
import { CallMatcher } from "./call-matcher.ts";
import { findCandidates } from "./find-candidates.ts";
import { MATCH, MISMATCH } from "./match-status.ts";

const formatDay = (number) => new Date(Date.UTC(2027, 0, number)).toISOString().slice(0, 10);
const smallIntegerArbitrary = fc.integer({ min: 1, max: 60 });
const tenthsArbitrary = smallIntegerArbitrary.map((number) => number / 10);
const dateTimeArbitrary = fc
  .tuple(smallIntegerArbitrary, fc.constantFrom("", "T00:30:00+14:00", "T23:30:00-12:00", "T10:30:00Z"))
  .map(([number, time]) => formatDay(number) + time);

describe("findCandidates", () => {
  it("omits no value that a full comparison would accept", async () => {
    const expectedValue = fc.oneof(
      fc.record({
        $match: fc.constant("number"),
        value: tenthsArbitrary,
        tolerance: fc.constantFrom(0, 0.1, 0.3),
      }),
      tenthsArbitrary.map((min) => match.number({ min, max: min + 0.2 })),
      dateTimeArbitrary.map((value) => match.date(value)),
      fc.constantFrom(match.date("now"), match.text("a b")),
    );
    const actualValue = fc.oneof(
      tenthsArbitrary,
      dateTimeArbitrary,
      tenthsArbitrary,
      dateTimeArbitrary,
      fc.constantFrom("tomorrow", "01/02/2027", "A  b", "other", 1_799_000_000, 2n),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(expectedValue, { minLength: 8 }),
        fc.array(actualValue, { minLength: 60 }),
        async (expected, actual) => {
          const [calls, actualCalls] = [expected, actual].map((list) =>
            list.map((at) => ({ name: "t", arguments: { at } })),
          );
          const { comparePair } = new CallMatcher({ calls }, actualCalls, { now: formatDay(30) });
          const [allCandidates, exactCandidates] = [false, true].map((isTextLiteral) =>
            findCandidates(calls, actualCalls, isTextLiteral),
          );
          const missedCalls = calls.flatMap((_, expectedIndex) =>
            actualCalls.filter(
              (_, actualIndex) =>
                comparePair(expectedIndex, actualIndex) !== MISMATCH &&
                !(comparePair(expectedIndex, actualIndex) === MATCH ? exactCandidates : allCandidates)[
                  expectedIndex
                ].includes(actualIndex),
            ),
          );
          expect(missedCalls).toEqual([]);
        },
      ),
      { seed: 6, numRuns: 60 },
    );
  });

  it.each([
    ["number", (index) => [match.number(index * 10, { tolerance: 2 }), index * 10 + 1]],
    ["date", (index) => [match.date(formatDay(index)), `${formatDay(index)}T09:00:00Z`]],
    ["text", (index) => [match.text(`Note ${index}`), `note ${index}`]],
  ])("returns few candidates for calls that differ only under a %s matcher", (_, createPair) => {
    const pairs = Array.from({ length: 500 }, (_, index) => createPair(index));
    const lists = findCandidates(
      pairs.map(([expectedValue]) => expectedValue),
      pairs.map(([, actualValue]) => actualValue),
      true,
    );
    expect(lists.filter((list, index) => !list.includes(index) || list.length > 5)).toEqual([]);
  });
});
