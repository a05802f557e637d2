import { Shape } from "@callpact/schema";
import { expect, it } from "vitest";
import { compileWithPlainAjv } from "../../../test-support/plain-ajv.ts";
import { sampleCases, sampleValue } from "./index.ts";

const STRING_SCHEMA = { type: "string" };
const INTEGER_SCHEMA = { type: "integer" };
const createObjectSchema = (properties: object, extra: object = {}) => ({
  type: "object",
  properties,
  ...extra,
});
const createArraySchema = (items: object, extra: object = {}) => ({ type: "array", items, ...extra });
const createTaggedSchema = (kind: string, extra: object) =>
  createObjectSchema({ kind: { const: kind }, ...extra }, { required: ["kind", ...Object.keys(extra)] });

/** Each schema, with the keywords that must each have a violation. */
const SCHEMA_CASES: Record<string, [object, string]> = {
  "integer bounds": [{ ...INTEGER_SCHEMA, minimum: -3, exclusiveMaximum: -1 }, "minimum exclusiveMaximum type"],
  "a narrow open range": [
    { type: "number", exclusiveMinimum: 0.001, exclusiveMaximum: 0.002 },
    "exclusiveMinimum exclusiveMaximum",
  ],
  "fractional bounds on an integer": [{ ...INTEGER_SCHEMA, minimum: 1.5, maximum: 2.5 }, "minimum maximum"],
  "huge bounds": [{ type: "number", exclusiveMinimum: 1e15 }, "exclusiveMinimum"],
  cents: [{ type: "number", multipleOf: 0.01, minimum: 0.07, maximum: 19.99 }, "multipleOf minimum maximum"],
  "two steps": [
    {
      allOf: [
        { ...INTEGER_SCHEMA, multipleOf: 4 },
        { multipleOf: 6, minimum: 1 },
      ],
    },
    "multipleOf minimum",
  ],
  "lengths and a pattern": [
    { ...STRING_SCHEMA, pattern: "^[A-Z]{2}-\\d+$", minLength: 6, maxLength: 9 },
    "pattern minLength maxLength",
  ],
  "lengths and a format": [
    { ...STRING_SCHEMA, format: "email", minLength: 30, maxLength: 40 },
    "format minLength maxLength",
  ],
  "a short email address": [{ ...STRING_SCHEMA, format: "email", maxLength: 10 }, "format maxLength"],
  "a format and a pattern": [{ ...STRING_SCHEMA, format: "uri", pattern: "^https://github\\.com/" }, "format pattern"],
  "an address at one domain": [{ ...STRING_SCHEMA, format: "email", pattern: "@corp\\.example$" }, "format pattern"],
  "a date in one year": [{ ...STRING_SCHEMA, format: "date", pattern: "^2030-" }, "format pattern"],
  "two patterns": [
    { ...STRING_SCHEMA, allOf: [{ pattern: "\\.md$" }, { pattern: "^docs/" }], minLength: 12 },
    "pattern minLength",
  ],
  "an enum that a bound narrows": [{ enum: [1, 5, 9], minimum: 4 }, "enum"],
  "titled constants": [
    { oneOf: Array.from({ length: 300 }, (_, n) => ({ const: `c${n}`, title: `C ${n}` })) },
    "enum type",
  ],
  "several types": [{ type: ["null", "string", "integer"], minLength: 2, maximum: 0 }, "minLength maximum type"],
  "unique enum items": [
    createArraySchema({ enum: ["a", "b", "c"] }, { minItems: 3, uniqueItems: true }),
    "minItems uniqueItems enum",
  ],
  "unique objects": [
    createArraySchema(createObjectSchema({ a: INTEGER_SCHEMA }), {
      minItems: 3,
      maxItems: 4,
      uniqueItems: true,
    }),
    "minItems maxItems uniqueItems",
  ],
  "unique items of a union": [
    createArraySchema({ anyOf: [{ const: "a" }, { const: "b" }] }, { minItems: 2, uniqueItems: true }),
    "minItems uniqueItems",
  ],
  "a closed tuple": [
    { type: "array", prefixItems: [STRING_SCHEMA, INTEGER_SCHEMA], items: false, minItems: 2 },
    "items minItems type",
  ],
  "a draft-07 tuple": [
    {
      $schema: "http://json-schema.org/draft-07/schema#",
      type: "array",
      items: [STRING_SCHEMA],
      additionalItems: false,
    },
    "items",
  ],
  contains: [
    createArraySchema(INTEGER_SCHEMA, { contains: { minimum: 10 }, minContains: 2, maxContains: 3 }),
    "contains minContains maxContains",
  ],
  "a record": [
    {
      type: "object",
      propertyNames: { pattern: "^[A-Z]+$" },
      additionalProperties: { ...INTEGER_SCHEMA, minimum: 1 },
      minProperties: 2,
      maxProperties: 3,
    },
    "propertyNames minimum minProperties maxProperties",
  ],
  "key patterns": [
    {
      type: "object",
      patternProperties: { "^x-": STRING_SCHEMA },
      additionalProperties: false,
      minProperties: 1,
    },
    "additionalProperties minProperties type",
  ],
  "a required key that is not listed": [
    { type: "object", required: ["a"], additionalProperties: INTEGER_SCHEMA },
    "required",
  ],
  "a forbidden key": [createObjectSchema({ a: STRING_SCHEMA, old: false }), "properties"],
  "dependent keys": [
    createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { dependentRequired: { a: ["b"] } }),
    "required",
  ],
  "a dependent schema": [
    createObjectSchema(
      { a: STRING_SCHEMA },
      {
        dependentSchemas: {
          a: createObjectSchema({ b: { ...INTEGER_SCHEMA, minimum: 7 } }, { required: ["b"] }),
        },
      },
    ),
    "required minimum",
  ],
  "exactly one of two keys": [
    createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] }),
    "required oneOf",
  ],
  "never both keys": [
    createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { not: { required: ["a", "b"] } }),
    "not",
  ],
  "overlapping branches": [{ oneOf: [INTEGER_SCHEMA, { type: "number" }] }, "oneOf type"],
  "an excluded value": [{ ...STRING_SCHEMA, not: { enum: ["example"] } }, "not"],
  "a tagged union": [
    {
      oneOf: [
        createTaggedSchema("a", { n: { ...INTEGER_SCHEMA, maximum: 3 } }),
        createTaggedSchema("b", { s: { ...STRING_SCHEMA, minLength: 2 } }),
      ],
    },
    "const maximum minLength required",
  ],
  "a condition": [
    createObjectSchema(
      { kind: { enum: ["a", "b"] } },
      JSON.parse(`{ "required": ["kind", "x"], "if": { "properties": { "kind": { "const": "a" } } },
      "then": { "properties": { "x": { "type": "integer", "minimum": 5 } } }, "else": { "properties": { "x": { "type": "string", "minLength": 3 } } } }`),
    ),
    "minimum minLength enum",
  ],
  "many conditions": [
    createObjectSchema(
      { kind: { enum: Array.from({ length: 25 }, (_, n) => `k${n}`) } },
      {
        required: ["kind"],
        allOf: Array.from({ length: 25 }, (_, n) =>
          JSON.parse(
            `{ "if": { "properties": { "kind": { "const": "k${n}" } } }, "then": { "required": ["f${n}"], "properties": { "f${n}": { "type": "integer" } } } }`,
          ),
        ),
      },
    ),
    "required enum",
  ],
  "a tree": [
    createObjectSchema({ name: STRING_SCHEMA, children: createArraySchema({ $ref: "#" }) }, { required: ["name"] }),
    "required type",
  ],
  "a required link that may be null": [
    createObjectSchema({ next: { anyOf: [{ $ref: "#" }, { type: "null" }] } }, { required: ["next"] }),
    "required",
  ],
  "an expression": [
    {
      $ref: "#/$defs/e",
      $defs: {
        e: {
          anyOf: [
            createObjectSchema(
              { and: createArraySchema({ $ref: "#/$defs/e" }, { minItems: 2 }) },
              { required: ["and"] },
            ),
            createTaggedSchema("leaf", {}),
          ],
        },
      },
    },
    "minItems",
  ],
  "defaults that violate their schema": [
    createObjectSchema(
      {
        a: { ...INTEGER_SCHEMA, default: "1" },
        b: { ...STRING_SCHEMA, default: null },
        c: { ...STRING_SCHEMA, format: "uri", default: "none" },
      },
      { required: ["a", "b", "c"] },
    ),
    "required",
  ],
};

