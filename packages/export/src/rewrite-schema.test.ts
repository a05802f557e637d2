import { describe, expect, it } from "vitest";
import {
  createObjectSchema,
  exportSchema,
  INTEGER_SCHEMA,
  LIMITS_BY_TARGET,
  STRING_SCHEMA,
} from "./__fixtures__/export-tool.ts";

const createClosedSchema = (properties: object) => createObjectSchema(properties, { additionalProperties: false });

/** Returns the exported schema of one required property, followed by the finding ids. */
function rewriteProperty(target: string, value: unknown, rootKeywords: object = {}) {
  const input = createObjectSchema({ value }, rootKeywords);
  const { schema, ids } = exportSchema(input, LIMITS_BY_TARGET[target], { nullAsAbsent: true });
  return [schema?.properties.value, ...ids];
}

describe("a rewrite that preserves meaning has no finding", () => {
  it.each([
    ["unrestricted", { type: "number", minimum: 1, exclusiveMinimum: true }, { type: "number", exclusiveMinimum: 1 }],
    ["unrestricted", { ...STRING_SCHEMA, nullable: true }, { type: ["string", "null"] }],
    ["unrestricted", { dependencies: { a: ["b"] } }, { dependentRequired: { a: ["b"] } }],
    ["items-required", { type: "array" }, { type: "array", items: {} }],
    ["all-required", { enum: ["a"], "x-order": 1 }, { type: "string", enum: ["a"] }],
    ["all-required", { oneOf: [STRING_SCHEMA, INTEGER_SCHEMA] }, { anyOf: [STRING_SCHEMA, INTEGER_SCHEMA] }],
    ["all-required", { anyOf: [{ not: {} }, STRING_SCHEMA] }, { anyOf: [STRING_SCHEMA] }],
    [
      "all-required",
      { allOf: [createObjectSchema({ a: STRING_SCHEMA }), createObjectSchema({ b: INTEGER_SCHEMA })] },
      createClosedSchema({ a: STRING_SCHEMA, b: INTEGER_SCHEMA }),
    ],
    [
      "all-required",
      {
        allOf: [
          { ...INTEGER_SCHEMA, minimum: 1 },
          { type: "number", minimum: 3 },
        ],
      },
      { ...INTEGER_SCHEMA, minimum: 3 },
    ],
    [
      "closed-objects",
      { ...STRING_SCHEMA, title: "Id", anyOf: [{ format: "uuid" }, { const: "me" }] },
      {
        title: "Id",
        anyOf: [
          { ...STRING_SCHEMA, format: "uuid" },
          { ...STRING_SCHEMA, const: "me" },
        ],
      },
    ],
    [
      "openapi",
      { anyOf: [STRING_SCHEMA, { type: "null" }], title: "T" },
      { ...STRING_SCHEMA, title: "T", nullable: true },
    ],
    ["openapi", { type: ["string", "null"], enum: ["a", null] }, { ...STRING_SCHEMA, enum: ["a"], nullable: true }],
    [
      "openapi",
      { type: ["string", "integer"], minimum: 1 },
      { anyOf: [STRING_SCHEMA, { ...INTEGER_SCHEMA, minimum: 1 }] },
    ],
    [
      "openapi",
      { ...INTEGER_SCHEMA, exclusiveMaximum: 2.5, exclusiveMinimum: -1 },
      { ...INTEGER_SCHEMA, minimum: 0, maximum: 2 },
    ],
    ["openapi", { ...STRING_SCHEMA, properties: {} }, STRING_SCHEMA],
    ["no-composition", { const: "a" }, { enum: ["a"] }],
    [
      "no-composition",
      { allOf: [{ properties: { a: true } }, { required: ["a"] }] },
      { properties: { a: {} }, required: ["a"] },
    ],
    [
      "no-composition",
      { not: { oneOf: [INTEGER_SCHEMA, { minimum: 1 }] } },
      { not: { oneOf: [INTEGER_SCHEMA, { minimum: 1 }] } },
    ],
    ["no-booleans", true, {}],
  ])("%s: %j", (target, value, expected) => {
    expect(rewriteProperty(target, value)).toEqual([expected]);
  });
});

