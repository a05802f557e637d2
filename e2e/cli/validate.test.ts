import { gzipSync } from "node:zlib";
import { mergeValidationReports } from "@callpact/report";
import { describe, expect, it } from "vitest";
import { getCorpusPath, isCorpusMissing, readCorpusJson } from "../../test-support/corpus.ts";
import { createProject } from "../../test-support/project.ts";

const createConfig = (settings = "", refine = "") => `
import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
const input = z.object({ to: z.string(), boxes: z.array(z.number()).default([]) })${refine};
export default defineConfig({ contracts: [defineToolContract({ name: "ship", description: "Ships.", input })], ${settings} });`;

const formatJsonLines = (...records: unknown[]) =>
  records.map((record) => `${typeof record === "string" ? record : JSON.stringify(record)}\n`).join("");
const createShipCall = (args: unknown) => ({ name: "ship", arguments: args });
const validCall = createShipCall({ to: "Oslo" });
const createAssistantMessage = (id: string, text: string) => ({
  role: "assistant",
  tool_calls: [{ id, function: { name: "ship", arguments: text } }],
});
const listFindingIds = (report: { findings: { id: string }[] }) => report.findings.map(({ id }) => id);

function createTestProject(files: Parameters<typeof createProject>[0]) {
  const project = createProject({ "callpact.config.mjs": createConfig(), ...files });
  return {
    ...project,
    validate: async (...args: string[]) => (await project.run(["validate", "--json", ...args])).json,
  };
}

