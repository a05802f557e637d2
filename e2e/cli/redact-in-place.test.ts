import { closeSync, linkSync, openSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { createProject } from "../../test-support/project.ts";

const CONFIG_SOURCE = 'export default { redaction: { paths: ["owner"] } };';
const logText = `${JSON.stringify({ name: "assign", arguments: { owner: "ada@corp.io" } })}\n`;
const manifestText = JSON.stringify({ name: "app", owner: "grace@corp.io" });
const listFindings = ({ json }: any) => json.findings.map(({ id, file }: any) => `${id} ${file}`);
const createTestProject = (files: Record<string, string>) =>
  createProject({ "callpact.config.mjs": CONFIG_SOURCE, "log.jsonl": logText, ...files });

describe("redact in place", () => {
  it("skips a package manifest, and names it", async () => {
    const { run, read } = createTestProject({ "package.json": manifestText });
    const result = await run(["redact", ".", "--json"]);
    expect([result.code, listFindings(result)]).toEqual([0, ["redaction.project-file-skipped package.json"]]);
    expect(read("package.json")).toBe(manifestText);
    expect(read("log.jsonl")).toContain("user1@example.com");
    expect((await run(["redact", "package.json"])).code).toBe(1);
  });

  it.each([
    { database: { password: "maple-harbor-7" } },
    { model: "gpt-5", apiKey: "maple-harbor-7" },
    { mcpServers: { files: { name: "files", args: ["."], env: { API_KEY: "maple-harbor-7" } } } },
    { owner: "grace@corp.io", messages: { greeting: "Hello" } },
    {
      password: "maple-harbor-7",
      tools: [{ name: "search", description: "", inputSchema: { type: "object" } }],
    },
  ])("fails on the settings %j, and leaves them unchanged", async (settings) => {
    const text = JSON.stringify(settings);
    const { run, read } = createTestProject({ "app.json": text });
    const result = await run(["redact", "app.json", "log.jsonl", "--json"]);
    expect(listFindings(result)).toContain("redaction.not-a-capture app.json");
    expect([result.code, read("app.json")]).toEqual([1, text]);
    expect(read("log.jsonl")).toContain("user1@example.com");
  });

  it("leaves a settings file in which a part looks like a call", async () => {
    const text = JSON.stringify({
      password: "maple-harbor-7",
      jobs: [{ name: "backup", args: { to: "/srv" } }],
    });
    const { run, read } = createTestProject({ "settings.local.json": text });
    expect([(await run(["redact", "."])).code, read("settings.local.json")]).toEqual([1, text]);
  });

  it("removes a secret that only another file reveals, and leaves a clean file untouched", async () => {
    const echo = JSON.stringify({ name: "note", arguments: { text: "Ask ada@corp.io" } });
    const { run, read, write, path } = createTestProject({
      "echo.json": echo,
      "other.json": '{"text":"ada@corp.io"}',
    });
    const clean = gzipSync('{"name":"note","arguments":{}}', { level: 0 });
    write({ "clean.json.gz": clean });
    await run(["normalize", "echo.json", "log.jsonl", "--out-dir", "fixtures"]);
    expect(JSON.parse(read("fixtures/echo.json")).arguments.text).toMatch(/^Ask (?:redacted-1|user1@example.com)$/);

    const result = await run(["redact", "clean.json.gz", "echo.json", "other.json", "log.jsonl", "--json"]);
    expect(listFindings(result)).toContain("redaction.not-a-capture other.json");
    expect(JSON.parse(read("echo.json")).arguments.text).toMatch(/^Ask (?:redacted-1|user1@example.com)$/);
    expect(readFileSync(path("clean.json.gz"))).toEqual(clean);
  });

  it("still writes a redacted copy of JSON in no known format", async () => {
    const { run, read } = createTestProject({ "events.json": manifestText });
    expect((await run(["redact", "events.json", "--out", "copy.json"])).code).toBe(0);
    expect(JSON.parse(read("copy.json"))).toEqual({ name: "app", owner: "user1@example.com" });
  });

  it.skipIf(process.platform !== "linux")("refuses a log that a logger holds open", async () => {
    const { run, read, path } = createTestProject({});
    const descriptor = openSync(path("log.jsonl"), "a");
    onTestFinished(() => closeSync(descriptor));
    const result = await run(["redact", "log.jsonl", "--json"]);
    expect([result.json.success, listFindings(result)]).toEqual([false, ["write.in-use log.jsonl"]]);
    expect(read("log.jsonl")).toBe(logText);
    expect((await run(["redact", "log.jsonl", "--out", "copy.jsonl"])).code).toBe(0);
  });

  it("refuses a log that has a second hard link", async () => {
    const { run, read, path } = createTestProject({});
    linkSync(path("log.jsonl"), path("backup"));
    const result = await run(["redact", "log.jsonl", "--json"]);
    expect([result.json.success, listFindings(result)]).toEqual([false, ["write.in-use log.jsonl"]]);
    expect(read("log.jsonl")).toBe(logText);
  });

  it("keeps a line that is appended during the run", async () => {
    // Redaction runs the refinement between the two passes over the file.
    const appendingConfig = `import { appendFileSync } from "node:fs";
      import { defineToolContract } from "callpact";
      import { z } from "zod";
      const input = z.object({ owner: z.string() }).refine(() => (appendFileSync("log.jsonl", "\\n"), true));
      export default { contracts: [defineToolContract({ name: "assign", description: "", input })], redaction: { paths: ["owner"] } };`;
    const { run, read } = createTestProject({ "callpact.config.mjs": appendingConfig });
    expect(listFindings(await run(["redact", "log.jsonl", "--json"]))).toEqual(["write.changed log.jsonl"]);
    expect(read("log.jsonl")).toContain(`${logText}\n`);
  });
});
