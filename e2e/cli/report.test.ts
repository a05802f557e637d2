import { expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const projectFiles = {
  "tools.json": [
    {
      name: "ping",
      description: "Pings.",
      inputSchema: { type: "object", properties: { n: { type: "number" } } },
    },
  ],
  "a.jsonl": '{"name":"ping","arguments":{"n":1}}\n{"name":"ping","arguments":{"m":1}}\n',
  "b.jsonl": '{"name":"ping","arguments":{"m":2}}\n{truncated\n',
};
const createValidateArgs = (...args: string[]) => ["validate", "--tools", "tools.json", ...args];

it("merges the reports of a partition into the report of one run", async () => {
  const { run } = createProject(projectFiles);
  const [singleRun] = await Promise.all([
    run(createValidateArgs("a.jsonl", "b.jsonl", "--json")),
    run(createValidateArgs("a.jsonl", "--reporter", "json=parts/2.json")),
    run(createValidateArgs("b.jsonl", "--reporter", "json=parts/1.json")),
  ]);
  const merged = await run(["report", "parts", "--json"]);
  expect(merged.code).toBe(1);
  expect(merged.json).toEqual(singleRun.json);
});

it("renders a saved report as the command did, and other commands' reports as steps", async () => {
  const { run, read, write } = createProject(projectFiles);
  const first = await run(createValidateArgs("a.jsonl", "--reporter", "json=v.json"));
  const stdin = `\uFEFF${read("v.json").replaceAll("\n", "\r\n")}`;
  expect(await run(["report", "-"], { stdin })).toMatchObject({ code: 1, stdout: first.stdout });

  write({ "c.json": (await run(["check", "--tools", "tools.json", "--json"])).stdout });
  const { json } = await run(["report", "c.json", "v.json", "--json"]);
  expect(json).toMatchObject({ exitCode: 1, summary: { invalidResults: 1 } });
  expect(json.steps.map(({ name }: any) => name)).toEqual(["check (c.json)", "validate (v.json)"]);
});

const emptySummary = { errors: 0, warnings: 0, info: 0, validResults: 0, invalidResults: 0 };
const passingReport = {
  schemaVersion: 1,
  command: "validate",
  success: true,
  exitCode: 0,
  summary: emptySummary,
  findings: [],
};

it("applies --strict to the warnings inside steps, and needs no exitCode", async () => {
  const findings = [{ id: "a.b", severity: "warning", title: "T", message: "M." }];
  const warned = { ...passingReport, command: "check", findings, summary: { ...emptySummary, warnings: 1 } };
  const steps = [{ name: "check", report: warned }];
  const { run } = createProject({
    "ci.json": { ...warned, command: "ci", exitCode: undefined, findings: [], steps },
  });
  expect((await run(["report", "ci.json"])).code).toBe(0);
  expect((await run(["report", "ci.json", "--strict", "--json"])).json).toMatchObject({
    exitCode: 1,
    summary: { errors: 1, warnings: 0 },
  });
});

it.each([
  ["", "empty"],
  ['{"schemaVersion":1,', "not one whole JSON"],
  [{ name: "ping" }, "not a callpact report"],
  [{ ...passingReport, schemaVersion: 2 }, "format version 2"],
  [{ ...passingReport, success: false }, "contradict"],
  [{ ...passingReport, validation: { groups: 1 } }, "lacks fields"],
  [undefined, "no such file"],
])("exits 2 when another report is %j", async (content, cause) => {
  const { run } = createProject({
    "good.json": passingReport,
    ...(content !== undefined && { "bad.json": content }),
  });
  const { code, json } = await run(["report", "good.json", "bad.json", "--json"]);
  expect([code, json.findings[0].message]).toEqual([2, expect.stringContaining(cause)]);
});
