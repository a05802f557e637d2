import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { checkValue } from "./check-value.ts";

async function listIssues(input, args, settings?) {
  const outcome = await checkValue(input, args, settings);
  return outcome.ok ? [] : outcome.issues.map(({ code, path }) => `${code} ${path.join(".")}`);
}

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3 as unknown as typeof z],
])("in %s", (_library, zod: any) => {
  const order = zod.object({ id: zod.string() });
  const wide = order.extend({ force: zod.boolean() });
  const record = zod.record(zod.string(), zod.unknown());
  const decode = (value) => (typeof value === "string" ? JSON.parse(value) : value);
  const args = { id: "7", force: true };

  it.each([
    ["an empty object", zod.object({}), { force: true }],
    ["a pipe from any", zod.any().pipe(order), args],
    ["a pipe from a record", record.pipe(order).nullable(), args],
    ["a pipe from a loose object", order.passthrough().pipe(order), args],
    ["the last of three stages", record.pipe(record).pipe(order), args],
    ["a pipe into overlapping branches", record.pipe(zod.union([order, wide])), args],
    ["a nested pipe", record.pipe(record.pipe(order)), args],
    ["a pipe after a transform", record.transform((value) => ({ ...value })).pipe(order), args],
    ["decoded JSON text", zod.string().transform(decode).pipe(order), JSON.stringify(args)],
    ["preprocessed JSON text", zod.preprocess(decode, order), JSON.stringify(args)],
    [
      "a union whose transform writes the key",
      zod.union([order, wide]).transform(({ id }) => ({ id, force: false })),
      args,
    ],
  ])("fails a key that is dropped by %s", async (_name, schema, value) => {
    const input = zod.object({ rows: zod.array(schema) });
    expect(await listIssues(input, { rows: [value] })).toEqual(["schema.undeclared-key rows.0.force"]);
    expect(await listIssues(input, { rows: [value] }, { undeclaredKeys: "allow" })).toEqual([]);
  });

  it.each([
    ["the first stage declares it", wide.pipe(order)],
    ["the last stage declares it", record.pipe(wide)],
    ["the last stage keeps it", record.pipe(order.passthrough())],
    ["a transform consumes it", record.transform(({ id, force }) => ({ id: `${id}${force}` })).pipe(order)],
    ["the branch that takes it declares it", record.pipe(zod.union([wide, order]))],
    ["one side of an intersection keeps it", order.and(zod.object({}).passthrough())],
    ["an empty object keeps it", zod.object({}).passthrough()],
  ])("passes a key when %s", async (_name, schema) => {
    expect(await listIssues(zod.object({ order: schema }), { order: args })).toEqual([]);
  });

  it("runs a piped transform once for a valid call", async () => {
    const transform = vi.fn(decode);
    expect(await listIssues(zod.string().transform(transform).pipe(order), '{"id":"7"}')).toEqual([]);
    expect(transform).toHaveBeenCalledOnce();
  });

  it("fails __proto__ wherever Zod drops it", async () => {
    const args = JSON.parse('{"labels":{"__proto__":"x"}}');
    for (const labels of [record, zod.object({}).passthrough()]) {
      expect(await listIssues(zod.object({ labels }), args)).toEqual(["schema.undeclared-key labels.__proto__"]);
    }
    expect(await listIssues(zod.object({ labels: zod.unknown() }), args)).toEqual([]);
  });
});

it("fails the keys that Valibot drops", async () => {
  const input = toStandardJsonSchema(v.object({ empty: v.object({}), labels: v.record(v.string(), v.string()) }));
  const args = { empty: { force: true }, labels: { constructor: "x" } };
  expect(input["~standard"].validate(args)).toHaveProperty("value", { empty: {}, labels: {} });
  expect(await listIssues(input, args)).toEqual([
    "schema.undeclared-key empty.force",
    "schema.undeclared-key labels.constructor",
  ]);
});
