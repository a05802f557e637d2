import { describe, expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { readCapture } from "./read-capture.ts";
import { readToolsFile } from "./read-tools-file.ts";
import { createCaptureFile } from "./resolve-captures.ts";
import { Spool } from "./spool.ts";

const formatToolList = (type: string) =>
  JSON.stringify({
    tools: [{ name: "ship", inputSchema: { type: "object", properties: { to: { type } } } }],
  });

describe("readCapture", () => {
  it("lists the first thousand malformed lines and counts the rest", async () => {
    const { root } = createProject({ log: `${"oops\n".repeat(1500)}{"name":"ship","arguments":{}}` });
    const { calls, findings } = await readCapture(createCaptureFile("log", root));
    expect(calls).toMatchObject([{ line: 1501 }]);
    expect(findings).toHaveLength(1001);
    expect(findings.at(-1)).toMatchObject({
      file: "log",
      line: 1001,
      message: expect.stringContaining("500"),
    });
  });

  it("reports a file that cannot be read", async () => {
    const { findings } = await readCapture(createCaptureFile("gone", createProject().root));
    expect(findings).toMatchObject([{ id: "capture.file-read-failed" }]);
  });
});

describe("readToolsFile", () => {
  it("lists a tool once, and reports conflicting definitions", async () => {
    const { root } = createProject({
      log: [formatToolList("string"), formatToolList("string"), formatToolList("number")].join("\n"),
    });
    const findingIds: string[] = [];
    const tools = await readToolsFile("log", { cwd: root, onFinding: ({ id }) => findingIds.push(id) });
    expect(tools).toMatchObject([{ inputSchema: { properties: { to: { type: "number" } } } }]);
    expect(findingIds).toEqual(["capture.tools-conflict"]);
  });

  it("rejects a missing file", async () => {
    await expect(readToolsFile("a", { cwd: createProject().root })).rejects.toMatchObject({
      finding: { id: "capture.tools-missing", message: "There is no such file.", file: "a" },
    });
  });

  it("rejects a file with no tools", async () => {
    await expect(readToolsFile("a", { cwd: createProject({ a: "{}" }).root })).rejects.toThrow("defines no tools");
  });
});

it("reads a spool back in order, from memory and from disk, more than once", () => {
  const spool = new Spool<[number, string]>();
  const indexes = Array.from({ length: 1000 }, (_, index) => index);
  for (const index of indexes) spool.push([index, "é".repeat(10_000)]);
  expect([...spool].map(([index]) => index)).toEqual(indexes);
  expect(spool.toJSON().at(-1)).toEqual([999, "é".repeat(10_000)]);
});
