import { readFileSync } from "node:fs";
import { CallReader } from "@callpact/core";
import { feedReader, readTrace } from "@callpact/traces";
import { describe, expect, it } from "vitest";
import { providers } from "../../packages/callpact/src/providers.ts";
import { getCorpusPath, isCorpusMissing, readCorpusJson } from "../../test-support/corpus.ts";

async function readCapture(bytes: Uint8Array, format?: string) {
  const calls: object[] = [];
  const findingIds: string[] = [];
  const reader = new CallReader<any>(
    { providers, format },
    {
      call: ({ source: _source, ...call }) => calls.push(call),
      finding: ({ id }) => findingIds.push(id),
    },
  );
  for await (const batch of readTrace(bytes)) {
    findingIds.push(...batch.findings.map(({ id }) => id));
    for (const record of batch.records) feedReader(reader, record);
  }
  reader.finish();
  return { calls, problems: findingIds };
}

describe("a file of the AI SDK's data stream", () => {
  it("is read like any other log", async () => {
    const text = '0:"On it."\r\n9:{"toolCallId":"1","toolName":"ship","args":{"n":1}}\r\n';
    expect(await readCapture(Buffer.from(text))).toEqual({
      calls: [{ name: "ship", arguments: { n: 1 }, id: "1" }],
      problems: [],
    });
  });
});

describe.skipIf(isCorpusMissing)("the trace corpus", () => {
  it.each(["no format named", "its format named"])("gives each file's calls with %s", async (mode) => {
    const cases = readCorpusJson("traces", "expected.json");
    expect(cases).toHaveLength(250);
    for (const { file, format, calls } of cases) {
      const actual = await readCapture(
        readFileSync(getCorpusPath("traces", file)),
        mode === "no format named" ? undefined : format,
      );
      expect.soft({ file, ...actual }).toEqual({ file, calls, problems: [] });
    }
  });
});
