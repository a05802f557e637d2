import { defineToolContract, validateToolCall } from "@callpact/core";
import { jsonSchema } from "@callpact/json-schema";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createRedactor } from "./redactor.ts";

const createContract = (input: any, name = "t") => defineToolContract({ name, description: "", input });
const createCall = (args: unknown, name = "t") => ({ name, arguments: args, source: "normalized" });
const redactPaths = (paths: string[], args: unknown) =>
  createRedactor({ redaction: { paths } }).redactCall(createCall(args)).arguments;
const markSensitive = <Schema extends z.ZodType>(schema: Schema) => schema.meta({ sensitive: true });

function redactResult(input: any, args: unknown, redaction = {}) {
  const contract = createContract(input);
  const redactor = createRedactor({ contracts: [contract], redaction });
  return redactor.redactResult(validateToolCall(contract, { name: "t", arguments: args })) as any;
}

describe("paths", () => {
  const args = { a: "one1", rows: [{ a: "two2" }, { a: "three3" }], "x.y": "four4" };
  it.each([
    ["a", ["one1", "two2", "three3"]],
    ["arguments.a", ["one1"]],
    ["args.a", ["one1"]],
    ["choices.*.message.tool_calls.*.function.arguments.a", ["one1"]],
    ["rows.*.a", ["two2", "three3"]],
    ["rows[*].a", ["two2", "three3"]],
    ["rows[1].a", ["three3"]],
    ["rows.0", ["two2"]],
    ["rows.a", []],
    ["rows.**.a", ["two2", "three3"]],
    ["arguments.**.a", ["one1", "two2", "three3"]],
    ['["x.y"]', ["four4"]],
    ["x.y", ["four4"]],
    ["arguments", ["one1", "two2", "three3", "four4"]],
    ["A", []],
  ])("%s", (path, removed) => {
    const text = JSON.stringify(redactPaths([path], args));
    expect(["one1", "two2", "three3", "four4"].filter((value) => !text.includes(value))).toEqual(removed);
  });

  it.each(["", "a..b", ".a", "a.", "a[", "a[b]"])("refuses %j", (path) => {
    expect(() => redactPaths([path], {})).toThrow(/empty segment or an unmatched bracket/);
  });

  it("applies a tool's paths only to that tool, with or without namePrefix", () => {
    const redactor = createRedactor({ namePrefix: "p_", redaction: { tools: { send: ["to"] } } });
    expect(redactor.redactCall(createCall({ to: "Paris" }, "fly")).arguments).toEqual({ to: "Paris" });
    expect(redactor.redactCall(createCall({ to: "Grace" }, "p_send")).arguments).toEqual({
      to: "redacted-1",
    });
  });

  it("treats __proto__ as an ordinary key, and does not mutate the input", () => {
    const original = JSON.parse('{"__proto__":{"constructor":"hush-hush"}}');
    expect(JSON.stringify(redactPaths(["constructor"], original))).toBe('{"__proto__":{"constructor":"redacted-1"}}');
    expect(JSON.stringify(original)).toContain("hush-hush");
  });
});

