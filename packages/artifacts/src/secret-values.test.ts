import { defineToolContract } from "@callpact/core";
import { jsonSchema } from "@callpact/json-schema";
import { expect, it } from "vitest";
import { z } from "zod";
import { createArtifacts } from "./index.ts";

const SECRET = "q7Zk2MxV9bTn4Lw8";
const VENDOR_KEY = `ghp_${SECRET}${SECRET}a1B2`;
const sensitiveStringSchema = z.string().meta({ sensitive: true });

async function generateText(input: any, options = {}) {
  const contract = defineToolContract({ name: "t", description: "A tool.", input, ...options });
  const { files, findings } = await createArtifacts([contract], { targets: [] });
  expect(findings).toEqual([]);
  expect(files.map(({ path }) => path)).toContain("fixtures/t.valid.json");
  return files.map(({ content }) => content).join("\n");
}

it.each([
  ["a marked field's default", z.object({ value: sensitiveStringSchema.default(SECRET) })],
  ["a marked union's default", z.object({ value: z.union([sensitiveStringSchema.default(SECRET), z.number()]) })],
  [
    "a default inside a marked object",
    z.object({ a: z.object({ b: z.string().default(SECRET) }).meta({ sensitive: true }) }),
  ],
  [
    "a marked field in its parent's default",
    z.object({ a: z.object({ b: sensitiveStringSchema }).default({ b: SECRET }) }),
  ],
  ["a credential field's default", z.object({ items: z.array(z.object({ password: z.string().default(SECRET) })) })],
  ["a default that looks like a key", z.object({ value: z.string().default(VENDOR_KEY) })],
  ["a schema example that looks like a key", z.object({ value: z.string().meta({ examples: [VENDOR_KEY] }) })],
  [
    "a default behind a $ref",
    jsonSchema({
      type: "object",
      properties: { apiKey: { $ref: "#/$defs/text" } },
      $defs: { text: { type: "string", default: SECRET } },
    }),
  ],
])("writes no file with %s", async (_, input) => {
  expect(await generateText(input)).not.toContain(SECRET);
});

it("writes no secret of an example or of the output schema", async () => {
  const text = await generateText(z.object({ value: sensitiveStringSchema, city: z.string() }), {
    examples: [{ value: SECRET, city: "Bergen" }],
    output: z.object({ value: sensitiveStringSchema.default(SECRET) }),
  });
  expect(text).not.toContain(SECRET);
  expect(text).toContain("Bergen");
});

it("keeps ordinary defaults and examples", async () => {
  const text = await generateText(
    z.object({
      maxTokens: z.number().default(4096),
      sortKey: z.string().default("created_at"),
      consent: z.boolean().meta({ sensitive: true }).default(true),
      since: z.coerce.date().optional(),
    }),
    { examples: [{ since: new Date("2021-03-04T00:00:00Z") }] },
  );
  for (const expected of ['"default": 4096', '"default": "created_at"', '"default": true', "2021-03-04"])
    expect(text).toContain(expected);
});
