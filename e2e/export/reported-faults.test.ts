import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { exportTools, planExport, validateToolCall } from "../../packages/callpact/src/index.ts";
import { createContract, createObjectSchema, exportContract } from "./__fixtures__/exports.ts";

const STRING_SCHEMA = { type: "string" };
const AS_WRITTEN = { asWritten: true };
const OPENAI_AND_ANTHROPIC_TARGETS = [
  "openai",
  "openai-strict",
  "openai-chat",
  "openai-chat-strict",
  "anthropic",
  "anthropic-strict",
];

describe("bugs that other projects reported", () => {
  it("states strict, so that Responses does not turn it on", () => {
    const search = createContract(
      createObjectSchema({ words: STRING_SCHEMA, cap: { type: "number" } }, { required: ["words"] }),
    );
    expect(exportContract(search, "openai").definition).toMatchObject({
      strict: false,
      parameters: { required: ["words"] },
    });
    expect(exportContract(search, "openai-strict").ids).toEqual(["export.optional-field cap"]);
    expect(() => exportTools([search], { target: "openai-strict" })).toThrow(/tool › cap: .*nullAsAbsent/);
    expect(exportContract(search, "openai-strict", { nullAsAbsent: true }).definition).toMatchObject({
      strict: true,
      parameters: { required: ["words", "cap"], properties: { cap: { type: ["number", "null"] } } },
    });
  });

  it.each(OPENAI_AND_ANTHROPIC_TARGETS)("removes a root combinator for %s, and still enforces it", (target) => {
    const oneOf = [{ required: ["isbn"] }, { required: ["title"] }];
    const lookUp = createContract({
      type: "object",
      properties: { isbn: STRING_SCHEMA, title: STRING_SCHEMA },
      oneOf,
    });
    const refusal = { severity: "error", message: `${target} refuses oneOf at the root.` };
    expect(exportContract(lookUp, target, AS_WRITTEN).findings).toContainEqual(expect.objectContaining(refusal));
    const { schema, ids } = exportContract(lookUp, target, { nullAsAbsent: true });
    expect(schema).not.toHaveProperty("oneOf");
    expect(schema.description).toBe("Give exactly one of: isbn; title.");
    expect(ids).toEqual(["export.loosened"]);
    expect(lookUp.safeParse({ isbn: "1", title: "t" }).success).toBe(false);
    expect(lookUp.safeParse({ isbn: "1", title: null }, { nullAsAbsent: true }).success).toBe(true);
  });

  it("drops a format only where it is refused", () => {
    const input = z.object({ link: z.url(), day: z.iso.date() });
    const bookmark = defineToolContract({ name: "bookmark", description: "Saves a link.", input });
    const { schema, ids } = exportContract(bookmark, "openai-strict");
    expect(schema.properties.link).toEqual({ type: "string", description: "Format: uri." });
    expect(schema.properties.day.format).toBe("date");
    expect(ids).toEqual(["export.loosened link"]);
    expect(exportContract(bookmark, "anthropic-strict").schema.properties).toMatchObject({
      link: { format: "uri" },
      day: { format: "date" },
    });
    expect(bookmark.safeParse({ link: "no", day: "2026-01-01" }).success).toBe(false);
  });

  it("applies Anthropic's strict subset, not OpenAI's", () => {
    const input = z.object({
      seats: z.int().min(1).max(40).describe("How many."),
      note: z.string().max(2000).optional(),
    });
    const book = defineToolContract({ name: "book", description: "Books seats.", input });
    const { schema, ids } = exportContract(book, "anthropic-strict");
    expect(schema).toEqual({
      type: "object",
      properties: {
        seats: { type: "integer", description: "How many. Must be at least 1. Must be at most 40." },
        note: { type: "string", description: "Must have at most 2000 characters." },
      },
      required: ["seats"],
      additionalProperties: false,
    });
    expect(ids).toEqual(["export.loosened seats", "export.loosened note"]);
    expect(book.safeParse({ seats: 41 }).success).toBe(false);
  });

  it("sends Gemini's parameters no keyword that it lacks", () => {
    const properties = {
      count: { type: "integer", exclusiveMinimum: 0 },
      weight: { type: "number", exclusiveMinimum: 0 },
      unit: { type: "string", const: "kg" },
    };
    const weigh = createContract(createObjectSchema(properties, { additionalProperties: false }));
    const { schema, ids } = exportContract(weigh, "gemini-openapi");
    expect(schema.properties).toEqual({
      count: { type: "integer", minimum: 1 },
      weight: { type: "number", minimum: 0, description: "Must be more than 0." },
      unit: { type: "string", enum: ["kg"] },
    });
    expect(schema).not.toHaveProperty("additionalProperties");
    expect(ids).toEqual(["export.loosened", "export.loosened weight"]);
    expect(weigh.safeParse({ count: 1, weight: 0, unit: "kg" }).success).toBe(false);
  });

  it("refuses a dotted name where the provider does, and renames nothing", () => {
    const contracts = ["shelf.count", "shelf_count"].map((name) => createContract(createObjectSchema({}), { name }));
    for (const target of ["openai", "anthropic", "bedrock"]) {
      const { definitions, findings } = planExport(contracts, { target });
      expect(definitions).toHaveLength(1);
      expect(findings).toMatchObject([{ id: "contract.invalid-name", severity: "error", contractName: "shelf.count" }]);
    }
    for (const target of ["mcp", "gemini"] as const) {
      expect(planExport(contracts, { target })).toMatchObject({
        findings: [],
        definitions: [{ name: "shelf.count" }, {}],
      });
    }
  });

  it("counts a client's prefix towards the name's length", () => {
    const [name, namePrefix] = ["n".repeat(42), `mcp__${"s".repeat(26)}__`];
    const long = createContract(createObjectSchema({}), { name });
    expect(exportContract(long, "openai-chat").ids).toEqual([]);
    expect(exportContract(long, "openai-chat", { namePrefix }).findings[0]?.message).toMatch(
      /75 characters, and the limit is 64/,
    );
    expect(exportContract(long, "mcp", { namePrefix }).definition.name).toBe(name);
    expect(validateToolCall(long, { name: namePrefix + name, arguments: {} }, { namePrefix }).ok).toBe(true);
  });

  it("converts draft-07 for MCP, instead of only deleting its marker", () => {
    const pair = [{ type: "number" }, { type: "number" }];
    const $schema = "http://json-schema.org/draft-07/schema#";
    const outputSchema = createObjectSchema(
      { at: { type: "array", items: pair, additionalItems: false } },
      { $schema },
    );
    const locate = createContract(createObjectSchema({}), { outputSchema });
    const { definition, findings } = exportContract(locate, "mcp");
    expect(definition.outputSchema).toEqual(
      createObjectSchema({ at: { type: "array", prefixItems: pair, items: false } }),
    );
    expect(findings).toMatchObject([
      { severity: "warning", message: expect.stringMatching(/output schema.*draft-07/) },
    ]);
    expect(exportContract(locate, "mcp", AS_WRITTEN).findings.map(({ severity }) => severity)).toEqual([
      "warning",
      "warning",
    ]);
  });

  it("reports the tool whose root is not an object, and exports the rest", () => {
    const anyOf = [createObjectSchema({ shelf: STRING_SCHEMA }), createObjectSchema({ dock: STRING_SCHEMA })];
    const contracts = [
      createContract(createObjectSchema({}), { name: "count" }),
      createContract({ anyOf }, { name: "move" }),
    ];
    expect(planExport(contracts, { target: "mcp" })).toMatchObject({
      definitions: [{ name: "count" }],
      findings: [{ id: "schema.root-not-object", contractName: "move", suggestion: 'Add type: "object" at the root.' }],
    });
    const typed = createContract({ type: "object", anyOf });
    expect(exportContract(typed, "mcp").ids).toEqual([]);
    for (const target of OPENAI_AND_ANTHROPIC_TARGETS)
      expect(exportContract(typed, target).ids).toEqual(["export.inexpressible"]);
  });
});
