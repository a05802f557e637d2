import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { defineToolContract } from "../contracts/define-tool-contract.ts";
import { getInputJsonSchema } from "../contracts/describe-contract.ts";
import type { ToolSchema } from "../contracts/tool-contract.ts";

const orderSchemas: Record<string, ToolSchema> = {
  "Zod 4": z.object({
    sku: z.string().min(3),
    speed: z.enum(["standard", "express"]),
    count: z.number().max(9).default(1),
    rows: z.array(z.object({ bin: z.string() })).optional(),
    extra: z.record(z.string(), z.unknown()).optional(),
  }),
  "Zod Mini": mini.object({
    sku: mini.string().check(mini.minLength(3)),
    speed: mini.enum(["standard", "express"]),
    count: mini._default(mini.number().check(mini.lte(9)), 1),
    rows: mini.optional(mini.array(mini.object({ bin: mini.string() }))),
    extra: mini.optional(mini.record(mini.string(), mini.unknown())),
  }),
  "Zod 3": z3.object({
    sku: z3.string().min(3),
    speed: z3.enum(["standard", "express"]),
    count: z3.number().max(9).default(1),
    rows: z3.array(z3.object({ bin: z3.string() })).optional(),
    extra: z3.record(z3.unknown()).optional(),
  }),
  ArkType: type({
    sku: "string >= 3",
    speed: "'standard' | 'express'",
    count: "number <= 9 = 1",
    "rows?": type({ bin: "string" }).array(),
    "extra?": "Record<string, unknown>",
  }),
  Valibot: toStandardJsonSchema(
    v.object({
      sku: v.pipe(v.string(), v.minLength(3)),
      speed: v.picklist(["standard", "express"]),
      count: v.optional(v.pipe(v.number(), v.maxValue(9)), 1),
      rows: v.optional(v.array(v.object({ bin: v.string() }))),
      extra: v.optional(v.record(v.string(), v.unknown())),
    }),
  ),
};

