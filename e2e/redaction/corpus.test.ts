import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { providers } from "../../packages/callpact/src/providers.ts";
import { readToolsFile, toContracts } from "../../packages/project/src/index.ts";
import { getCorpusPath, isCorpusMissing, readCorpusJson } from "../../test-support/corpus.ts";
import { extractText, getVerdicts, normalizeCapture, readCalls, redactCapture } from "./__fixtures__/harness.ts";

const readCorpusFiles = (): [string, Buffer][] =>
  readCorpusJson("traces", "expected.json").map(({ file }: any) => [file, readFileSync(getCorpusPath("traces", file))]);

const listStrings = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(listStrings)
      : [];

const readDeclaredTools = (file: string) =>
  readToolsFile(getCorpusPath("traces", file), { cwd: "/", providers }).then(toContracts, () => []) as Promise<any>;

describe.skipIf(isCorpusMissing)("redacting recorded traces", () => {
  it("changes only a password and a key header when nothing is configured", async () => {
    const changed = [];
    for (const [file, bytes] of readCorpusFiles()) {
      const { output, refused } = await redactCapture(bytes);
      if (refused || !output.equals(bytes)) changed.push(file);
    }
    expect(changed.sort()).toEqual([
      "gemini/response-validated-accepts-strict-incompatible-schema.json",
      "openai-responses/request-openai-responses-model-mcp-server-tool.json",
    ]);
  });

  it.each([["arguments.**"], ["name", "id", "type", "content", "text", "role"]])(
    "keeps calls and verdicts under %s",
    async (...paths) => {
      for (const [file, bytes] of readCorpusFiles()) {
        const contracts = await readDeclaredTools(file);
        const options = { contracts, redaction: { paths } };
        const { output, refused } = await redactCapture(bytes, options);
        // Such broad paths select the attributes over which OpenTelemetry spreads a call, so a refusal is expected.
        if (refused && paths.length > 1 && file.startsWith("otel")) continue;
        expect.soft(refused, file).toBeUndefined();
        const verdicts = await getVerdicts(bytes, contracts);
        expect.soft(await getVerdicts(output, contracts), file).toEqual(verdicts);
        expect.soft((await redactCapture(output, options)).replacements, `${file} again`).toBe(0);
        const fixture = await normalizeCapture(bytes, options);
        expect.soft(await getVerdicts(fixture, contracts), `${file} fixture`).toEqual(verdicts);
        expect.soft((await redactCapture(fixture, options)).replacements, `${file} fixture again`).toBe(0);
      }
    },
  );

  it("removes every argument value from its capture, and keeps the framing lines", async () => {
    let checkedCount = 0;
    for (const [file, bytes] of readCorpusFiles()) {
      const values = (await readCalls(bytes)).flatMap((call) => listStrings(call.arguments));
      // A single word may also be a key or part of a tool's name, where it stays.
      const secrets = values.filter((value) => value.length >= 6 && !/^[a-z_.-]+$|example\.com|^\d+0$/.test(value));
      const { output } = await redactCapture(bytes, { redaction: { paths: ["arguments.**"] } });
      const readable = await extractText(output);
      expect
        .soft(
          secrets.filter((secret) => readable.includes(secret)),
          file,
        )
        .toEqual([]);
      checkedCount += secrets.length;
      if (file.startsWith("cassette")) continue;
      const [before, after] = [bytes, output].map((content) => content.toString().split("\n"));
      expect.soft(after.length, file).toBe(before.length);
      const filterFramingLines = (lines: string[]) =>
        lines.filter((line) => /^event:|^\W*$|"(?:role|\w+_tokens)": *[^{[]*$/.test(line) && !line.includes("{"));
      expect.soft(filterFramingLines(after), file).toEqual(filterFramingLines(before));
    }
    expect(checkedCount).toBeGreaterThan(100);
  });
});