describe("placeholders", () => {
  it("numbers values by first appearance, and removes their other occurrences", () => {
    const args = {
      note: "cc ADA@corp.io",
      to: ["ada@corp.io", "bob@corp.io", "ada@corp.io"],
      n: 12345678901234567890n,
    };
    expect(redactPaths(["to"], args)).toEqual({
      note: "cc user1@example.com",
      to: ["user1@example.com", "user2@example.com", "user1@example.com"],
      n: 12345678901234567890n,
    });
  });

  it("registers a credential that is a substring of a removed value", () => {
    const redactor = createRedactor({ redaction: { paths: ["script"] } });
    expect(redactor.redactCall(createCall({ script: "SYNC_KEY=made-up-123 ./sync" })).arguments).toEqual({
      script: "redacted-1",
    });
    expect(redactor.redactText("made-up-123 expired")).toBe("redacted-2 expired");
  });

  const isLuhnValid = (text: string) =>
    text.split("").reduce((sum, digit, index) => sum + (index % 2 ? +digit : (2 * +digit) % 9 || +digit), 0) % 10 === 0;
  it.each<[string, any, unknown[]]>([
    ["email", z.email(), ["ada@corp.io", "not an address", 771234]],
    ["uuid", z.uuid(), ["9b2f8c1e-7a3d-4e5f-8a6b-1c2d3e4f5a6b", "9b2f8c1e"]],
    ["pattern", z.string().regex(/^\d{3}-\d\d-\d{4}$/), ["078-05-1120", "078051120"]],
    ["lengths", z.string().min(5).max(7), ["qwerty", "qwe", "qwertyuiop"]],
    ["long", z.string().min(40), ["q".repeat(50), "qwerty"]],
    ["bounds", z.number().int().min(18).max(99), [57, 3, 412, 57.25]],
    ["fraction", z.number().gt(0).lt(1), [0.731, 7]],
    ["enum", z.enum(["none", "flu", "gout"]), ["gout", "measles"]],
    ["literals", z.union([z.literal("none"), z.literal("gout")]), ["gout"]],
    ["date", z.iso.date().nullable(), ["1984-03-09", "9 March 84"]],
    ["coerced", z.coerce.number(), ["77123"]],
    ["checksum", z.string().length(16).refine(isLuhnValid), ["4242424242424242", "4242424242424241"]],
    ["list", z.array(z.email()).min(2), [["ada@corp.io", "bob@corp.io"], ["ada@corp.io"]]],
    ["record", z.record(z.email(), z.number()), [{ "ada@corp.io": 77123 }]],
  ])("keeps the verdict and the issues: %s", (_name, schema, values) => {
    const contract = createContract(z.object({ field: markSensitive(schema) }));
    const getVerdict = (args: unknown) => {
      const result = validateToolCall(contract, { name: "t", arguments: args });
      return result.ok || result.issues.map(({ code }) => code);
    };
    const redact = (args: unknown) => createRedactor({ contracts: [contract] }).redactCall(createCall(args)).arguments;
    for (const field of values) {
      const after = redact({ field });
      expect(JSON.stringify(after)).not.toContain(typeof field === "object" ? "corp.io" : JSON.stringify(field));
      expect(getVerdict(after)).toEqual(getVerdict({ field }));
      expect(redact(after)).toEqual(after);
    }
  });

  it("preserves the valid or invalid order of two dates", () => {
    const input = z
      .object({ from: markSensitive(z.iso.date()), to: markSensitive(z.iso.date()) })
      .refine(({ from, to }) => from < to);
    for (const [from, to] of [
      ["1990-05-01", "1990-05-09"],
      ["1990-05-09", "1990-05-01"],
    ]) {
      const after = redactResult(input, { from, to }).call.arguments;
      expect([after.from < after.to, JSON.stringify(after).includes("1990")]).toEqual([from < to, false]);
    }
  });

  it("conforms to a plain JSON Schema", () => {
    const properties = {
      ip: { type: "string", format: "ipv4", "x-sensitive": true },
      bad: { type: "string", format: "hostname", sensitive: true },
      tags: { type: "array", uniqueItems: true, items: { enum: ["a", "b", "c", "d"] }, sensitive: true },
    };
    const result = redactResult(jsonSchema({ type: "object", properties }), {
      ip: "10.9.8.7",
      bad: "no way",
      tags: ["d", "c", "a"],
    });
    expect(result.call.arguments).toEqual({ ip: "192.0.2.1", bad: "?1?", tags: ["a", "b", "c"] });
  });

  it("uses a configured replacement as given", () => {
    const redactor = createRedactor({ redaction: { paths: ["a", "b"], replacement: "$&" } });
    expect(redactor.redactCall(createCall({ a: { deep: "hush-hush" }, b: 5, c: "say hush-hush" })).arguments).toEqual({
      a: "$&",
      b: "$&",
      c: "say $&",
    });
  });
});

describe("results", () => {
  it("parses the redacted arguments again, so that no transform leaks a secret", () => {
    const input = z.object({
      pin: markSensitive(z.string().transform((text) => btoa(text))),
      size: z.number().default(2),
    });
    expect(redactResult(input, { pin: "hush" }).value).toEqual({ pin: btoa("redacted-1"), size: 2 });
  });

  it("keeps a value out of messages and paths", () => {
    const quoted = z.string().superRefine((text, context) => context.addIssue(`Bad: ${btoa(text)}`));
    const input = z.object({
      pin: markSensitive(quoted),
      by: markSensitive(z.record(z.string(), z.number())),
    });
    expect(redactResult(input, { pin: "ab", by: { "ada@corp.io": "x" } }).issues).toMatchObject([
      { message: `Bad: ${btoa("redacted-1")}` },
      { path: ["by", "user1@example.com"] },
    ]);
  });

  it("covers a sensitive field that is misspelled, sent as JSON text, or sent to a mistyped tool", () => {
    const input = z.object({ user: z.object({ diagnosis: markSensitive(z.string()) }) });
    for (const args of [{ user: { diagnossis: "gout" } }, { diagnosis: "gout" }, { user: '{"diagnosis":"gout"}' }])
      expect(JSON.stringify(redactResult(input, args))).not.toContain("gout");
    const mistyped = createRedactor({ contracts: [createContract(input)] }).redactCall(
      createCall({ diagnosis: "gout" }, "tt"),
    );
    expect(mistyped.arguments).toEqual({ diagnosis: "redacted-1" });
  });

  it("withholds malformed text that may hold a secret, and keeps it otherwise", () => {
    const input = z.object({ a: z.string() });
    const redactRawText = (text: string, paths: string[] = []) => redactResult(input, text, { paths }).call.arguments;
    expect(redactRawText('{"a":"hush-hu', ["a"])).toBe("[withheld]");
    expect(redactRawText('{"a":"sk-proj-Ab3')).toBe("[withheld]");
    expect(redactRawText('{"a":"Paris')).toBe('{"a":"Paris');
    expect(redactRawText(JSON.stringify('{"a":"hush"}'), ["a"])).toBe(JSON.stringify('{"a":"redacted-1"}'));
    expect(redactRawText('["hush"]', ["a"])).toBe('["redacted-1"]');
  });
});
