import { gunzipSync, gzipSync } from "node:zlib";
import { READING_LIMITS } from "@callpact/core/provider";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readRecords, rewriteSecrets } from "../../../test-support/traces.ts";
import { DETECTION_BYTE_COUNT } from "./detect-container.ts";

describe("containers", () => {
  it.each([
    ["JSONL", '{"a":1}\n{"a":2}\n'],
    ["a BOM, CRLF and blank lines", '\ufeff\r\n{"a":1}\r\n\r\n  \r\n\ufeff{"a":2}'],
    ["SSE", ': hi\nevent: e\ndata: {"a":1}\n\nid: 2\ndata:{"a":2}\n\ndata: [DONE]\n'],
    ["an event of several lines", 'data: {"a":\ndata: 1}\n\ndata: {"a":2}'],
    ["documents as jq prints them", '{\n  "a": 1\n}\n{\n  "a": 2\n}\n'],
    ["gzip members", Buffer.concat([gzipSync('{"a":1}\n'), gzipSync('{"a":2}\n')])],
  ])("reads %s", async (_, input) => {
    expect(await readRecords(input)).toMatchObject({ values: [{ a: 1 }, { a: 2 }], findings: [] });
  });

  it.each(['[\n{"a":1},\n{"a":2}\n]', '[{"a":1}\n,{"a":2}]', '[{"a":1},\n{"a":2}\n]'])(
    "reads %j as one array",
    async (text) => {
      expect((await readRecords(text)).values).toEqual([[{ a: 1 }, { a: 2 }]]);
    },
  );

  it.each([
    ['{"a":1}\n{"a":\nplain\n{"a":2}', [2, 3]],
    ['{"a":[\n{"a":1}\n{"a":2}\n', [1]],
    [':"x"}}\n: {"ping":1}\n{"a":1}\n{"a":2}\n', [1]],
    ['a":0}\n{"a":1}\n{"a":2}\n', [1]],
  ])("reports the malformed lines of %j and continues", async (text, lines) => {
    const { values, findings } = await readRecords(text);
    expect(values).toEqual([{ a: 1 }, { a: 2 }]);
    expect(findings.map((finding) => finding.line)).toEqual(lines);
  });

  it.each([
    ["{'a': 1}", "Python"],
    ['{"a": NaN}', "NaN"],
    ['{"a": "x,]", "b": }', "not valid JSON."],
    ['{"a":1}\r{"a":2}', "carriage return"],
    ["event: a\rdata: {}", "carriage return"],
    ['{\n  // why\n  "a": 1\n}', "comment"],
    ["```json", "Markdown"],
    ['12:00 INFO {"a":1}', "before the record"],
  ])("names the cause of the syntax error in %j", async (line, cause) => {
    expect((await readRecords(line)).findings[0]?.message).toContain(cause);
  });

  it("names the line and cause in a malformed document, without quoting it", async () => {
    const { findings } = await readRecords('{\n  "a": "hunter2",\n  "b": 1,\n}\n');
    expect(findings).toMatchObject([{ line: 4, message: "The document is not valid JSON: it has a trailing comma." }]);
  });

  it("finds the line of an object inside a document", async () => {
    const [record] = (await readRecords('[\n  {"a": "}"},\n\n  {"a": 2}\n]')).records;
    expect((record?.value as object[] | undefined)?.map((item) => record?.lineOf?.(item))).toEqual([2, 4]);
  });

  it("keeps the records before the damage in a gzip file", async () => {
    const compressed = gzipSync(Array.from({ length: 5000 }, (_, a) => `{"a":${a}}\n`).join(""));
    const { values, findings } = await readRecords(compressed.subarray(0, -100));
    expect(values.length).toBeGreaterThan(4000);
    expect(findings).toMatchObject([{ id: "capture.undecodable" }]);
  });

  it("names UTF-16 as the cause", async () => {
    expect((await readRecords(Buffer.from('\ufeff{"a":1}', "utf16le"))).findings[0]?.message).toContain("UTF-16");
  });

  it.each(["", "[\n", "interactions: "])(
    "names the depth limit without parsing %j and 5 million opening brackets",
    async (start) => {
      const { findings } = await readRecords(start + "[".repeat(5e6));
      expect(findings).toMatchObject([
        { id: "capture.limit-exceeded", message: expect.stringContaining("256 levels") },
      ]);
    },
  );

  it("skips a line past the size limit and keeps later line numbers correct", async () => {
    const filler = Buffer.alloc(2 ** 24, "x");
    const long = Array.from({ length: READING_LIMITS.documentBytes / filler.length + 1 }, () => filler);
    const { records, findings } = await readRecords([
      Buffer.from('{"a":1}\n'.padEnd(DETECTION_BYTE_COUNT)),
      ...long,
      Buffer.from('\n{"a":2}'),
    ]);
    expect(findings).toMatchObject([{ id: "capture.limit-exceeded", line: 2 }]);
    expect(records.map((record) => record.line)).toEqual([1, 3]);
  });

  it("gives the same records however the bytes are chunked", async () => {
    const padding = `${JSON.stringify({ pad: "x".repeat(DETECTION_BYTE_COUNT) })}\n`;
    const lines = fc.array(fc.record({ text: fc.string({ unit: "binary" }) }), { minLength: 1 });
    const property = fc.asyncProperty(lines, fc.integer({ min: 1, max: 40 }), async (values, size) => {
      const bytes = Buffer.from(values.map((value) => JSON.stringify(value)).join("\r\n"));
      const chunks = [Buffer.from(padding)];
      for (let offset = 0; offset < bytes.length; offset += size) chunks.push(bytes.subarray(offset, offset + size));
      expect((await readRecords(chunks)).records.slice(1)).toEqual(
        values.map((value, index) => ({ value, line: index + 2 })),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("never throws, and writes back any text unchanged", async () => {
    const part = fc.constantFrom(
      "{",
      "}",
      "[",
      "]",
      '"a"',
      ":",
      ",",
      "\n",
      "\r\n",
      "data:",
      "[DONE]",
      "1",
      " ",
      "\\",
      "é",
      '{"a":1}',
    );
    const property = fc.asyncProperty(fc.array(part, { maxLength: 30 }), async (parts) => {
      expect((await rewriteSecrets(parts.join(""))).toString()).toBe(parts.join(""));
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
  });
});

describe("rewriting", () => {
  it("changes nothing but the edit", async () => {
    const text = '\ufeff{"2": 1.0, "secret" : "s3", "1": 90071992547409931}\r\ntorn {\r\n\r\n{"b":  "\\u00e9"}';
    expect((await rewriteSecrets(text)).toString()).toBe(text.replace("s3", "x"));
    expect(gunzipSync(await rewriteSecrets(gzipSync(text))).toString()).toBe(text.replace("s3", "x"));
  });

  it("keeps the lines of an event", async () => {
    const text = 'data: {\r\ndata:  "secret": "s3"\r\ndata: }\r\n\r\n';
    expect((await rewriteSecrets(text)).toString()).toBe(text.replace("s3", "x"));
  });

  it("refuses to write what it could not read", async () => {
    await expect(rewriteSecrets(gzipSync('{"a":1}').subarray(0, -4))).rejects.toThrow("gzip");
  });
});
