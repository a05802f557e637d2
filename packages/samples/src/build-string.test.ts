import { Shape } from "@callpact/schema";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { compileWithPlainAjv } from "../../../test-support/plain-ajv.ts";
import { sampleString, sampleValue } from "./index.ts";

const sampleStringSchema = (schema: object, options = {}) =>
  sampleString(Shape.of({ type: "string", ...schema }), options);
const SAMPLE_INDEXES = [1, 2, 3, 10, 11, 27, 100, 300, 70_000];

it.each(
  "date date-time time duration email hostname ipv4 ipv6 uri uri-reference uri-template uuid json-pointer relative-json-pointer regex byte".split(
    " ",
  ),
)("generates a distinct string for each index in %s format", (format) => {
  const texts = SAMPLE_INDEXES.map((index) => sampleStringSchema({ format }, { index }));
  expect(texts.filter(compileWithPlainAjv({ type: "string", format }))).toEqual(texts);
  expect(new Set(texts).size).toBe(SAMPLE_INDEXES.length);
});

it.each([
  ["^AS\\d+$", "AS1"],
  ["^\\d+[mhd]$", "1d"],
  ["^[a-z0-9-]+$", "example"],
  ["^#[0-9a-f]{6}$", "#aaaaaa"],
  ["^(\\w{2})-\\1$", "aa-aa"],
  ["^\\p{Script=Han}+$", "中"],
  ["^[\\w\\-]+\\_id$", "a_id"],
])("generates a readable string for %s", (pattern, text) => {
  expect(sampleStringSchema({ pattern })).toBe(text);
});

it.each([
  "^(?=.*[A-Z])(?=.*\\d)(?=.*[^\\w]).{12,}$",
  "^(?!example)(?!a)[a-z]{3,}$",
  "^arn:aws:iam::\\d{12}:role/[\\w+=,.@-]{1,64}$",
  "^(0|[1-9]\\d*)\\.(0|[1-9]\\d*)\\.(0|[1-9]\\d*)(?:-[\\da-z]+)?$",
  "^(([a-z0-9]|[a-z0-9][a-z0-9-]*[a-z0-9])\\.)+[a-z]{2,}$",
  "\\bticket-\\d+\\b",
])("generates a distinct string for each index for %s", (pattern) => {
  const texts = Array.from({ length: 40 }, (_, offset) => sampleStringSchema({ pattern }, { index: offset + 1 }));
  expect(texts.filter((text) => text !== undefined && new RegExp(pattern).test(text))).toEqual(texts);
  expect(new Set(texts).size).toBe(texts.length);
});

it.each(
  Object.entries({
    email: z.email(),
    url: z.url(),
    uuidv7: z.uuidv7(),
    cuid2: z.cuid2(),
    ulid: z.ulid(),
    nanoid: z.nanoid(),
    ksuid: z.ksuid(),
    xid: z.xid(),
    jwt: z.jwt(),
    emoji: z.emoji(),
    base64: z.base64(),
    base64url: z.base64url(),
    e164: z.e164(),
    cidrv4: z.cidrv4(),
    cidrv6: z.cidrv6(),
    ipv6: z.ipv6(),
    time: z.iso.time(),
    minutes: z.iso.time({ precision: -1 }),
    duration: z.iso.duration(),
    micros: z.iso.datetime({ precision: 6 }),
    hash: z.hash("sha256"),
    mac: z.mac(),
    affixes: z.string().startsWith("sk_").endsWith("_x").includes("mid").min(20),
    upper: z.string().uppercase().length(3),
    template: z.templateLiteral(["v", z.number().int(), "-", z.enum(["a", "b"])]),
  }),
)("satisfies Zod's %s", (_name, schema) => {
  expect(schema.safeParse(sampleValue(Shape.of(z.toJSONSchema(schema)))).error).toBeUndefined();
});

it("returns the preferred text when it is valid, and keeps its index when truncating", () => {
  expect(sampleStringSchema({}, { preferred: "redacted-12", index: 12 })).toBe("redacted-12");
  expect(sampleStringSchema({ maxLength: 6 }, { preferred: "redacted-12", index: 12 })).toBe("reda12");
  expect(sampleStringSchema({ format: "email" }, { preferred: "redacted-2", index: 2 })).toBe("user2@example.com");
});

it("derives the text from the field's name", () => {
  const names = ["contactEmail", "start_date", "order_id", "query"];
  expect(names.map((name) => sampleStringSchema({}, { name }))).toEqual([
    "user1@example.com",
    "2025-01-15",
    "example-order-id",
    "example query",
  ]);
});

it("samples the string branch of a union, and returns undefined without one", () => {
  expect(sampleString(Shape.of({ anyOf: [{ type: "number" }, { type: "string", format: "date" }] }))).toBe(
    "2025-01-15",
  );
  expect(sampleString(Shape.of({ type: "number" }))).toBeUndefined();
});

it("matches any pattern without assertions", async () => {
  const { pattern } = fc.letrec<{ pattern: string; piece: string }>((tie) => ({
    pattern: fc.array(tie("piece"), { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join("")),
    piece: fc
      .tuple(
        fc.oneof(
          { maxDepth: 2 },
          fc.constantFrom("a", "\\d", "[^a-z]", ".", "\\s", "[α-ω]", "\\."),
          fc.tuple(tie("pattern"), tie("pattern")).map((sides) => `(${sides.join("|")})`),
        ),
        fc.constantFrom("", "", "?", "*", "+", "{2}", "{1,3}?"),
      )
      .map((parts) => parts.join("")),
  }));
  const expectMatch = (source: string) => {
    expect(sampleStringSchema({ pattern: `^${source}$` })).toMatch(new RegExp(`^${source}$`, "u"));
  };
  await fc.assert(fc.property(pattern, expectMatch), { seed: 4, numRuns: 150 });
});
