import * as fc from "fast-check";
import { expect, it } from "vitest";
import { JsonProgress } from "./json-progress.ts";

it("reports an object as closed only at its last character", async () => {
  const text = fc.string({ unit: fc.constantFrom("{", "}", '"', "\\", "a") });
  const property = fc.property(fc.dictionary(text, fc.oneof(text, fc.jsonValue())), (value) => {
    const json = JSON.stringify(value);
    const progress = new JsonProgress();
    const states = json.split("").map((char) => {
      progress.append(char);
      return progress.isClosed;
    });
    expect(states.indexOf(true)).toBe(json.length - 1);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
