import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { defineToolContract } from "../contracts/define-tool-contract.ts";

const defineTool = (input: any) => defineToolContract({ name: "t", description: "", input });
const open = z.looseObject({ id: z.string() });
const record = z.record(z.string(), z.unknown());
const args = { order: { id: "o1", dry_run: true } };

it.each([
  ["a loose object", z.object({ order: open.transform(({ id }) => ({ id, created: new Date(0) })) })],
  ["an enclosing object", z.object({ order: open }).transform(({ order }) => order.id)],
  ["a record", z.object({ order: record.transform(({ id }) => ({ orderId: id })) })],
  [
    "an unknown value",
    z.object({ order: z.unknown().transform((value) => z.object({ id: z.string() }).parse(value)) }),
  ],
  ["an async transform", z.object({ order: open.transform(async ({ id }) => ({ id })) })],
  [
    "Zod 3",
    z3.object({
      order: z3
        .object({ id: z3.string() })
        .passthrough()
        .transform(({ id }) => ({ id })),
    }),
  ],
  [
    "Valibot",
    toStandardJsonSchema(
      v.object({
        order: v.pipe(
          v.record(v.string(), v.unknown()),
          v.transform(({ id }) => ({ id })),
        ),
      }),
    ),
  ],
])("fails a key that a transform discards from %s", async (_, input) => {
  const tool = defineTool(input);
  expect(await tool.safeParseAsync(args)).toMatchObject({
    success: false,
    issues: [{ code: "schema.undeclared-key", path: ["order", "dry_run"] }],
  });
  expect((await tool.safeParseAsync(args, { undeclaredKeys: "warn" })).success).toBe(true);
  expect((await tool.safeParseAsync({ order: { id: "o1" } })).success).toBe(true);
});

it.each([
  ["renames it", open.transform(({ id, dry_run }) => ({ id, dryRun: dry_run }))],
  ["reads only its name", record.transform((value) => Object.keys(value))],
  ["builds a Map", record.transform((value) => new Map(Object.entries(value)))],
  ["drops only true values", record.transform((value) => Object.values(value).filter((item) => item !== true))],
  ["throws without it", record.transform((value) => [value.id, (value.dry_run as boolean).toString().length > 0])],
  ["leaves out a declared key", open.extend({ dry_run: z.unknown() }).transform(({ id }) => id)],
  ["summarises a typed record", z.record(z.string(), z.string().or(z.boolean())).transform(({ id }) => id)],
])("passes a key when the transform %s", (_, order) => {
  expect(defineTool(z.object({ order })).safeParse(args).success).toBe(true);
});

it("runs a transform that keeps the key only once", () => {
  const transform = vi.fn((order) => ({ moved: order }));
  expect(defineTool(z.object({ order: open.transform(transform) })).safeParse(args).success).toBe(true);
  expect(transform).toHaveBeenCalledOnce();
});
