import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { ALL_TARGETS, createContract, createObjectSchema, exportContract } from "./__fixtures__/exports.ts";

const STRING_SCHEMA = { type: "string" };
const INTEGER_SCHEMA = { type: "integer" };
const createClosedSchema = (properties: object) => createObjectSchema(properties, { additionalProperties: false });

/** Returns the exported schema of one required property, followed by the finding ids. */
function rewriteProperty(target: string, value: unknown) {
  const { schema, ids } = exportContract(createContract(createObjectSchema({ value })), target, {
    nullAsAbsent: true,
  });
  return [schema?.properties.value, ...ids];
}

function rewriteZodProperty(target: string, value: z.ZodType) {
  const contract = defineToolContract({ name: "tool", description: "Does it.", input: z.object({ value }) });
  const { schema, ids } = exportContract(contract, target, { nullAsAbsent: true });
  return [schema?.properties.value, ...ids];
}

describe("a rewrite that preserves meaning has no finding", () => {
  it.each(ALL_TARGETS)("drops Zod's safe-integer bounds and $schema for %s", (target) => {
    expect(rewriteZodProperty(target, z.int())).toEqual([INTEGER_SCHEMA]);
    expect(exportContract(createContract(createObjectSchema({}, { $schema: "x" })), target).schema).not.toHaveProperty(
      "$schema",
    );
  });

  it("turns a discriminated union into anyOf", () => {
    const kinds = [z.object({ kind: z.literal("a") }), z.object({ kind: z.literal("b") })] as const;
    const anyOf = ["a", "b"].map((kind) => createClosedSchema({ kind: { ...STRING_SCHEMA, const: kind } }));
    expect(rewriteZodProperty("openai-strict", z.discriminatedUnion("kind", kinds))).toEqual([{ anyOf }]);
  });

  it("lists the keys of a record that has a fixed set", () => {
    expect(rewriteZodProperty("openai-strict", z.record(z.enum(["a", "b"]), z.string()))).toEqual([
      createClosedSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }),
    ]);
  });

  it("writes a tuple of one type as an array", () => {
    const pair = { type: "array", items: STRING_SCHEMA, minItems: 2, maxItems: 2 };
    expect(rewriteZodProperty("openai-strict", z.tuple([z.string(), z.string()]))).toEqual([pair]);
  });

  it("makes an optional enum nullable in its values too", () => {
    const nullable = { type: ["string", "null"], enum: ["a", null] };
    expect(rewriteZodProperty("openai-strict", z.enum(["a"]).optional())).toEqual([nullable]);
  });
});

describe("refs", () => {
  it("may be recursive where the target allows it", () => {
    const node = createObjectSchema({ next: { type: "array", items: { $ref: "#/$defs/node" } } });
    const tree = createContract({ $ref: "#/$defs/node", $defs: { node } });
    for (const target of ALL_TARGETS) {
      const isRefused = ["anthropic-strict", "gemini-openapi"].includes(target);
      const { schema, ids } = exportContract(tree, target);
      expect(ids).toEqual(isRefused ? ["export.inexpressible next[]"] : []);
      expect(schema?.$defs.node.properties).toEqual(isRefused ? undefined : node.properties);
    }
  });
});

describe("each vendor's limits", () => {
  it.each([
    ["openai", { type: "array" }, { type: "array", items: {} }],
    ["openai-strict", { enum: ["a"], "x-order": 1 }, { ...STRING_SCHEMA, enum: ["a"] }],
    [
      "anthropic-strict",
      { ...STRING_SCHEMA, anyOf: [{ const: "me" }] },
      { anyOf: [{ ...STRING_SCHEMA, const: "me" }] },
    ],
    ["gemini-openapi", { type: ["string", "null"], properties: {} }, { ...STRING_SCHEMA, nullable: true }],
    ["ollama", { const: "a" }, { enum: ["a"] }],
    ["mcp", true, {}],
  ])("%s rewrites %j", (target, value, expected) => {
    expect(rewriteProperty(target, value)).toEqual([expected]);
  });

  it.each([
    ["openai-strict", { type: "array", items: STRING_SCHEMA, uniqueItems: true }],
    ["openai-strict", { ...STRING_SCHEMA, pattern: "^(?!x)" }],
    ["openai-strict", { ...STRING_SCHEMA, not: { const: "x" } }],
    ["openai-strict", { ...STRING_SCHEMA, contentEncoding: "base64" }],
    ["anthropic-strict", { type: "array", items: STRING_SCHEMA, minItems: 2 }],
    ["anthropic-strict", { ...STRING_SCHEMA, pattern: "\\bx" }],
    ["gemini-openapi", { enum: [1, 2] }],
    ["gemini-openapi", { type: "array", prefixItems: [STRING_SCHEMA, INTEGER_SCHEMA], items: false }],
  ])("%s drops a constraint of %j", (target, value) => {
    expect(rewriteProperty(target, value).slice(1)).toEqual(["export.loosened value"]);
  });
});

describe("strict mode", () => {
  it.each([
    z.record(z.string(), z.string()),
    z.looseObject({}),
    z.object({ a: z.string() }).catchall(z.int()),
    z.unknown(),
  ])("cannot express a free-form value (%#)", (value) => {
    for (const target of ["openai-strict", "anthropic-strict"]) {
      expect(rewriteZodProperty(target, value)).toEqual([undefined, "export.inexpressible value"]);
    }
  });

  it("closes a loose object that lists properties, and reports it", () => {
    expect(rewriteZodProperty("openai-strict", z.looseObject({ a: z.string() }))).toEqual([
      createClosedSchema({ a: STRING_SCHEMA }),
      "export.narrowed value",
    ]);
  });
});
