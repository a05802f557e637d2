import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  convertBigintsToNumbers,
  convertBigintsToRawJson,
  formatJson,
  isSameJsonText,
  parseJson,
  stringifyJson,
  toCanonicalJson,
} from "./json-text.ts";
import { patchJson } from "./patch-json.ts";

describe("large integers", () => {
  it("are parsed and written exactly", () => {
    const text = '{"__proto__":[-9007199254740993,9007199254740991,0.12345678901234568],"s":" 12345678901234567890"}';
    expect(Object.values(parseJson(text) as object)[0]).toEqual([
      -9007199254740993n,
      9007199254740991,
      0.12345678901234568,
    ]);
    expect(stringifyJson(parseJson(text))).toBe(text);
    expect(convertBigintsToNumbers(parseJson(text))).toEqual(JSON.parse(text));
    expect(formatJson({ b: 2n ** 64n, a: 1 }, { sortKeys: true })).toBe(
      '{\n  "a": 1,\n  "b": 18446744073709551616\n}\n',
    );
  });

  it("are parsed at any depth, and under a duplicate key", () => {
    let value = parseJson(`${"[".repeat(50_000)}9007199254740993${"]".repeat(50_000)}`);
    while (Array.isArray(value)) value = value[0];
    expect(value).toBe(9007199254740993n);
    expect(parseJson('{"a":9007199254740993,"a":"9007199254740995"}')).toEqual({ a: "9007199254740995" });
  });

  it("are converted to values that JSON.stringify writes exactly", () => {
    const converted = convertBigintsToRawJson({ enum: [5n, 2n ** 64n], title: "€" });
    expect(converted).toHaveProperty("enum.0", 5);
    expect(JSON.stringify(converted)).toBe('{"enum":[5,18446744073709551616],"title":"€"}');
  });

  it("count when texts are compared", () => {
    expect(isSameJsonText('{"a":9007199254740993,"b":1}', '\ufeff{"b":1.0,\r\n"a":9007199254740993}')).toBe(true);
    expect(isSameJsonText("[9007199254740993]", "[9007199254740992]")).toBe(false);
  });

  it("round-trip beside any JSON value", async () => {
    const property = fc.property(fc.jsonValue(), fc.bigInt({ min: 2n ** 53n }), (value, integer) => {
      const text = `[${JSON.stringify(value)},${integer}]`;
      expect(stringifyJson(parseJson(text))).toBe(text);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("patchJson", () => {
  it("keeps the formatting of unchanged tokens", () => {
    const text = '{ "10": 1.50, "2": "\\u0041\\\\", "list": [1e2 , "old"] }\n';
    expect(patchJson(text, { 2: "A\\", 10: 1.5, list: [100, "new"] })).toBe(text.replace("old", "new"));
  });

  it("leaves no shadowed duplicate of a key behind", () => {
    expect(patchJson('{"a":"first","a":"second"}', { a: "x" })).toBe('{"a":"x"}');
  });

  it("turns any text into any value, and keeps the text of an unchanged value", async () => {
    const property = fc.property(fc.jsonValue(), fc.jsonValue(), fc.nat(2), (from, to, indent) => {
      const text = JSON.stringify([from, from], null, indent);
      expect(patchJson(text, [from, from])).toBe(text);
      expect(toCanonicalJson(JSON.parse(patchJson(text, [to, from])))).toBe(toCanonicalJson([to, from]));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
