import { describe, expect, it } from "vitest";
import { createProject, runProgram } from "../../test-support/project.ts";

const CONFIG_SOURCE = `import { defineToolContract } from "callpact";
import { z } from "zod";
const send = defineToolContract({ name: "send", description: "Sends.", input: z.object({ to: z.string() }) });
export default {
  contracts: [send],
  captures: { logs: "logs/*" },
  redaction: { paths: ["arguments.to"] },
  models: [{ name: "scripted", agent: () => [{ name: "send", arguments: { to: "Ada" } }] }],
  scenarios: ["scenarios"],
};`;
const formatReply = (args: string) => {
  const toolCall = { id: "c1", function: { name: "send", arguments: args } };
  const message = { role: "assistant", tool_calls: [toolCall] };
  return `${JSON.stringify({ choices: [{ message, finish_reason: "tool_calls" }] })}\n`;
};
const emptySummary = { errors: 0, warnings: 0, info: 0, validResults: 0, invalidResults: 0 };
const PROJECT_FILES = {
  "package.json": {},
  "callpact.config.mjs": CONFIG_SOURCE,
  "logs/a.jsonl": formatReply('{"to":"ada@corp.io"}') + formatReply('{"to":1}'),
  "scenarios/send.json": { prompt: "Hi", expect: { calls: [{ name: "send", arguments: { to: "Bo" } }] } },
  "old.json": [{ name: "removed", inputSchema: { type: "object" } }],
  "saved.json": { schemaVersion: 1, command: "check", success: true, summary: emptySummary },
};

/** Runs `body` in a new process, with `callpact/node` imported as `operations`. */
function runScript(project: ReturnType<typeof createProject>, body: string) {
  project.write({ "script.mjs": `import * as operations from "callpact/node";\n${body}` });
  return runProgram(process.execPath, ["script.mjs"], project.root);
}

const omitDurations = (json: string) => JSON.parse(json, (key, value) => (key.endsWith("Ms") ? undefined : value));

describe("callpact/node", () => {
  it.each([
    [
      "checkProject",
      { target: ["anthropic", "gemini"], strict: true },
      "check --target anthropic --target gemini --strict",
      0,
    ],
    ["generateArtifacts", { outDir: "generated" }, "generate --out-dir generated", 0],
    ["validateFiles", { inputs: ["logs"] }, "validate logs", 1],
    ["validateFiles", { suite: "logs", summary: true, threads: 2 }, "validate --suite logs --summary --threads 2", 1],
    [
      "normalizeFiles",
      { inputs: ["logs"], outDir: "out", noRedact: true },
      "normalize logs --out-dir out --no-redact",
      0,
    ],
    ["redactFiles", { inputs: ["logs"] }, "redact logs", 0],
    ["diffProject", { against: "old.json" }, "diff --against old.json", 1],
    ["runScenarios", { repeat: 2 }, "run --repeat 2", 1],
    ["initProject", { dryRun: true }, "init --dry-run", 0],
    ["exportProject", { target: "anthropic" }, "export --target anthropic", 0],
    ["inspectArtifacts", { check: true }, "artifacts --check", 1],
    ["generateTests", {}, "generate-tests", 0],
    ["acceptScenarios", {}, "accept", 0],
    ["checkModelVersion", {}, "check-version", 1],
    ["mergeReports", { inputs: "saved.json" }, "report saved.json", 0],
    ["runCiChecks", { against: "old.json" }, "ci --against old.json", 2],
    ["validateFiles", { threads: 0 }, "validate --threads 0", 2],
    ["redactFiles", { check: true, out: "copy.json" }, "redact --check --out copy.json", 2],
    ["checkProject", { config: "missing.ts" }, "check --config missing.ts", 2],
  ])("%s(%j) returns what `%s --json` prints", async (name, options, commandLine, exitCode) => {
    const call = `operations.${name}(${JSON.stringify(options)})`;
    const [library, cli] = await Promise.all([
      runScript(createProject(PROJECT_FILES), `console.log(JSON.stringify(await ${call}));`),
      createProject(PROJECT_FILES).run([...commandLine.split(" "), "--json"]),
    ]);
    expect([library.code, library.stderr, cli.code]).toEqual([0, "", exitCode]);
    expect(omitDurations(library.stdout)).toEqual(omitDurations(cli.stdout));
  });

  it("prints nothing, and leaves the process as it was", async () => {
    const project = createProject(PROJECT_FILES);
    const result = await runScript(
      project,
      `import assert from "node:assert";
      import { cachedDataVersionTag } from "node:v8";
      const getState = () => [console, process.cwd(), process.exitCode, cachedDataVersionTag(),
        ["exit", "beforeExit", "SIGINT", "newListener"].map((event) => process.listenerCount(event))];
      const { writeFileSync } = await import("node:fs");
      writeFileSync("large.jsonl", ${JSON.stringify(formatReply('{"to":1}'))}.repeat(30_000));
      const before = getState();
      const report = await operations.validateFiles({ inputs: ["large.jsonl"], summary: true, threads: 2 });
      await operations.generateArtifacts();
      assert.equal(report.summary.invalidResults, 30_000);
      assert.deepStrictEqual(getState(), before);`,
    );
    expect([result.code, result.stdout, result.stderr]).toEqual([0, "", ""]);
  });

  it("reads an edited config again", async () => {
    const { json } = await runScript(
      createProject(PROJECT_FILES),
      `import { readFileSync, writeFileSync } from "node:fs";
      const listNames = async () => (await operations.checkProject()).check.tools.map(({ name }) => name);
      const before = await listNames();
      writeFileSync("callpact.config.mjs", readFileSync("callpact.config.mjs", "utf8").replace('"send"', '"post"'));
      console.log(JSON.stringify([before, await listNames()]));`,
    );
    expect(json).toEqual([["send"], ["post"]]);
  });
});