describe("refs", () => {
  const $defs = { id: { ...STRING_SCHEMA, description: "Any id." }, unused: { $ref: "#/nowhere" } };
  const describedRef = { $ref: "#/$defs/id", description: "The owner." };

  it("are inlined when $ref is refused, and the referrer's description takes precedence", () => {
    expect(rewriteProperty("openapi", describedRef, { $defs })).toEqual([
      { ...STRING_SCHEMA, description: "The owner." },
    ]);
  });

  it("are separated from their annotations, and unused definitions are removed", () => {
    const { schema } = exportSchema(
      createObjectSchema({ value: describedRef }, { $defs }),
      LIMITS_BY_TARGET["all-required"],
    );
    expect(schema.properties.value).toEqual({ description: "The owner.", anyOf: [{ $ref: "#/$defs/id" }] });
    expect(schema.$defs).toEqual({ id: $defs.id });
  });

  it("keep the original schema of a property that was made nullable", () => {
    const schema = createObjectSchema({ from: STRING_SCHEMA, to: { $ref: "#/properties/from" } }, { required: ["to"] });
    expect(exportSchema(schema, LIMITS_BY_TARGET["all-required"], { nullAsAbsent: true }).schema).toMatchObject({
      properties: { from: { type: ["string", "null"] }, to: { $ref: "#/$defs/from" } },
      $defs: { from: STRING_SCHEMA },
    });
  });

  it("get distinct names for two definitions with the same name", () => {
    const schema = createObjectSchema(
      { a: { $ref: "#/$defs/id" }, b: { $ref: "#/definitions/id" } },
      { $defs, definitions: { id: INTEGER_SCHEMA } },
    );
    expect(exportSchema(schema, LIMITS_BY_TARGET.unrestricted).schema).toMatchObject({
      properties: { b: { $ref: "#/$defs/id_1" } },
      $defs: { id: STRING_SCHEMA, id_1: INTEGER_SCHEMA },
    });
  });
});

describe("a refused constraint is moved to the description and reported", () => {
  it.each([
    ["all-required", { type: "array", items: STRING_SCHEMA, uniqueItems: true }, "Items must be unique."],
    ["all-required", { ...STRING_SCHEMA, pattern: "^(?!x)", description: "A code" }, "A code\nMust match /^(?!x)/."],
    [
      "all-required",
      { ...STRING_SCHEMA, not: { const: "x" } },
      'Must also fit this JSON Schema: {"not":{"const":"x"}}.',
    ],
    ["all-required", { oneOf: [INTEGER_SCHEMA, { type: "number" }] }, "Must fit exactly one of the alternatives."],
    ["all-required", { ...STRING_SCHEMA, allOf: [{ pattern: "a" }, { pattern: "b" }] }, "Must match /b/."],
    ["closed-objects", { type: "array", items: STRING_SCHEMA, minItems: 2 }, "Must have at least 2 items."],
    ["closed-objects", { ...STRING_SCHEMA, pattern: "\\bx" }, "Must match /\\bx/."],
    ["all-required", { ...STRING_SCHEMA, contentEncoding: "base64" }, "Encoding: base64."],
    ["openapi", { enum: [1, 2] }, "Must be one of: 1, 2."],
    [
      "openapi",
      { type: "array", prefixItems: [STRING_SCHEMA, INTEGER_SCHEMA], items: false },
      `The items, in order: ${JSON.stringify([STRING_SCHEMA, INTEGER_SCHEMA])}.`,
    ],
  ])("%s: %j", (target, value, description) => {
    expect(rewriteProperty(target, value)).toEqual([expect.objectContaining({ description }), "export.loosened value"]);
  });

  it("keeps a pattern in which lookaround syntax is escaped or in a character class", () => {
    const value = { ...STRING_SCHEMA, pattern: "[(?=]\\(?!\\\\b" };
    expect(rewriteProperty("closed-objects", value)).toEqual([value]);
  });

  it("describes the original bound, and inlines the definitions that a constraint refers to", () => {
    expect(rewriteProperty("closed-objects", { ...INTEGER_SCHEMA, exclusiveMinimum: 0 })[0].description).toBe(
      "Must be more than 0.",
    );
    const record = { type: "object", additionalProperties: { $ref: "#/$defs/id" } };
    const [{ description }] = rewriteProperty("openapi", record, { $defs: { id: STRING_SCHEMA } });
    expect(description).toBe('Unlisted keys take {"type":"string"}.');
  });

  it("keeps the properties that only a dropped condition declares", () => {
    const value = createObjectSchema(
      { a: STRING_SCHEMA },
      { dependentSchemas: { a: createObjectSchema({ b: INTEGER_SCHEMA }) } },
    );
    const [schema, ...ids] = rewriteProperty("closed-objects", value);
    expect(schema).toMatchObject({ properties: { a: STRING_SCHEMA, b: INTEGER_SCHEMA }, required: ["a"] });
    expect(ids).toEqual(["export.loosened value"]);
  });
});

it("reports a required key without a schema as inexpressible", () => {
  const value = createObjectSchema({ a: STRING_SCHEMA }, { required: ["b"] });
  expect(rewriteProperty("closed-objects", value)).toEqual([undefined, "export.inexpressible value"]);
});
