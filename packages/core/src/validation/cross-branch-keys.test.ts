import { toCanonicalJson } from "@callpact/utils";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { checkValue } from "./check-value.ts";

async function listIssues(input, args, settings?) {
  const outcome = await checkValue(input, args, settings);
  return outcome.ok ? [] : outcome.issues.map(({ code, path }) => `${code} ${path.join(".")}`);
}
const DROPPED_KEY_ISSUES = ["schema.undeclared-key dryRun"];
const call = { id: "1", dryRun: true };

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3 as unknown as typeof z],
])("overlapping branches in %s", (_library, zod) => {
  const narrow = zod.object({ id: zod.string() });
  const wide = narrow.extend({ dryRun: zod.boolean() });
  const reshape = (value) => ({ wrapped: value });

  it.each([
    ["an earlier branch accepts the value", zod.union([narrow, wide])],
    ["a transform hides the result", zod.union([narrow, wide]).transform(reshape)],
    ["a refinement rejects the wide branch", zod.union([wide.refine(() => false), narrow])],
    ["both", zod.union([wide.refine(() => false), narrow]).transform(reshape)],
    ["the refinement is async", zod.union([wide.refine(async () => false), narrow])],
    ["an earlier branch coerces", zod.union([zod.object({ id: zod.coerce.number() }), wide])],
    ["an earlier branch catches", zod.union([zod.object({ id: zod.number().catch(0) }), wide])],
  ])("fails a dropped key when %s", async (_case, input) => {
    expect(await listIssues(input, call)).toEqual(DROPPED_KEY_ISSUES);
  });

  it.each([
    ["the wide branch is first", zod.union([wide, narrow])],
    ["its result is reshaped", zod.union([wide, narrow]).transform(reshape)],
    ["its own transform consumes the key", zod.union([wide.transform(({ id }) => ({ id })), narrow])],
    ["the narrow branch is strict", zod.union([narrow.strict(), wide]).transform(reshape)],
    ["a refinement rejects the narrow branch", zod.union([narrow.refine(() => false), wide]).transform(reshape)],
    ["an async one does", zod.union([narrow.refine(async () => false), wide])],
  ])("passes when %s", async (_case, input) => {
    expect(await listIssues(input, call)).toEqual([]);
  });

  it("looks through lists, wrappers and recursion", async () => {
    const step = zod.union([narrow, wide]).describe("A step.").nullable().optional();
    const plan: any = zod.object({ step, next: zod.array(zod.lazy(() => plan)).optional() });
    expect(await listIssues(plan, { next: [{ step: { id: "1" } }, { step: call }] })).toEqual([
      "schema.undeclared-key next.1.step.dryRun",
    ]);
    const lists = zod.union([zod.array(narrow), zod.array(wide)]);
    expect(await listIssues(lists, [call])).toEqual(["schema.undeclared-key 0.dryRun"]);
  });

  it("follows undeclaredKeys", async () => {
    const input = zod.union([narrow, wide]);
    expect(await listIssues(input, call, { undeclaredKeys: "allow" })).toEqual([]);
    expect(checkValue(input, call, { undeclaredKeys: "warn" })).toMatchObject({
      ok: true,
      warnings: [{ path: ["dryRun"] }],
    });
  });
});

it("checks Valibot's branches in the same way", async () => {
  const [narrow, wide] = [v.object({ id: v.string() }), v.object({ id: v.string(), dryRun: v.boolean() })];
  const reshaped = (options) =>
    toStandardJsonSchema(
      v.pipe(
        v.union(options),
        v.transform((value) => ({ value })),
      ),
    );
  expect(await listIssues(reshaped([narrow, wide]), call)).toEqual(DROPPED_KEY_ISSUES);
  expect(await listIssues(reshaped([wide, narrow]), call)).toEqual([]);
});

it("passes exactly the values that Zod accepts whole, in random nested unions", async () => {
  const createDictionary = (member) =>
    fc.dictionary(fc.constantFrom("a", "b", "c"), member, { minKeys: 1, maxKeys: 2, noNullPrototype: true });
  const leaf = fc.constantFrom<any>(
    z.number(),
    z.number().optional(),
    z.number().refine((n) => n > 0),
    z.literal(1),
  );
  const createUnion = (member) =>
    fc
      .array(createDictionary(member), { minLength: 2, maxLength: 4 })
      .map((shapes) => z.union(shapes.map((shape: any) => z.object(shape))));
  const bit = fc.constantFrom(0, 1);
  const values = fc.array(createDictionary(fc.oneof(bit, bit, createDictionary(bit))), {
    minLength: 20,
    maxLength: 20,
  });
  let droppedCount = 0;
  const property = fc.asyncProperty(
    createUnion(fc.oneof(leaf, leaf, createUnion(leaf))),
    values,
    async (schema, calls) => {
      const reshaped = schema.transform((value) => [value]);
      for (const args of calls) {
        const { success, data } = schema.safeParse(args);
        const keepsAllKeys = success && toCanonicalJson(data) === toCanonicalJson(args);
        if (success && !keepsAllKeys) droppedCount++;
        expect([checkValue(schema, args), checkValue(reshaped, args)]).toMatchObject([
          { ok: keepsAllKeys },
          { ok: keepsAllKeys },
        ]);
      }
    },
  );
  await fc.assert(property, { numRuns: 150, seed: 2 });
  expect(droppedCount).toBeGreaterThan(100);
});
