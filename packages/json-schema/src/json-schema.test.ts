import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { jsonSchema } from "./index.ts";

const createContract = (schema: object) =>
  defineToolContract({ name: "tool", description: "", input: jsonSchema(schema) });
const listIssues = (schema: object, args: unknown) => {
  const result = createContract(schema).safeParse(args);
  return result.success ? [] : result.issues.map(({ code, path }) => `${code} ${path.join(".")}`.trim());
};
const wrapInObject = (x: unknown, extraKeywords = {}) => ({
  type: "object",
  properties: { x },
  ...extraKeywords,
});
const DRAFT_07 = { $schema: "http://json-schema.org/draft-07/schema#" };

describe("issue codes", () => {
  it.each([
    [{ type: "integer" }, 1.5, "schema.invalid-type x"],
    [{ enum: ["a", "b"] }, "c", "schema.invalid-enum-value x"],
    [{ const: 1 }, 2, "schema.invalid-enum-value x"],
    [{ type: "string", minLength: 2 }, "😀", "schema.too-small x"],
    [{ type: "array", maxItems: 0 }, [1], "schema.too-big x"],
    [{ type: "number", minimum: 0, exclusiveMinimum: true }, 0, "schema.too-small x"],
    [{ type: "string", format: "date" }, "2026-02-30", "schema.invalid-format x"],
    [{ type: "string", pattern: "^a" }, "b", "schema.invalid-format x"],
    [{ multipleOf: 0.01 }, 0.015, "schema.not-multiple-of x"],
    [{ required: ["constructor"] }, {}, "schema.required-field-missing x.constructor"],
    [{ anyOf: [{ type: "string", minLength: 2 }, { type: "null" }] }, "a", "schema.too-small x"],
    [{ anyOf: [{ type: "string" }, { type: "null" }] }, 1, "schema.invalid-type x"],
    [{ oneOf: [{ type: "number" }, { type: "integer" }] }, 1, "schema.invalid-union x"],
    [{ propertyNames: { maxLength: 1 } }, { ab: 1 }, "schema.invalid-key x.ab"],
    [false, 1, "schema.custom x"],
  ])("%j refuses %j", (schema, x, issue) => {
    expect(listIssues(wrapInObject(schema), { x })).toEqual([issue]);
  });

  it.each([
    [{ multipleOf: 0.01 }, 19.99],
    [{ type: "string", nullable: true }, null],
    [{ type: "string", format: "made-up", "x-order": 1 }, "a"],
    [{ type: "object" }, { any: 1 }],
    [{ type: "object", properties: {} }, { any: 1 }],
  ])("%j accepts %j", (schema, x) => {
    expect(listIssues(wrapInObject(schema), { x })).toEqual([]);
  });
});

it("reads tuples in both drafts", () => {
  const pair = [{ type: "string" }, { type: "number" }];
  for (const schema of [
    wrapInObject({ items: pair }, DRAFT_07),
    wrapInObject({ items: pair }),
    wrapInObject({ prefixItems: pair }),
  ]) {
    expect(listIssues(schema, { x: ["a", 1] })).toEqual([]);
    expect(listIssues(schema, { x: ["a", "b"] })).toEqual(["schema.invalid-type x.1"]);
  }
});

it("closes an object that lists properties, through refs and allOf", () => {
  const $defs = { a: { properties: { a: true } } };
  const schema = wrapInObject({ allOf: [{ $ref: "#/$defs/a" }, { properties: { b: true } }] }, { $defs });
  expect(listIssues(schema, { x: { a: 1, b: 1 } })).toEqual([]);
  expect(listIssues(schema, { x: { a: 1, c: 1 } })).toEqual(["schema.undeclared-key x.c"]);
});

it("reports an undeclared key once when additionalProperties also forbids it", () => {
  expect(listIssues(wrapInObject(true, { additionalProperties: false }), { y: 1 })).toEqual([
    "schema.undeclared-key y",
  ]);
  expect(listIssues(wrapInObject(true, { additionalProperties: true }), { y: 1 })).toEqual([]);
  expect(listIssues(wrapInObject(true, { patternProperties: { "^x-": true } }), { "x-y": 1 })).toEqual([]);
});

it("takes no arguments when the root's properties are empty", () => {
  expect(listIssues({ type: "object", properties: {} }, { y: 1 })).toEqual(["schema.undeclared-key y"]);
});

it("treats __proto__ as an ordinary name", () => {
  const schema = JSON.parse('{"type":"object","properties":{"__proto__":{"type":"string"}}}');
  expect(listIssues(schema, JSON.parse('{"__proto__":"a"}'))).toEqual([]);
  expect(listIssues(schema, JSON.parse('{"__proto__":1}'))).toEqual(["schema.invalid-type __proto__"]);
});

it("fills defaults in a copy, and never lets one satisfy required", () => {
  const args = {};
  expect(createContract(wrapInObject({ default: 5 })).parse(args)).toEqual({ x: 5 });
  expect(args).toEqual({});
  expect(listIssues(wrapInObject({ default: 5 }, { required: ["x"] }), {})).toEqual([
    "schema.required-field-missing x",
  ]);
});

it.each([{ $ref: "#/$defs/gone" }, { type: "text" }, "string", { pattern: "(" }, { $ref: "https://example.com/s" }])(
  "fails every call to a tool whose schema has %j",
  (malformedSchema) => {
    expect(listIssues(wrapInObject(malformedSchema), {})).toEqual(["schema.json-schema-unsupported"]);
  },
);

it("fails every call to a tool whose refs expand exponentially", () => {
  const createRef = (n: number) => ({ $ref: `#/$defs/${n}` });
  const steps = Array.from({ length: 40 }, (_, n) => [n, { allOf: [createRef(n + 1), createRef(n + 1)] }]);
  const $defs = { ...Object.fromEntries(steps), 40: { type: "string" } };
  expect(listIssues(wrapInObject(createRef(0), { $defs }), { x: "a" })).toEqual(["schema.json-schema-unsupported"]);
});

it("fails a call on which a pattern times out", () => {
  expect(listIssues(wrapInObject({ pattern: "^(b+)+$" }), { x: `${"b".repeat(60)}!` })).toEqual([
    "schema.check-failed",
  ]);
});