it.each(Object.entries(SCHEMA_CASES))("covers %s", (_name, [schema, keywords]) => {
  const accepts = compileWithPlainAjv(schema);
  const cases = [...sampleCases(Shape.of(schema as never))];
  expect(cases.slice(0, 2).map(({ kind }) => kind)).toEqual(["minimal", "full"]);
  expect(cases.filter(({ kind, value }) => kind !== "violation" && !accepts(value))).toEqual([]);
  const violations = cases.filter(({ kind, value }) => kind === "violation" && !accepts(value));
  expect(violations.map(({ keyword }) => keyword)).toEqual(expect.arrayContaining(keywords.split(" ")));
});

const createDoublingSchema = (levels: number) => ({
  $ref: "#/$defs/0",
  $defs: Object.fromEntries(
    Array.from({ length: levels }, (_, level) => {
      const next = level + 1 < levels ? { $ref: `#/$defs/${level + 1}` } : STRING_SCHEMA;
      return [level, createObjectSchema({ a: next, b: next }, { required: ["a", "b"] })];
    }),
  ),
});

it.each([
  ["an empty range", { ...INTEGER_SCHEMA, minimum: 2, maximum: 1 }],
  ["infinite recursion", createObjectSchema({ self: { $ref: "#" } }, { required: ["self"] })],
  ["a value that doubles at each level", createDoublingSchema(60)],
  ["a billion characters", { ...STRING_SCHEMA, minLength: 1e9 }],
  ["a billion items", createArraySchema(STRING_SCHEMA, { minItems: 1e9 })],
  [
    "a billion characters in all",
    createArraySchema(createArraySchema({ ...STRING_SCHEMA, minLength: 10_000 }, { minItems: 300 }), {
      minItems: 300,
    }),
  ],
  ["a billion repeats", { ...STRING_SCHEMA, pattern: "^((a{1000}){1000}){1000}$" }],
  ["a malformed pattern", { ...STRING_SCHEMA, pattern: "(" }],
])("finds no value for %s", (_name, schema) => {
  expect(sampleValue(Shape.of(schema))).toBeUndefined();
});

it("treats __proto__ and constructor as ordinary names", () => {
  const schema = JSON.parse(
    '{"properties":{"__proto__":{"const":1},"constructor":{"const":2}},"required":["__proto__"]}',
  );
  const texts = [...sampleCases(Shape.of(schema))].map(({ value }) => JSON.stringify(value));
  expect(texts).toEqual(
    expect.arrayContaining(['{"__proto__":1}', '{"__proto__":1,"constructor":2}', "{}", '{"__proto__":2}']),
  );
});
