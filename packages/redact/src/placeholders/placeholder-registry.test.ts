import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createRedactor } from "../redactor.ts";
import { PlaceholderRegistry } from "./placeholder-registry.ts";

it("finds the longest registered value at each offset, as a regular expression does", async () => {
  const createTextArbitrary = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom("a", "b", "é"), minLength, maxLength, size: "max" });
  await fc.assert(
    fc.property(
      fc.array(createTextArbitrary(8, 90), { minLength: 1, maxLength: 40 }),
      fc.array(fc.tuple(fc.nat(), createTextArbitrary(0, 9))),
      (values, parts) => {
        const placeholders = new PlaceholderRegistry();
        for (const value of values) placeholders.replaceValue(value);
        const haystack = parts.map(([pick, filler]) => values[pick % values.length] + filler).join("");
        const pattern = new RegExp(values.toSorted((left, right) => right.length - left.length).join("|"), "g");
        const expected = [...haystack.matchAll(pattern)].map(({ 0: found, index }) => ({
          start: index,
          end: index + found.length,
        }));
        expect(placeholders.findSecrets(haystack) ?? []).toEqual(expected);
      },
    ),
    { seed: 5 },
  );
});

it("assigns a distinct number to each of 20,000 values", () => {
  const placeholders = new PlaceholderRegistry();
  const assignPlaceholders = () =>
    Array.from({ length: 20_000 }, (_, index) => placeholders.replaceValue(`value ${index}`));
  expect(assignPlaceholders().at(-1)).toBe("redacted-20000");
  expect(new Set(assignPlaceholders()).size).toBe(20_000);
});

it("matches a short value only as a whole word, and keeps reserved words", () => {
  const redactor = createRedactor({ redaction: { paths: ["names"] } });
  redactor.redactCall({ name: "t", source: "", arguments: { names: ["John", "Ada", "user", 10_000] } });
  expect(redactor.redactText("john_1.pdf, Johnson, Ada, user, 10000")).toBe(
    "redacted-1_1.pdf, Johnson, redacted-2, user, 1",
  );
});