describe("validate", () => {
  it("groups failures by tool and cause, and continues after a truncated line", async () => {
    const log = formatJsonLines(
      validCall,
      createShipCall({ to: "a", boxes: ["x", "y"] }),
      '{"name": "sh',
      createShipCall({ to: "b", boxes: [1, "z"] }),
    );
    const { validate, run } = createTestProject({ "log.jsonl": log });
    const report = await validate("log.jsonl");
    expect(report).toMatchObject({
      exitCode: 1,
      summary: { validResults: 1, invalidResults: 2 },
      findings: [{ id: "capture.file-invalid-json", file: "log.jsonl", line: 3 }],
      results: [
        { ok: true, value: { boxes: [] }, line: 1 },
        { ok: false, line: 2 },
        { file: "log.jsonl", line: 4 },
      ],
      validation: { groups: [{ contractName: "ship", path: "boxes[*]", count: 2, received: '"x"' }] },
    });
    expect(await validate("log.jsonl", "--summary")).toEqual({ ...report, results: undefined });
    expect((await run(["validate", "log.jsonl"])).stdout).toMatch(
      /Expected number[\s\S]*log\.jsonl:2[\s\S]*2 of 3 calls invalid/,
    );
  });

  it("reads directories, globs, suites, gzip and standard input", async () => {
    const { validate, run } = createTestProject({
      "callpact.config.mjs": createConfig('captures: { main: ["logs/**/*.json"], none: "nothing/*" }'),
      "logs/[a].json": [validCall, validCall],
      "logs/deep/b.TXT": gzipSync(formatJsonLines(validCall)),
      "logs/README.md": "# Logs",
    });
    expect(await validate("logs", "logs/[a].json")).toMatchObject({
      success: true,
      summary: { validResults: 3 },
    });
    expect((await validate("logs/[a].json")).results).toMatchObject([{ line: 2 }, { line: 8 }]);
    expect((await validate("logs/*/*")).summary.validResults).toBe(1);
    expect((await validate("--suite", "main")).validation.suites).toEqual([
      { name: "main", files: ["logs/[a].json"], validResults: 2, invalidResults: 0 },
    ]);
    expect(listFindingIds(await validate("--suite", "mian", "--suite", "none", "gone.json"))).toEqual([
      "capture.suite-unknown",
      "capture.suite-empty",
      "capture.file-read-failed",
    ]);
    expect(
      (await run(["validate", "-", "--json"], { stdin: gzipSync(formatJsonLines(validCall)) })).json.results,
    ).toMatchObject([{ file: "<stdin>" }]);
  });

  it("fails when no call is found", async () => {
    const { validate } = createTestProject({
      "text.json": { role: "assistant", content: "Hi" },
      "other.json": { a: 1 },
      "notes.txt": "a\nb\n",
      "empty.jsonl": "",
      "call.json": validCall,
    });
    expect(listFindingIds(await validate("text.json"))).toEqual(["capture.no-calls"]);
    expect(listFindingIds(await validate("empty.jsonl"))).toEqual(["capture.no-calls"]);
    expect((await validate("call.json", "empty.jsonl")).success).toBe(true);
    expect((await validate("text.json", "empty.jsonl", "--allow-empty")).success).toBe(true);
    expect(listFindingIds(await validate("other.json", "notes.txt", "--allow-empty"))).toEqual([
      "capture.file-invalid-json",
      "capture.unrecognised",
    ]);
    expect((await validate()).exitCode).toBe(2);
  });

  it("fails an unknown tool unless allowed, and a broken call always", async () => {
    const { validate } = createTestProject({
      "a.json": { name: "shipp", arguments: {} },
      "b.json": { name: "other", arguments: "{" },
    });
    expect((await validate("a.json")).results[0].issues[0].message).toContain('"ship"');
    expect(await validate("a.json", "--allow-unknown")).toMatchObject({
      success: true,
      findings: [{ id: "call.unknown-tool", severity: "warning" }],
      validation: { contracts: [{ name: "shipp", unknownResults: 1, invalidResults: 0 }] },
    });
    expect((await validate("b.json", "--allow-unknown")).success).toBe(false);
  });

  it("warns once of an undeclared key with --undeclared-keys warn", async () => {
    const undeclaredKeyCall = createShipCall({ to: "a", tip: 1 });
    const report = await createTestProject({ "a.json": [undeclaredKeyCall, undeclaredKeyCall] }).validate(
      "a.json",
      "--undeclared-keys",
      "warn",
    );
    expect(report).toMatchObject({ success: true, findings: [{ id: "schema.undeclared-key", path: "tip" }] });
  });

  it("keeps order with an asynchronous schema", async () => {
    const refine = '.refine(async ({ to }) => to !== "Mars")';
    const { validate } = createTestProject({
      "callpact.config.mjs": createConfig("", refine),
      "a.jsonl": formatJsonLines(createShipCall({ to: "Mars" }), createShipCall("{"), validCall),
    });
    expect((await validate("a.jsonl")).results).toMatchObject([
      { ok: false, line: 1 },
      { ok: false, line: 2 },
      { ok: true },
    ]);
  });

  it("shows no redacted value and no control character", async () => {
    const { run } = createTestProject({
      "callpact.config.mjs": createConfig('redaction: { paths: ["to"] }'),
      "a.jsonl": formatJsonLines(createShipCall({ to: ["ada-private"] }), createShipCall('{"to": "ada-private'), {
        name: "\u001b[2Jx",
        arguments: {},
      }),
    });
    for (const flags of [[], ["--json"], ["--reporter", "junit"]]) {
      const { stdout } = await run(["validate", "a.jsonl", ...flags]);
      expect(stdout).toContain("ship");
      expect(stdout).not.toContain("ada-private");
      expect(stdout).not.toContain("\u001b");
    }
  });

  it.each([
    [["--summary"], 0],
    [["--summary", "--threads", "2"], 0],
    [[], 3000],
  ])("compares integers past 2^53 exactly, with flags %j", async (flags, listedCount) => {
    const formatCall = (id: string) => `{"name":"get","arguments":{"id":${id}}}\n`;
    const { run } = createProject({
      "callpact.config.mjs": `import { defineToolContract } from "callpact";
        import { jsonSchema } from "callpact/json-schema";
        const input = jsonSchema({ type: "object", properties: { id: { enum: [9007199254740993n] } } });
        export default { contracts: [defineToolContract({ name: "get", description: "", input })] };`,
      "log.jsonl": formatCall("9007199254740993").repeat(3000) + formatCall("9007199254740992"),
    });
    const { json, stdout } = await run(["validate", "log.jsonl", "--json", ...flags]);
    expect(json.summary).toMatchObject({ validResults: 3000, invalidResults: 1 });
    expect(stdout.match(/"arguments":\s*\{\s*"id":\s*9007199254740993/g) ?? []).toHaveLength(listedCount);
  });

  it("takes its tools from the recording itself", async () => {
    const tools = [
      {
        type: "function",
        function: { name: "ship", parameters: { type: "object", properties: { to: { type: "string" } } } },
      },
    ];
    const createHarEntry = (messages: object[], message: object) => ({
      request: { method: "POST", postData: { text: JSON.stringify({ tools, messages }) } },
      response: { status: 200, content: { text: JSON.stringify({ choices: [{ message }] }) } },
    });
    const first = createAssistantMessage("a", '{"to":"x"}');
    const { run } = createProject({
      "run.har": {
        log: {
          entries: [createHarEntry([], first), createHarEntry([first], createAssistantMessage("b", '{"to":1}'))],
        },
      },
    });
    expect((await run(["validate", "run.har", "--tools", "run.har", "--json"])).json.summary).toMatchObject({
      validResults: 1,
      invalidResults: 1,
      errors: 0,
    });
  });

  it("gives reports that merge into the report of one run", async () => {
    const { validate } = createTestProject({
      "a.jsonl": formatJsonLines(validCall, createShipCall({ to: 1 })),
      "b.jsonl": formatJsonLines(createShipCall({ to: 2 }), "truncated", { name: "x", arguments: {} }),
      "c.jsonl": formatJsonLines(createShipCall({ to: 3 }), createShipCall({})),
      "d.jsonl": formatJsonLines({ role: "assistant", content: "Hi" }),
    });
    const [singleRun, ...parts] = await Promise.all(
      [["*.jsonl"], ["b.jsonl"], ["d.jsonl"], ["c.jsonl", "a.jsonl"]].map((files) => validate(...files)),
    );
    expect(mergeValidationReports(parts)).toEqual(singleRun);
  });

  it("reports the same on one thread and on several", async () => {
    const user = { role: "user", content: "x".repeat(300) };
    const createChunk = (text: string, name?: string) => ({
      id: "s",
      choices: [{ delta: { tool_calls: [{ index: 0, function: { name, arguments: text } }] } }],
    });
    const formatConversation = (n: number) => {
      const message = createAssistantMessage(`call_${n % 7}`, JSON.stringify({ to: n % 500 === 499 ? n : `p${n}` }));
      return formatJsonLines(
        createChunk('{"to":', "ship"),
        { request: { messages: [user] }, response: { choices: [{ message, finish_reason: "tool_calls" }] } },
        createChunk(n % 700 === 699 ? '"cut' : '"a"}'),
        n % 900 === 899 ? "{truncated" : validCall,
        "data: [DONE]",
        { messages: [user, message, { role: "tool", content: "ok" }] },
      );
    };
    const { validate } = createTestProject({
      "big.jsonl": Array.from({ length: 3000 }, (_, n) => formatConversation(n)).join(""),
    });
    const [singleThreadReport, threeThreadReport] = await Promise.all(
      ["1", "3"].map((threads) => validate("big.jsonl", "--summary", "--threads", threads)),
    );
    expect(singleThreadReport.summary).toMatchObject({ validResults: 8987, invalidResults: 10, errors: 3 });
    expect(threeThreadReport).toEqual(singleThreadReport);
  });
});

describe.skipIf(isCorpusMissing)("validate on the corpus", () => {
  it("validates every call of the tau trajectories", async () => {
    const { run } = createProject();
    let validatedCount = 0;
    for (const set of ["tau1", "tau2"]) {
      const { json } = await run([
        "validate",
        getCorpusPath("tau", `${set}*.jsonl`),
        "--tools",
        getCorpusPath("tau", `${set}-airline.tools.json`),
        "--json",
      ]);
      expect(json.findings.filter(({ id }) => id !== "capture.expectations-skipped")).toEqual([]);
      validatedCount += json.results.length;
    }
    expect(validatedCount).toBe(1024);
  });

  it("finds the expected number of calls in every trace", async () => {
    const expected: { file: string; calls: unknown[] }[] = readCorpusJson("traces", "expected.json");
    const report = await createTestProject({}).validate(
      ...expected.map(({ file }) => getCorpusPath("traces", file)),
      "--summary",
    );
    const callCounts = report.validation.files.map((file: { path: string; invalidResults: number }) => [
      file.path,
      file.invalidResults,
    ]);
    expect(Object.fromEntries(callCounts)).toEqual(
      Object.fromEntries(expected.map(({ file, calls }) => [getCorpusPath("traces", file), calls.length])),
    );
    expect(report.findings.filter((finding: { severity: string }) => finding.severity === "error")).toEqual([]);
  });
});
