import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { readRecords, rewriteSecrets } from "../../../test-support/traces.ts";
import { readTrace, writeTrace } from "./index.ts";

const padding = 'a "quoted", [bracketed] \\ é '.repeat(40);
const items = Array.from({ length: 3000 }, (_, index) => ({ index, secret: "hunter2", padding }));

function* chunkBytes(text: string) {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += 65_521) yield bytes.subarray(start, start + 65_521);
}

describe("a large JSON array", () => {
  it.each([
    ["on one line", JSON.stringify(items)],
    ["indented, with a byte order mark", `\ufeff${JSON.stringify(items, null, 1)}\n`],
  ])("is read and rewritten in slices when %s", async (_, text) => {
    const { values, findings } = await readRecords(chunkBytes(text));
    expect(values.length).toBeGreaterThan(2);
    expect({ items: values.flat(), findings }).toEqual({ items, findings: [] });
    async function* editBatches() {
      for await (const batch of readTrace(chunkBytes(text), { rewrite: true })) {
        for (const record of batch.records) {
          for (const item of record.value as any[]) item.secret = "x";
          record.changed = true;
        }
        yield batch;
      }
    }
    const written = Buffer.concat(await Array.fromAsync(writeTrace(editBatches()))).toString();
    expect(written === text.replaceAll("hunter2", "x")).toBe(true);
  });

  it("keeps each item's line", async () => {
    const { records } = await readRecords(JSON.stringify(items, null, 1));
    const lines = records.flatMap(({ value, lineOf }) => (value as object[]).map((item) => lineOf?.(item)));
    expect(lines).toEqual(items.map(({ index }) => 2 + index * 5));
  });

  it("reads the records that follow it", async () => {
    const { records, findings } = await readRecords(chunkBytes(`${JSON.stringify(items)}\n{"a":1}\n{"b":2}\n`));
    expect(findings).toEqual([]);
    expect(records.slice(-2)).toMatchObject([
      { value: { a: 1 }, line: 2 },
      { value: { b: 2 }, line: 3 },
    ]);
  });

  it("reports a truncated end at its line", async () => {
    const { findings } = await readRecords(JSON.stringify(items, null, 1).slice(0, -20));
    expect(findings).toMatchObject([{ id: "capture.file-invalid-json", line: 15_000 }]);
  });
});

describe("a large YAML cassette", () => {
  const interactions = items.slice(0, 1200).map((item) => ({
    request: { method: "POST" },
    response: { body: { string: JSON.stringify(item) } },
  }));
  const text = `${stringify({ interactions }, { lineWidth: 0, indentSeq: false })}version: 1\n`;

  it("is read in slices, with each body's line", async () => {
    expect((await Array.fromAsync(readTrace(Buffer.from(text)))).length).toBeGreaterThan(2);
    const { records, findings } = await readRecords(text);
    expect(findings).toEqual([]);
    expect(records.map(({ value, line }) => [(value as any).index, line])).toEqual(
      interactions.map((_, index) => [index, 6 + index * 5]),
    );
  });

  it("is rewritten as one cassette", async () => {
    const written = await rewriteSecrets(text);
    expect(written.toString().match(/^interactions:/gm)).toHaveLength(1);
    expect((await readRecords(written)).values).toEqual(items.slice(0, 1200).map((item) => ({ ...item, secret: "x" })));
  });
});
