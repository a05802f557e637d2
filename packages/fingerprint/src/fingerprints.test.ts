import { defineToolContract, describeContract } from "@callpact/core";
import { readSnapshot } from "@callpact/core/internal";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { createFingerprintedSnapshot } from "./fingerprinted-snapshot.ts";

const defineContract = (input) => defineToolContract({ name: "tool", description: "", input });

async function getFingerprints(contract) {
  const { snapshot, findings } = await createFingerprintedSnapshot([contract]);
  expect(findings).toEqual([]);
  return snapshot.tools[0].fingerprints;
}

const getBehaviors = async (input) => (await getFingerprints(defineContract(input))).input ?? [];
const compileFunction = (source, ...captured) =>
  // oxlint-disable-next-line no-implied-eval -- The test needs source text that no compiler has reformatted.
  new Function("first", "second", `return ${source}`)(...captured);
const hashSource = (source, ...captured) => getBehaviors(z.any().refine(compileFunction(source, ...captured)));
const wrapValibot = (schema) => toStandardJsonSchema(v.object({ field: schema }));

describe("a behaviour that JSON Schema does not show", () => {
  it.each<[string, (limit: number) => unknown]>([
    ["Zod refine", (limit) => z.number().refine((n) => n < limit)],
    [
      "Zod superRefine",
      (limit) =>
        z.number().superRefine((n, context) => {
          if (n > limit) context.addIssue("no");
        }),
    ],
    [
      "Zod check",
      (limit) =>
        z.number().check((payload) => {
          if (payload.value > limit) payload.issues.push(null);
        }),
    ],
    ["Zod pipe", (limit) => z.string().pipe(z.string().max(limit))],
    ["Zod transform", (limit) => z.string().transform((text) => text.slice(limit))],
    ["Zod preprocess", (limit) => z.preprocess((value) => value ?? limit, z.number())],
    ["Zod catch", (limit) => z.number().catch(limit)],
    ["Zod coercion", (limit) => (limit === 1 ? z.coerce.number() : z.number())],
    ["Zod overwrite", (limit) => (limit === 1 ? z.string().trim() : z.string().toLowerCase())],
    ["Zod overwrite order", (limit) => (limit === 1 ? z.string().trim().min(1) : z.string().min(1).trim())],
    ["Zod regex flags", (limit) => z.string().regex(limit === 1 ? /^a$/i : /^a$/m)],
    ["Zod URL options", (limit) => z.url({ hostname: limit === 1 ? /a/ : /b/ })],
    ["Zod date bounds", (limit) => z.coerce.date().min(new Date(Date.UTC(2001, limit)))],
    ["Zod bigint bounds", (limit) => z.coerce.bigint().max(BigInt(limit))],
    ["Zod stringbool", (limit) => z.stringbool({ truthy: [String(limit)] })],
    [
      "Zod record keys",
      (limit) =>
        z.record(
          z.string().refine((key) => key.length > limit),
          z.string(),
        ),
    ],
    ["Zod Mini refine", (limit) => mini.number().check(mini.refine((n) => n < limit))],
    ["Zod 3 refine", (limit) => z3.number().refine((n) => n < limit, "Too large")],
    ["Zod 3 pipe", (limit) => z3.string().pipe(z3.string().max(limit))],
    ["Zod 3 catch", (limit) => z3.number().catch(limit)],
    ["Zod 3 datetime options", (limit) => z3.string().datetime({ precision: limit })],
    ["Zod 3 regex with flags", (limit) => z3.string().regex(new RegExp(`a{${limit}}`, "i"))],
    [
      "Valibot check",
      (limit) =>
        wrapValibot(
          v.pipe(
            v.number(),
            v.check((n) => n < limit),
          ),
        ),
    ],
    [
      "Valibot rawCheck",
      (limit) =>
        wrapValibot(
          v.pipe(
            v.number(),
            v.rawCheck(({ addIssue }) => {
              if (limit > 1) addIssue();
            }),
          ),
        ),
    ],
    ["Valibot fallback", (limit) => wrapValibot(v.fallback(v.number(), limit))],
    ["ArkType narrow", (limit) => type({ field: type("number").narrow((n) => n < limit) })],
    ["ArkType morph", (limit) => type({ field: type("number").pipe((n) => n + limit) })],
    [
      "a called schema",
      (limit) => {
        const inner = z.string().max(limit);
        return z.string().refine((text) => inner.safeParse(text).success);
      },
    ],
  ])("has a repeatable fingerprint that changes with its parameters: %s", async (_name, createSchema) => {
    const first = await getBehaviors(createSchema(1));
    expect(first).not.toEqual([]);
    expect(await getBehaviors(createSchema(1))).toEqual(first);
    expect(await getBehaviors(createSchema(2))).not.toEqual(first);
  });

  it("is absent from a schema that JSON Schema describes in full", async () => {
    const input = z.object({
      id: z.uuid(),
      mail: z.email().max(99),
      at: z.iso.datetime(),
      count: z.int().min(1).default(2),
      code: z.string().regex(/^a/).startsWith("a"),
    });
    expect(await getFingerprints(defineContract(input))).toEqual({});
  });

  it("is located by its path, and marked when the schema is recursive", async () => {
    const tree = z.object({
      rows: z.array(z.record(z.string(), z.tuple([z.string().trim()]))),
      get child() {
        return tree.optional();
      },
    });
    expect(await getBehaviors(tree)).toMatchObject([
      { path: ["rows", { each: "item" }, { each: "value" }, 0], kind: "overwrite", recursive: true },
    ]);
  });

  it("includes the order of union branches only where one shadows another", async () => {
    const [short, long] = [z.object({ id: z.string() }), z.object({ id: z.string(), note: z.string() })];
    expect(await getBehaviors(z.object({ item: z.union([long, short]) }))).toEqual([]);
    expect(await getBehaviors(z.object({ item: z.union([short, long]) }))).toMatchObject([
      { path: ["item"], kind: "branch-order" },
    ]);
  });

  it("does not depend on the order of properties or of tagged branches", async () => {
    const [a, b] = ["a", "b"].map((tag) =>
      z.object({ tag: z.literal(tag), text: z.string().refine((text) => text !== tag) }),
    );
    const name = z.string().trim();
    expect(await getBehaviors(z.object({ name, item: z.discriminatedUnion("tag", [a, b]) }))).toEqual(
      await getBehaviors(z.object({ item: z.discriminatedUnion("tag", [b, a]), name })),
    );
  });
});

