import { checkValue } from "@callpact/core/internal";
import { expect, it } from "vitest";
import { jsonSchema } from "./index.ts";

const createObjectSchema = (properties, extraKeywords = {}) => ({
  type: "object",
  properties,
  ...extraKeywords,
});
const nestDeeply = (leaf, wrap) => Array.from({ length: 6 }).reduce(wrap, leaf);

it.each([
  ["a format", { format: "email" }, "a@example.com", "nobody"],
  ["not", { not: { const: 1 } }, 2, 1],
  ["uniqueItems", { uniqueItems: true }, [1, 2], [1, 1]],
  ["a key pattern", { patternProperties: { "^x": false } }, { y: 1 }, { x: 1 }],
  [
    "a deeply nested type",
    nestDeeply({ type: "string" }, (items) => ({ items })),
    nestDeeply("", (item) => [item]),
    nestDeeply(1, (item) => [item]),
  ],
])("takes no key from a branch that %s makes refuse the value", (_cause, to, validValue, invalidValue) => {
  const branches = [createObjectSchema({ id: true }), createObjectSchema({ id: true, to })];
  for (const anyOf of [branches, branches.toReversed()]) {
    const schema = jsonSchema({ anyOf });
    expect(checkValue(schema, { id: 1, to: validValue })).toMatchObject({ ok: true });
    expect(checkValue(schema, { id: 1, to: invalidValue })).toMatchObject({
      ok: false,
      issues: [{ path: ["to"] }],
    });
  }
});

it("chooses the branch after reading null as absent", () => {
  const anyOf = [createObjectSchema({ id: true }), createObjectSchema({ id: true, note: { type: "string" } })];
  const args = { id: 1, note: null };
  expect(checkValue(jsonSchema({ anyOf }), args, { nullAsAbsent: true })).toEqual({
    ok: true,
    value: { id: 1 },
  });
  expect(checkValue(jsonSchema({ anyOf }), args)).toMatchObject({ ok: false, issues: [{ path: ["note"] }] });
});
