import { defineToolContract } from "@callpact/core";
import { jsonSchema } from "@callpact/json-schema";
import { describe, expect, it } from "vitest";
import { createRedactor } from "./redactor.ts";

function redactField(schema: object, value: unknown) {
  const input = jsonSchema({ type: "object", properties: { field: schema } });
  const redactor = createRedactor({ contracts: [defineToolContract({ name: "t", description: "", input })] });
  const call = redactor.redactCall({ name: "t", arguments: { field: value }, source: "" });
  return { redactor, field: (call.arguments as any).field };
}

describe("a password in a schema", () => {
  it.each([
    { type: "string", format: "password" },
    { type: ["string", "null"], writeOnly: true },
  ])("is sensitive: %j", (schema) => {
    expect(redactField(schema, "marzipan").field).toBe("redacted-1");
  });

  it("is not a write-only number, nor a field with sensitive: false", () => {
    expect(redactField({ type: "integer", writeOnly: true }, 70).field).toBe(70);
    expect(redactField({ type: "string", writeOnly: true, sensitive: false }, "draft").field).toBe("draft");
  });
});

describe("a marked value in other text", () => {
  it.each([
    [7305, "PIN:7305, or 7 3 0 5", "PIN:1, or 1"],
    ["0412", "It is 0412.", "It is redacted-1."],
    [57, "a 57-year-old of 57kg", "a 1-year-old of 1kg"],
    [85000, "I earn $85,000 (85000)", "I earn $1 (1)"],
    ["5500005555550004", "5500-0055-5555-0004 or 5500 0055 5555 0004", "redacted-1 or redacted-1"],
    ["078-05-1120", "SSN 078051120", "SSN redacted-2"],
    ["DE02120300000000202051", "de02 1203 0000 0000 2020 51", "redacted-1"],
    ["+14155550123", "Call 415.555.0123", "Call redacted-2"],
    ["Ada", "Ask ada, not Adam", "Ask redacted-1, not Adam"],
    ["OR", "In OR or WA", "In redacted-1 or WA"],
    ["李雷", "我是李雷。", "我是redacted-1。"],
    [7305, "密码是7305。", "密码是1。"],
  ])("removes %s from %j", (value, text, expected) => {
    expect(redactField({ sensitive: true }, value).redactor.redactText(text)).toBe(expected);
  });

  it.each([
    [2024, "gpt-4o-2024-08-06 on 2024-01-02"],
    [57, "157, 5.7, 5 7, 0.57, 12:57, a57 and model-57"],
    [3, "Step 3"],
  ])("keeps longer tokens that contain %s", (value, text) => {
    expect(redactField({ sensitive: true }, value).redactor.redactText(text)).toBe(text);
  });

  it("removes an enum member, and its placeholder, with any word separators", () => {
    const { redactor, field } = redactField(
      { enum: ["asthma", "type_2_diabetes", "gout"], sensitive: true },
      "type_2_diabetes",
    );
    expect(field).toBe("asthma");
    expect(redactor.redactText("Type 2 diabetes, not asthma or gout")).toBe("redacted-1, not redacted-2 or gout");
  });
});

describe("arguments nested 10,000 deep", () => {
  const text = `${'{"a":'.repeat(10_000)}{"password":{"old":"marzipan-77"}}${"}".repeat(10_000)}`;

  it.each([
    ["an object", JSON.parse(text)],
    ["JSON text", text],
    ["JSON text in a field", { body: text }],
  ])("are withheld as %s, and their secrets are removed elsewhere", (_form, value) => {
    const redactor = createRedactor();
    const call = redactor.redactCall({ name: "t", arguments: value, source: "" });
    expect(JSON.stringify(call.arguments)).toMatch(/^(?:\{"body":)?"\[withheld\]"\}?$/);
    expect(redactor.redactText("Use marzipan-77")).toBe("Use redacted-1");
  });
});
