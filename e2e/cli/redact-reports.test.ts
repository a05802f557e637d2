import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const tools = [
  { name: "log", inputSchema: { type: "object", properties: { text: { type: "string", maxLength: 3 } } } },
  { name: "login", inputSchema: { type: "object", properties: { password: { type: "string" } } } },
];
const logText = [
  { name: "log", arguments: { text: "Trying tulip-garden", "tulip-garden": 1 } },
  { name: "use tulip-garden", arguments: {} },
  { name: "login", arguments: { password: "tulip-garden" } },
]
  .map((call) => `${JSON.stringify(call)}\n`)
  .join("");

it.each([
  ["log.jsonl", ["markdown", "html"]],
  ["log.jsonl", ["json", "junit"]],
  ["-", ["github"]],
  ["-", ["json"]],
])("keeps a later, valid call's secret out of the report on %s for %s", async (input, reporters) => {
  const { run, read } = createProject({ "tools.json": JSON.stringify(tools), "log.jsonl": logText });
  const flags = reporters.flatMap((name) => ["--reporter", `${name}=${name}.txt`]);
  const { code, stdout } = await run(["validate", input, "--tools", "tools.json", ...flags], {
    stdin: logText,
  });
  expect(code).toBe(1);
  for (const report of [stdout, ...reporters.map((name) => read(`${name}.txt`))]) {
    expect(report).toContain("redacted-1");
    expect(report).not.toContain("tulip");
  }
});

const formatLines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const failingCall = formatLines({ name: "log", arguments: { text: "Trying tulip-garden" } });
const secretRecord = formatLines({ role: "user", content: "Hi", metadata: { password: "tulip-garden" } });
const paddingRecords = formatLines({ role: "assistant", content: "word ".repeat(20_000) }).repeat(180);
const logToolJson = JSON.stringify(tools.slice(0, 1));

it.each([
  ["a file", ["log.jsonl"]],
  ["worker threads", ["log.jsonl", "--threads", "2"]],
  ["a report that lists every call", ["log.jsonl", "--json"]],
  ["gzip", ["log.jsonl.gz"]],
  ["standard input", ["-"]],
])("redacts a credential at the end of an 18 MB log, with %s", async (_, args) => {
  const text = failingCall + paddingRecords + secretRecord;
  const { run } = createProject({
    "tools.json": logToolJson,
    "log.jsonl": text,
    "log.jsonl.gz": gzipSync(text),
  });
  const { stdout } = await run(["validate", ...args, "--tools", "tools.json"], { stdin: text });
  expect(stdout).toContain("Trying redacted-1");
  expect(stdout).not.toContain("tulip");
});

it.each([[[]], [["--json"]]])("redacts a secret that only another file reveals, with flags %j", async (flags) => {
  const { run } = createProject({
    "tools.json": logToolJson,
    "a.jsonl": failingCall,
    "b.jsonl": secretRecord,
  });
  const { stdout } = await run(["validate", "a.jsonl", "b.jsonl", "--tools", "tools.json", ...flags]);
  expect(stdout).toContain("Trying redacted-1");
  expect(stdout).not.toContain("tulip");
});

it("lists every call in JUnit alone, in order and redacted", async () => {
  const validCall = { name: "log", arguments: { text: "a" } };
  const { run } = createProject({
    "tools.json": logToolJson,
    "a.jsonl": formatLines(validCall, { name: "other", arguments: {} }, validCall),
    "b.jsonl": formatLines({ name: "log", arguments: { "maple-harbor-7": 1 } }, validCall),
    "c.jsonl": formatLines({ role: "user", content: "Hi", metadata: { password: "maple-harbor-7" } }),
  });
  const args = ["validate", "*.jsonl", "--tools", "tools.json", "--allow-unknown", "--reporter", "junit"];
  const { stdout } = await run(args);
  expect(stdout).toContain("redacted-1: Undeclared key");
  expect(stdout.match(/<testcase /g)).toHaveLength(4);
  expect((await run([...args, "--reporter", "json=report.json"])).stdout).toBe(stdout);
});

it("redacts the name of a skipped or unknown tool", async () => {
  const name = "open maple-harbor-7";
  const { run } = createProject({
    "tools.json": logToolJson,
    "a.jsonl": formatLines({ type: "custom_tool_call", call_id: "c", name, input: "" }, { name, arguments: {} }),
    "b.jsonl": formatLines({ role: "user", content: "Hi", metadata: { password: "maple-harbor-7" } }),
  });
  const { stdout } = await run(["validate", "a.jsonl", "b.jsonl", "--tools", "tools.json", "--allow-unknown"]);
  expect(stdout).toContain("1 call to open redacted-1");
  expect(stdout).not.toContain("maple");
});

it("needs TMPDIR for a large standard input only when the report shows a value", async () => {
  const { run, path } = createProject({ "tools.json": logToolJson });
  const validateInput = (stdin: string) =>
    run(["validate", "-", "--tools", "tools.json"], { stdin, env: { TMPDIR: path("tools.json") } });
  expect((await validateInput(paddingRecords + formatLines({ name: "log", arguments: {} }))).code).toBe(0);
  const { code, stdout } = await validateInput(failingCall + paddingRecords + secretRecord);
  expect(code).toBe(2);
  expect(stdout).toContain("capture.spool-failed");
  expect(stdout).not.toContain("tulip");
});
