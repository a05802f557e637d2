import { checkValue } from "@callpact/core/internal";
import { expect, it } from "vitest";
import { jsonSchema } from "./index.ts";

const createTaggedBranch = (n) => ({
  type: "object",
  properties: { kind: { const: `k${n}` }, size: { type: "number" }, next: { $ref: "#" } },
  required: ["kind"],
});
const BRANCHES = Array.from({ length: 100 }, (_, n) => createTaggedBranch(n));
const listIssues = (schema, args) => (checkValue(jsonSchema(schema), args) as any).issues ?? [];

it.each(["anyOf", "oneOf"])("validates a wide %s like a narrow one", (keyword) => {
  const calls = [
    { kind: "k1", next: { kind: "k2", size: 1 } },
    { kind: "k1", next: { kind: "k2", size: "large" } },
    { kind: "k1", colour: "red" },
  ];
  const [wide, narrow] = [BRANCHES, BRANCHES.slice(0, 3)].map((list) =>
    calls.map((args) => listIssues({ [keyword]: list }, args)),
  );
  expect(wide).toEqual(narrow);
  expect(wide.map((issues) => issues.length)).toEqual([0, 1, 1]);
});

it("refuses a value that fits no branch of a wide oneOf, or two", () => {
  expect(listIssues({ oneOf: [...BRANCHES, false] }, { kind: "other" })).toHaveLength(1);
  expect(listIssues({ oneOf: [...BRANCHES, true] }, { kind: "k1" })).toMatchObject([{ code: "schema.invalid-union" }]);
});

it("finds a malformed branch before a call reaches it", () => {
  const anyOf = [...BRANCHES, { type: "dict" }];
  expect(listIssues({ anyOf }, { kind: "k1" })).toMatchObject([{ code: "schema.json-schema-unsupported" }]);
});
