import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const REPORT_DIRECTORY = join(import.meta.dirname, "__fixtures__/reports");
const getReportPath = (command: string) => join(REPORT_DIRECTORY, `${command}.json`);
const readReport = (command: string) => JSON.parse(readFileSync(getReportPath(command), "utf8"));

describe.each([
  ["validate", "Expected number, received string."],
  ["ci", "Expected number, received string."],
  ["diff", "It must now be at least 1000"],
  ["run", "refund › cents"],
])("a released %s report", (command, failureText) => {
  it("keeps every field and its exit code", async () => {
    const { code, json } = await createProject().run(["report", getReportPath(command), "--json"]);
    expect([code, json]).toEqual([1, readReport(command)]);
  });

  it("renders its failure in every format", async () => {
    const { run, read } = createProject();
    const formats = ["terminal", "junit", "github", "markdown", "html"];
    const flags = formats.flatMap((format) => ["--reporter", `${format}=${format}.out`]);
    await run(["report", getReportPath(command), ...flags]);
    expect(formats.filter((format) => !read(`${format}.out`).includes(failureText))).toEqual([]);
  });
});

it("merges released reports of different commands into steps", async () => {
  const { code, json } = await createProject().run(["report", REPORT_DIRECTORY, "--json"]);
  expect(code).toBe(1);
  expect(json.steps.map(({ report }) => report)).toEqual(
    expect.arrayContaining(["validate", "ci", "diff", "run"].map(readReport)),
  );
});

it("merges a released validate report with a current one", async () => {
  const { run } = createProject({ "new.jsonl": '{"name":"refund","arguments":{"orderId":"a","cents":"7"}}' });
  const toolsPath = join(import.meta.dirname, "__fixtures__/project/.callpact/tools.json");
  await run(["validate", "new.jsonl", "--tools", toolsPath, "--reporter", "json=new.json"]);
  const { json } = await run(["report", getReportPath("validate"), "new.json", "--json"]);
  expect(json.summary).toMatchObject({ validResults: 1, invalidResults: 2 });
  expect(json.results.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "calls.jsonl:1",
    "calls.jsonl:2",
    "new.jsonl:1",
  ]);
});
