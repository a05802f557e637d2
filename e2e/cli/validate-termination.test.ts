import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { cliPath, createProject } from "../../test-support/project.ts";

const tools = [{ name: "ship", inputSchema: { type: "object", properties: { to: { type: "string" } } } }];
const createLog = (lines: number) =>
  `${JSON.stringify({ name: "ship", arguments: { to: "x ".repeat(500) } })}\n`.repeat(lines);
const spawnValidate = (cwd: string, ...args: string[]) =>
  spawn(process.execPath, [cliPath, "validate", "--tools", "tools.json", ...args], { cwd, env: {} });

it("keeps its exit code, and prints no error, when stdout is closed", async () => {
  const child = spawnValidate(
    createProject({ "tools.json": tools, "log.jsonl": createLog(1000) }).root,
    "log.jsonl",
    "--json",
  );
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
});

it.skipIf(process.platform === "win32")("leaves no file behind on Ctrl-C", async () => {
  const { root } = createProject({ "tools.json": tools });
  const child = spawnValidate(root, "-", "--reporter", "json=report.json");
  // More than a pipe holds, so the write ends only once the command is reading.
  await new Promise((resolve) => child.stdin.write(createLog(2000), resolve));
  child.kill("SIGINT");
  const [code, signal] = await once(child, "exit");
  expect([130, "SIGINT"]).toContain(code ?? signal);
  expect(readdirSync(root).sort()).toEqual(["node_modules", "tools.json"]);
});

it("reports an error when TMPDIR is not writable", async () => {
  const { run, path } = createProject({ "tools.json": tools, "log.jsonl": createLog(5000) });
  const env = { TMPDIR: path("tools.json") };
  const { json } = await run(["validate", "log.jsonl", "--tools", "tools.json", "--json"], { env });
  expect(json).toMatchObject({ exitCode: 2, findings: [{ id: "capture.spool-failed" }] });
});