describe("a function's fingerprint", () => {
  it.each([
    ["n=>n>1&&n!=='x'", "function check(value) {\r\n // Why.\r\n return (value > 1.0) && value !== `x`; }"],
    ["n => { if (n) return 1; return {n} }", "(m) => { if (m) { return 1 }; return { 'n': m, } }"],
    ["n => first.max > n", "n => 5 > n"],
    ["n => (0, first.test)(n)", "n => second(n)"],
    [
      '(n, c) => c.addIssue({ code: "custom", message: "Old" })',
      '(n, c) => c.addIssue({ code: "custom", message: "New" })',
    ],
  ])("is the same for %s and %s", async (left, right) => {
    const test = (n) => n > 1;
    expect(await hashSource(left, { max: 5, test })).toEqual(await hashSource(right, undefined, test));
  });

  it.each([
    ["n => n > 1", "n => n >= 1"],
    ["n => n === 'a b'", "n => n === 'a  b'"],
    ["n => (n + 1) * 2", "n => n + 1 * 2"],
    ["(a, b) => a", "(a, b) => b"],
    ["n => /a/.test(n)", "n => /a/i.test(n)"],
  ])("differs for %s and %s", async (left, right) => {
    expect(await hashSource(left)).not.toEqual(await hashSource(right));
  });

  it.each([
    ["n => first.includes(n)", ["a"], ["b"]],
    ["n => first.has(n)", new Set(["a"]), new Set(["b"])],
    ["n => first.test(n)", /a/, /b/],
    ["n => first(n)", (n) => n > 1, (n) => n > 2],
    ["n => first.limits[n]", { limits: { a: 1 } }, { limits: { a: 2 } }],
    ["first.bind(null, second)", (n) => n > 1, (n) => n > 2],
  ])("changes with the captured value in %s", async (source, oldValue, newValue) => {
    expect(await hashSource(source, oldValue)).not.toEqual(await hashSource(source, newValue));
  });

  it("omits the clock, the environment and mutable state", async () => {
    vi.stubEnv("SHOP_TOKEN", "dummy-token-value");
    expect(await hashSource("n => n === first", "dummy-token-value")).toEqual(
      await hashSource("n => n === first", undefined),
    );
    vi.unstubAllEnvs();
    expect(await hashSource("n => n > first", Date.now())).toEqual(await hashSource("n => n > first", Date.now() - 50));
    expect(await hashSource("n => first.add(n)", new Set())).toEqual(
      await hashSource("n => first.add(n)", new Set([1])),
    );
  });

  it("is partial when the function uses a class instance", async () => {
    class Policy {
      #limit = 1;
      allows(n) {
        return n < this.#limit;
      }
    }
    expect(await hashSource("n => first.allows(n)", new Policy())).toMatchObject([{ partial: true }]);
  });
});

describe("a tool's other fields", () => {
  it("are stored as hashes, and stay out of its definition", async () => {
    const plain = defineContract(z.object({}));
    const contract = {
      ...plain,
      approval: { when: () => true },
      extensions: { _meta: { token: "dummy-token" }, needsApproval: false },
    };
    const { snapshot } = await createFingerprintedSnapshot([contract]);
    expect(Object.keys(snapshot.tools[0].fingerprints.fields)).toEqual(["_meta", "approval"]);
    expect(JSON.stringify(snapshot)).not.toContain("dummy-token");
    expect(describeContract(contract)).toEqual(describeContract(plain));
  });

  it("are rejected when damaged", () => {
    const tools = [{ name: "tool", inputSchema: {}, fingerprints: { input: [{}] } }];
    expect(() => readSnapshot({ kind: "callpact-snapshot", schemaVersion: 2, tools })).toThrow(/damaged/);
  });
});
