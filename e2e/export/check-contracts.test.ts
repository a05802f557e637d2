import { defineToolContract, type ToolSchema } from "@callpact/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { providers } from "../../packages/callpact/src/providers.ts";
import { type CheckOptions, checkContracts } from "../../packages/operations/src/check/check-contracts.ts";
import { createContract, createObjectSchema } from "./__fixtures__/exports.ts";

const createLibraryContract = (input: ToolSchema, overrides = {}) =>
  defineToolContract({ name: "tool", description: "Does it.", input, ...overrides });

async function listCheckFindings(contracts: any, options: CheckOptions = {}) {
  const { findings } = await checkContracts([contracts].flat(), { providers, ...options });
  return findings.map(({ severity, id, path }) => [severity, id, path].filter(Boolean).join(" "));
}

it("reports nothing for a valid contract", async () => {
  const input = z.object({
    to: z.email().default("a@example.com"),
    at: z.coerce.date().default(new Date(0)),
  });
  expect(await listCheckFindings(createLibraryContract(input, { examples: [{}] }))).toEqual([]);
});

it("requires a portable name unless the targets are named", async () => {
  for (const name of ["a.b", "n".repeat(65)]) {
    expect(await listCheckFindings(createContract(createObjectSchema({}), { name }))).toEqual([
      "error contract.invalid-name",
    ]);
    expect(await listCheckFindings(createContract(createObjectSchema({}), { name }), { targets: ["mcp"] })).toEqual([]);
  }
});

it("reports a contract's error once, however many targets there are", async () => {
  const contracts = [
    createLibraryContract(z.string(), { description: " " }),
    createContract(createObjectSchema({ a: { $ref: "#/x" } })),
  ];
  expect(await listCheckFindings(contracts, { targets: ["openai", "gemini"] })).toEqual([
    "warning contract.description-missing",
    "error schema.root-not-object",
    "error schema.dangling-ref a",
    "error contract.duplicate-name",
  ]);
});

it("only warns of a dangling ref that nothing uses", async () => {
  expect(await listCheckFindings(createContract(createObjectSchema({}, { $defs: { old: { $ref: "#/x" } } })))).toEqual([
    "warning schema.dangling-ref $defs.old",
  ]);
});

it("checks the output schema, whatever the target", async () => {
  const outputSchema = createObjectSchema({ a: { $ref: "#/x" } });
  expect(
    await listCheckFindings(createContract(createObjectSchema({}), { outputSchema }), {
      targets: ["openai", "mcp"],
    }),
  ).toEqual(["error schema.dangling-ref a"]);
});

it("validates examples, asynchronous refinements and undeclared keys included", async () => {
  const input = z.object({
    id: z
      .string()
      .refine((id) => Promise.resolve(id === "a"))
      .describe("Must be a."),
  });
  expect(
    await listCheckFindings(
      createLibraryContract(input, { examples: [{ id: "a" }, { id: "b" }, { id: "a", extra: 1 }] }),
    ),
  ).toEqual([
    "error schema.example-invalid id",
    "error schema.example-invalid extra",
    "info schema.hidden-refinement id",
  ]);
});

it("finds defaults that break their own schema", async () => {
  const input = z.object({
    size: z.int().min(1).default(0),
    rows: z.array(z.object({ tag: z.string().min(2).default("") })),
    link: z.url().default("none"),
  });
  expect(await listCheckFindings(createLibraryContract(input))).toEqual(
    ["size", "rows[].tag", "link"].map((path) => `warning schema.default-invalid ${path}`),
  );
  expect(await listCheckFindings(createContract(createObjectSchema({ a: { type: "string", default: null } })))).toEqual(
    ["warning schema.default-invalid a"],
  );
});

it("reports each refinement that JSON Schema cannot represent", async () => {
  const even = z.number().refine((value) => value % 2 === 0);
  const input = z
    .object({ a: even, b: z.array(z.number().refine(Boolean)).describe("No zeros."), c: even })
    .refine(Boolean);
  expect((await listCheckFindings(createLibraryContract(input))).sort()).toEqual([
    "info schema.hidden-refinement b[]",
    "warning schema.hidden-refinement",
    "warning schema.hidden-refinement a",
  ]);
  expect(await listCheckFindings(createLibraryContract(z3.object({ a: z3.string().refine(Boolean) })))).toEqual([
    "warning schema.hidden-refinement a",
  ]);
});

it("gives each tool a status and a cost on each target", async () => {
  const contracts = [createContract(createObjectSchema({})), createContract(createObjectSchema({}), { name: "a.b" })];
  const { check: summary } = await checkContracts(contracts, { providers, targets: ["anthropic", "cohere"] });
  const [plain, dotted] = summary.tools.map(({ targets }) => targets);
  expect(plain?.[0]).toEqual({ target: "anthropic", status: "ok", tokens: 30 });
  expect(dotted).toEqual([
    { target: "anthropic", status: "error" },
    { target: "cohere", status: "warning", tokens: 33 },
  ]);
  expect(summary.request.map(({ tokens }) => tokens)).toEqual([30, 66]);
});
