import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { expect, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { checkValue } from "../validation/check-value.ts";
import { withPatternTimeouts } from "./zod-pattern-timeouts.ts";

const WORDS_PATTERN = /^(\w+ ?)*$/;
const BACKTRACKING_INPUT = "The parcel arrived yesterday afternoon without the charger that was ordered with it!";
const MATCHING_INPUT = BACKTRACKING_INPUT.slice(0, -1);
const treeSchema: any = z.object({
  text: z.string().regex(WORDS_PATTERN).optional(),
  get next() {
    return z.array(treeSchema).optional();
  },
});
const zod3ListSchema: any = z3.lazy(() =>
  z3.object({ text: z3.string().regex(WORDS_PATTERN), next: zod3ListSchema.optional() }),
);
const createTaggedUnion = (zod) =>
  zod.discriminatedUnion("kind", [
    zod.object({ kind: zod.literal("a") }),
    zod.object({ kind: zod.literal("b"), text: zod.string().regex(WORDS_PATTERN) }),
  ]);
const returnText = (text) => text;

it.each<[string, any, (text: string) => unknown]>([
  ["Zod 4", z.object({ text: z.string().trim().regex(WORDS_PATTERN).default("a") }), (text) => ({ text })],
  ["Zod Mini", mini.array(mini.string().check(mini.regex(WORDS_PATTERN))), (text) => [text]],
  ["a recursive object", treeSchema, (text) => ({ next: [{ text }] })],
  ["a tagged union", createTaggedUnion(z), (text) => ({ kind: "b", text })],
  ["a pipe", z.string().pipe(z.string().regex(WORDS_PATTERN)), returnText],
  ["a custom format", z.stringFormat("words", WORDS_PATTERN), returnText],
  ["a template literal", z.templateLiteral(["> ", z.string().regex(WORDS_PATTERN)]), (text) => `> ${text}`],
  ["Zod 3 recursion", zod3ListSchema, (text) => ({ text: "a", next: { text } })],
  ["a Zod 3 tagged union", createTaggedUnion(z3), (text) => ({ kind: "b", text })],
  ["Valibot", toStandardJsonSchema(v.pipe(v.string(), v.regex(WORDS_PATTERN))), returnText],
  ["ArkType", type(WORDS_PATTERN), returnText],
])("times out a backtracking pattern in %s", (_name, schema, wrap) => {
  expect(checkValue(schema, wrap(BACKTRACKING_INPUT))).toMatchObject({
    issues: [{ code: "schema.check-failed" }],
  });
  expect(checkValue(schema, wrap(MATCHING_INPUT))).toEqual({ ok: true, value: wrap(MATCHING_INPUT) });
  expect(checkValue(schema, wrap("no!"))).toMatchObject({ issues: [{ code: "schema.invalid-format" }] });
});

it("keeps the timeout after compilation, and still accepts a match after repeated timeouts", () => {
  const schema = z.object({ text: z.string().regex(/^([a-z]+ ?)*$/gi) });
  for (let count = 0; count < 300; count++) expect(checkValue(schema, { text: "Ab" })).toMatchObject({ ok: true });
  for (let count = 0; count < 4; count++) {
    expect(checkValue(schema, { text: BACKTRACKING_INPUT })).toMatchObject({
      issues: [{ code: "schema.check-failed" }],
    });
  }
  expect(checkValue(schema, { text: MATCHING_INPUT.slice(0, 30) })).toMatchObject({ ok: true });
});

it("does not mutate the schema, and copies none whose patterns are linear", () => {
  const risky = z.string().regex(WORDS_PATTERN);
  expect(withPatternTimeouts(risky)).not.toBe(risky);
  expect((risky.def.checks as any)[0]._zod.def.pattern).toBe(WORDS_PATTERN);
  expect(Object.hasOwn(WORDS_PATTERN, "test")).toBe(false);
  const safe = z.object({ id: z.string().regex(/^ord_\d+$/), to: z.email(), at: z.iso.datetime() });
  expect(withPatternTimeouts(safe)).toBe(safe);
});
