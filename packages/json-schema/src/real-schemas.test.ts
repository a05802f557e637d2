import { checkValue } from "@callpact/core/internal";
import { expect, it } from "vitest";
import { jsonSchema } from "./index.ts";

const listMessages = (schema, value) =>
  ((checkValue(jsonSchema(schema), value) as any).issues ?? []).map(({ message }) => message);

it.each([
  ["https://ja.wikipedia.org/wiki/日本", true],
  ["https://example.com/?filter[a]=b|c", true],
  ["urn:isbn:0451450523", true],
  ["example.com", false],
  ["/relative", false],
  ["https://example.com/two words", false],
])("reads the uri %s as a URL parser does", (text, isValid) => {
  expect(listMessages({ format: "uri" }, text).length === 0).toBe(isValid);
});

it("reports that a date-time needs a time zone", () => {
  expect(listMessages({ format: "date-time" }, "2026-01-02T03:04:05")).toEqual([expect.stringContaining("time zone")]);
});

it("refuses a number that overflows to infinity", () => {
  expect(listMessages({ type: "number" }, JSON.parse("1e999"))).toHaveLength(1);
});

it("takes the keys of a chain of conditions, and of a union under one", () => {
  const schema = JSON.parse(`{
    "properties": {"kind": true},
    "if": {"properties": {"kind": {"const": "card"}}},
    "then": {"anyOf": [{"properties": {"last4": true}}]},
    "else": {"if": {"properties": {"kind": {"const": "bank"}}}, "then": {"properties": {"iban": true}}}
  }`);
  expect(listMessages(schema, { kind: "card", last4: "1" })).toEqual([]);
  expect(listMessages(schema, { kind: "bank", iban: "1" })).toEqual([]);
  expect(listMessages(schema, { kind: "bank", swift: "1" })).toEqual(["Undeclared key."]);
});

it("quotes a dangling ref without the internal schema id", () => {
  expect(listMessages({ items: { $ref: "#/$defs/gone" } }, [])).toEqual([
    "The tool's schema cannot be used. #/$defs/gone points to nothing in this schema.",
  ]);
});
