import { statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const CONFIG_SOURCE = `export default { captures: { kept: ["logs/*"] }, redaction: { paths: ["arguments.to"] } };`;
const formatCallLine = (to: string) => `${JSON.stringify({ name: "send", arguments: { to } })}\n`;
const [raw, redacted, clean] = [
  formatCallLine("ada@corp.io"),
  formatCallLine("user1@example.com"),
  '{ "name": "ping", "arguments": {} }',
];
const createTestProject = (extraFiles = {}) =>
  createProject({
    "callpact.config.mjs": CONFIG_SOURCE,
    "logs/a.jsonl": raw,
    "logs/b.json": clean,
    ...extraFiles,
  });
const listFindingIds = ({ json }: any) => json.findings.map(({ id }: any) => id);

describe("redact", () => {
  it("fails --check on every suite until they are redacted in place", async () => {
    const { run, read, path } = createTestProject();
    const before = await run(["redact", "--check", "--json"]);
    expect([before.code, listFindingIds(before)]).toEqual([1, ["redaction.would-change"]]);
    expect((await run(["redact", "logs", "--dry-run"])).stdout).toContain("would be redacted");
    expect(read("logs/a.jsonl")).toBe(raw);

    const { ino } = statSync(path("logs/b.json"));
    expect((await run(["redact", "--suite", "kept", "--json"])).json.redaction.files).toEqual([
      { path: "logs/a.jsonl", changed: true, replacements: 1 },
      { path: "logs/b.json", changed: false, replacements: 0 },
    ]);
    expect([read("logs/a.jsonl"), statSync(path("logs/b.json")).ino]).toEqual([redacted, ino]);
    expect((await run(["redact", "--check"])).code).toBe(0);
  });

  it("copies to --out-dir, clean files too, and reads standard input", async () => {
    const { run, read } = createTestProject();
    await run(["redact", "logs", "--out-dir", "out"]);
    await run(["redact", "-", "--out", "piped.jsonl"], { stdin: raw });
    expect(["logs/a.jsonl", "out/logs/a.jsonl", "out/logs/b.json", "piped.jsonl"].map(read)).toEqual([
      raw,
      redacted,
      clean,
      redacted,
    ]);
  });

  it("writes nothing over an input or a project's own file", async () => {
    const { run, read } = createTestProject({ "package.json": "{}" });
    expect(listFindingIds(await run(["redact", "logs/a.jsonl", "--out-dir", ".", "--json"]))).toEqual([
      "write.is-input",
    ]);
    expect(listFindingIds(await run(["redact", "logs/a.jsonl", "--out", "package.json", "--json"]))).toEqual([
      "write.not-ours",
    ]);
    expect([read("logs/a.jsonl"), read("package.json")]).toEqual([raw, "{}"]);
    expect((await run(["redact"])).code).toBe(2);
  });

  it("skips a file that it cannot fully parse, whatever is ignored", async () => {
    const { run, exists } = createTestProject({ "logs/truncated.jsonl": `${raw}${raw.slice(0, -4)}` });
    const ignore = ["--ignore", "redaction.unsafe,capture.file-invalid-json"];
    const { code, stdout } = await run(["redact", "logs", "--out-dir", "out", ...ignore]);
    expect([code, exists("out/logs/truncated.jsonl"), exists("out/logs/a.jsonl")]).toEqual([1, false, true]);
    expect(stdout).not.toContain("ada@");
    expect((await run(["redact", "logs/truncated.jsonl", "--check", ...ignore])).code).toBe(1);
  });
});
