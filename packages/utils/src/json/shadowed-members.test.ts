import * as fc from "fast-check";
import { expect, it } from "vitest";
import { findShadowedMembers } from "./shadowed-members.ts";

const listShadowedMembers = (text: string) => findShadowedMembers(text, JSON.parse(text));

it("finds a repeated key, and only that, among any values", async () => {
  await fc.assert(
    fc.property(fc.json(), fc.json(), (first, second) => {
      expect(listShadowedMembers(`[{"a":${first}, "b" :${second}}]`)).toBeUndefined();
      const paths = listShadowedMembers(`[{"a":${first}, "\\u0061" :${second}}]`).map(({ path }) => path);
      expect(paths).toEqual([[0, "a"]]);
    }),
    { seed: 3, numRuns: 200 },
  );
});

it("gives every value but the last", () => {
  expect(listShadowedMembers('{"a":[1],"a":"2","a":3}').map(({ value }) => value)).toEqual([[1], "2"]);
});
