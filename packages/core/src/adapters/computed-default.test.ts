import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { expect, it } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { defineToolContract } from "../contracts/define-tool-contract.ts";
import { getInputJsonSchema } from "../contracts/describe-contract.ts";

it.each([
  ["Zod 4", z],
  ["Zod 3", z3],
])("emits only the defaults that are the same on every run, in %s", (_name, zod: any) => {
  const input = zod.object({
    id: zod
      .string()
      .default(() => crypto.randomUUID())
      .describe("Random."),
    today: zod
      .string()
      .default(() => new Date().toISOString().slice(0, 10))
      .nullable(),
    stamp: zod.number().default(() => Date.now()),
    seconds: zod.number().default(() => Math.floor(Date.now() / 1000)),
    since: zod.string().default(() => new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10)),
    file: zod.string().default(() => `report-${new Date().toISOString().slice(0, 10)}.csv`),
    spoken: zod.string().default(() => new Date().toDateString()),
    fallback: zod
      .string()
      .catch(() => crypto.randomUUID())
      .optional(),
    epoch: zod.string().default(() => new Date(0).toISOString()),
    tags: zod.array(zod.string()).default(() => []),
    year: zod.number().default(2025),
  });
  const { properties, required } = getInputJsonSchema(
    defineToolContract({ name: "t", description: "T.", input }),
  ) as any;
  expect(JSON.stringify(properties).match(/"default":[^,}]*/g)).toEqual([
    '"default":"1970-01-01T00:00:00.000Z"',
    '"default":[]',
    '"default":2025',
  ]);
  expect(required ?? []).toEqual([]);
});

it("emits a recent date that is a constant", () => {
  const today = new Date().toISOString().slice(0, 10);
  for (const input of [
    z3.object({ version: z3.string().default(today) }),
    z.object({ version: z.string().default(today) }),
  ]) {
    const schema = getInputJsonSchema(defineToolContract({ name: "t", description: "T.", input }));
    expect(schema).toMatchObject({ properties: { version: { default: today } } });
  }
});

it.each([
  ["Zod 4", z],
  ["Zod 3", z3],
])("omits coarse and load-time clock defaults without replacing Date, in %s", (_name, zod: any) => {
  const clocks = new Set();
  const getYear = () => (clocks.add(Date), new Date().getFullYear());
  const input = zod.object({
    year: zod.number().default(() => getYear()),
    month: zod.number().default(() => new Date().getMonth()),
    loaded: zod.string().default(new Date().toISOString()),
    range: zod.array(zod.string()).default([new Date().toISOString().slice(0, 10)]),
  });
  const { properties } = getInputJsonSchema(defineToolContract({ name: "t", description: "T.", input })) as any;
  expect(Object.keys(properties).filter((name) => "default" in properties[name])).toEqual(["range"]);
  expect([...clocks]).toEqual([Date]);
});

it("omits a Valibot default that reads the clock", () => {
  const input = toStandardJsonSchema(
    v.object({ since: v.optional(v.number(), () => Date.now()), limit: v.optional(v.number(), () => 5) }),
  );
  const { properties } = getInputJsonSchema(defineToolContract({ name: "t", description: "T.", input })) as any;
  expect(properties).toEqual({ since: { type: "number" }, limit: { type: "number", default: 5 } });
});

it("omits an ArkType default that is random, and emits a constant under the same key", () => {
  const input = type({ id: ["string", "=", () => crypto.randomUUID()], parent: { id: "string = 'root'" } });
  const schema = getInputJsonSchema(defineToolContract({ name: "t", description: "T.", input }));
  expect(JSON.stringify(schema).match(/"default":[^,}]*/g)).toEqual(['"default":"root"']);
});
