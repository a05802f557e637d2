import { ResolvedSchema } from "@callpact/schema";
import { expect, it } from "vitest";
import { generateBoundaryStrings, listStringsOfLength, listValuesPastBound } from "./internal.ts";

it("lists the values between two bounds, the nearest to the tighter bound first", () => {
  const getRange = (maximum: number) => ResolvedSchema.fromRoot({ maximum }).numberRange;
  expect(listValuesPastBound(getRange(100), getRange(50), "high")).toEqual([51, 100, 75, 52]);
});

it("includes a string at the maximum of a range quantifier", () => {
  const schema = ResolvedSchema.fromRoot({ pattern: "^id-\\d{4,40}$" });
  expect([...generateBoundaryStrings(schema)]).toContainEqual(expect.stringMatching(/^id-\d{40}$/));
});

it.each([-1, 1.5, 1e9])("builds no string of length %d", (length) => {
  expect(listStringsOfLength(ResolvedSchema.fromRoot({}), length)).toEqual([]);
});