describe.each(Object.entries(orderSchemas))("%s", (_library, input) => {
  const contract = defineToolContract({ name: "order", description: "", input });
  const valid = { sku: "abc", speed: "express" };
  const listIssues = (args: unknown) => {
    const result = contract.safeParse(args);
    return result.success ? [] : result.issues;
  };

  it("applies defaults without changing the caller's value", () => {
    const args = { ...valid };
    expect(contract.parse(args)).toEqual({ ...valid, count: 1 });
    expect(args).toEqual(valid);
  });

  it("describes the input side, where a field with a default is optional", () => {
    expect((getInputJsonSchema(contract) as any).required.toSorted()).toEqual(["sku", "speed"]);
  });

  it.each([
    [{ speed: "express" }, "schema.required-field-missing", ["sku"]],
    [{ sku: "abc" }, "schema.required-field-missing", ["speed"]],
    [{ ...valid, sku: 5 }, "schema.invalid-type", ["sku"]],
    [{ ...valid, count: "undefined" }, "schema.invalid-type", ["count"]],
    [{ ...valid, sku: "a" }, "schema.too-small", ["sku"]],
    [{ ...valid, count: 10 }, "schema.too-big", ["count"]],
    [{ ...valid, speed: "slow" }, "schema.invalid-enum-value", ["speed"]],
    [{ ...valid, colour: "red" }, "schema.undeclared-key", ["colour"]],
    [{ ...valid, constructor: 1 }, "schema.undeclared-key", ["constructor"]],
    [{ ...valid, rows: [{ bin: "a" }, { bin: "b", lot: 1 }] }, "schema.undeclared-key", ["rows", 1, "lot"]],
    [{ ...valid, rows: [{}] }, "schema.required-field-missing", ["rows", 0, "bin"]],
  ])("gives %j the code %s", (args, code, path) => {
    expect(listIssues(args)).toMatchObject([{ code, path }]);
  });

  it("fails an undeclared __proto__", () => {
    const args = JSON.parse('{"sku":"abc","speed":"express","__proto__":{"admin":true}}');
    expect(listIssues(args)).toMatchObject([{ code: "schema.undeclared-key", path: ["__proto__"] }]);
  });

  it("leaves a record open", () => {
    expect(listIssues({ ...valid, extra: { any: { thing: 1 } } })).toEqual([]);
  });

  it("suggests the nearest key and the nearest value", () => {
    expect(listIssues({ ...valid, cuont: 2 })[0]?.message).toContain('"count"');
    expect(listIssues({ ...valid, speed: "Express" })[0]?.message).toContain('Did you mean "express"');
  });

  it("says when a string holds the JSON of an array", () => {
    expect(listIssues({ ...valid, rows: '[{"bin":"a"}]' })[0]?.message).toContain("holds a JSON array");
  });

  it("never quotes the value that was sent", () => {
    const issues = listIssues({ sku: 123456, speed: "private-words", count: 98765, rows: "private-words" });
    expect(issues).toHaveLength(4);
    expect(JSON.stringify(issues)).not.toMatch(/123456|private-words|98765/);
  });
});

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3 as unknown as typeof z],
])("the features of %s", (_library, zod) => {
  const createContract = (input: ToolSchema) => defineToolContract({ name: "tool", description: "", input });
  const listIssuePaths = (input: ToolSchema, args: unknown) => {
    const result = createContract(input).safeParse(args);
    return result.success ? [] : result.issues.map(({ code, path }) => `${code} ${path.join(".")}`);
  };

  it("runs transforms and coerces dates", () => {
    const input = zod.object({
      tags: zod.string().transform((text) => text.split(",")),
      at: zod.coerce.date(),
    });
    expect(createContract(input).parse({ tags: "a,b", at: "2026-01-02T00:00:00Z" })).toEqual({
      tags: ["a", "b"],
      at: new Date("2026-01-02T00:00:00Z"),
    });
    expect(listIssuePaths(input, { tags: "a", at: "soon" })).toEqual(["schema.invalid-type at"]);
  });

  it("finds an undeclared key deep in a recursive value", () => {
    const node: any = zod.object({
      name: zod.string(),
      children: zod.array(zod.lazy(() => node)).optional(),
    });
    const tree = { name: "a", children: [{ name: "b", children: [{ name: "c", size: 1 }] }] };
    expect(listIssuePaths(node, tree)).toEqual(["schema.undeclared-key children.0.children.0.size"]);
  });

  it("checks a union's keys against the intended branch", () => {
    const card = zod.object({ kind: zod.literal("card"), last4: zod.string() });
    const bank = zod.object({ kind: zod.literal("bank"), iban: zod.string() });
    for (const pay of [zod.discriminatedUnion("kind", [card, bank]), zod.union([card, bank])]) {
      const input = zod.object({ pay });
      expect(listIssuePaths(input, { pay: { kind: "bank", iban: "x" } })).toEqual([]);
      expect(listIssuePaths(input, { pay: { kind: "bank", iban: "x", last4: "1" } })).toEqual([
        "schema.undeclared-key pay.last4",
      ]);
      expect(listIssuePaths(input, { pay: { kind: "bank" } })).toEqual(["schema.required-field-missing pay.iban"]);
    }
  });

  it("takes the keys of both sides of an intersection, and no others", () => {
    const input = zod.intersection(zod.object({ a: zod.string() }), zod.object({ b: zod.string() }));
    expect(listIssuePaths(input, { a: "", b: "" })).toEqual([]);
    expect(listIssuePaths(input, { a: "", b: "", c: "" })).toEqual(["schema.undeclared-key c"]);
  });

  it("opens an object only where the schema says so", () => {
    const base = zod.object({ a: zod.string() });
    const args = { a: "", b: 1 };
    expect(listIssuePaths(base.passthrough(), args)).toEqual([]);
    expect(listIssuePaths(base.catchall(zod.number()), args)).toEqual([]);
    expect(listIssuePaths(base.strict(), args)).toEqual(["schema.undeclared-key b"]);
    expect(listIssuePaths(zod.object({}), { b: 1 })).toEqual(["schema.undeclared-key b"]);
    expect(listIssuePaths(zod.object({ free: zod.object({}) }), { free: { b: 1 } })).toEqual([
      "schema.undeclared-key free.b",
    ]);
  });

  it("checks keys under a preprocess step and a root refinement", () => {
    const inner = zod.object({ a: zod.string() });
    expect(listIssuePaths(zod.object({ x: zod.preprocess((value) => value, inner) }), { x: { a: "", b: 1 } })).toEqual([
      "schema.undeclared-key x.b",
    ]);
    expect(listIssuePaths(inner.refine(Boolean), { a: "", b: 1 })).toEqual(["schema.undeclared-key b"]);
  });

  it("runs a refinement once, even on invalid input", () => {
    let runCount = 0;
    const input = zod.object({ a: zod.string().refine(() => (runCount++, false), "No.") });
    expect(listIssuePaths(input, { a: "" })).toEqual(["schema.custom a"]);
    expect(runCount).toBe(1);
  });

  it("awaits an async refinement, and throws for a synchronous caller", async () => {
    const contract = createContract(zod.object({ id: zod.string().refine(async (id) => id === "known") }));
    expect((await contract.safeParseAsync({ id: "known" })).success).toBe(true);
    expect((await contract.safeParseAsync({ id: "other" })).success).toBe(false);
    expect(() => contract.parse({ id: "other" })).toThrow(/asynchronous.*parseAsync/);
  });

  it("fails the call, not the run, when a refinement throws", () => {
    const input = zod.object({ json: zod.string().refine((text) => JSON.parse(text)) });
    expect(listIssuePaths(input, { json: "{" })).toEqual(["schema.check-failed "]);
  });

  it("never makes a bigint from a number that JSON has rounded", () => {
    const input = zod.object({ ids: zod.array(zod.coerce.bigint()) });
    expect(listIssuePaths(input, JSON.parse('{"ids":[1,9007199254740993]}'))).toEqual(["schema.too-big ids.1"]);
    expect(createContract(input).parse({ ids: [1, "9007199254740993"] })).toEqual({
      ids: [1n, 9007199254740993n],
    });
  });

  it("names the fix for a type that JSON cannot carry", () => {
    expect(() => getInputJsonSchema(createContract(zod.object({ at: zod.date() })))).toThrow(/z\.coerce\.date/);
  });
});

it("suggests the nearest key of a record whose keys are listed", () => {
  const input = z.partialRecord(z.enum(["width", "height"]), z.number());
  expect(() => defineToolContract({ name: "t", description: "", input }).parse({ widht: 1 })).toThrow('"width"');
});
