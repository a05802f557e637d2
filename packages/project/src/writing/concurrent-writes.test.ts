import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, linkSync, openSync, readdirSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { getFileVersion } from "./file-version.ts";
import { writeFiles } from "./write-files.ts";

const listNames = (directory: string) => readdirSync(directory).filter((name) => name !== "node_modules");

describe("a file that changes after it is read", () => {
  it("is kept when the caller read it earlier", async () => {
    const project = createProject({ "a.txt": "old" });
    const expectedVersion = getFileVersion(project.path("a.txt"));
    appendFileSync(project.path("a.txt"), " and edited");
    const plan = [
      { path: "b.txt", content: "new" },
      { path: "a.txt", content: "new", expectedVersion },
    ];
    const { findings } = await writeFiles(plan, { cwd: project.root });
    expect(findings).toMatchObject([{ id: "write.changed", file: "a.txt" }]);
    expect([project.read("a.txt"), listNames(project.root)]).toEqual(["old and edited", ["a.txt"]]);
  });

  it.each([{ "a.txt": "old" }, {}])("is kept when it changes while the content streams: %o", async (files) => {
    const project = createProject(files);
    function* content() {
      project.write({ "a.txt": "from another program" });
      yield "new";
    }
    const { findings } = await writeFiles([{ path: "a.txt", content }], { cwd: project.root });
    expect(findings).toMatchObject([{ id: "write.changed" }]);
    expect(project.read("a.txt")).toBe("from another program");
  });
});

it("applies every one of several concurrent updates", async () => {
  const project = createProject({ "count.txt": "0" });
  async function* content() {
    const count = Number(project.read("count.txt"));
    await setTimeout(5);
    yield String(count + 1);
  }
  const incrementCounter = () => writeFiles([{ path: "count.txt", mode: "update", content }], { cwd: project.root });
  const results = await Promise.all(Array.from({ length: 8 }, incrementCounter));
  expect(results.flatMap(({ findings }) => findings)).toEqual([]);
  expect([project.read("count.txt"), listNames(project.root)]).toEqual(["8", ["count.txt"]]);
});

describe("an exclusive write", () => {
  const rewriteLog = (cwd: string) => writeFiles([{ path: "log", content: "new", mode: "exclusive" }], { cwd });

  it("is refused while a writer has the file open, but not for a reader", async () => {
    const project = createProject({ log: "old" });
    const [writer, reader] = [openSync(project.path("log"), "a"), openSync(project.path("log"), "r")];
    expect((await rewriteLog(project.root)).findings).toMatchObject([
      { id: "write.in-use", message: expect.stringContaining(`process ${process.pid}`) },
    ]);
    expect(project.read("log")).toBe("old");
    closeSync(writer);
    expect([(await rewriteLog(project.root)).findings, project.read("log")]).toEqual([[], "new"]);
    closeSync(reader);
  });

  it("is refused for a file with a second hard link", async () => {
    const project = createProject({ log: "old" });
    linkSync(project.path("log"), project.path("backup"));
    expect((await rewriteLog(project.root)).findings).toMatchObject([
      { id: "write.in-use", message: expect.stringContaining("2 hard links") },
    ]);
    expect(project.read("log")).toBe("old");
  });
});

it("appends, even the text that the file already holds", async () => {
  const project = createProject();
  for (const _ of [1, 2])
    await writeFiles([{ path: "out/a.md", content: "x\n", mode: "append" }], { cwd: project.root });
  expect([project.read("out/a.md"), listNames(project.path("out"))]).toEqual(["x\nx\n", ["a.md"]]);
});

it("removes the temporary files and locks of killed runs, and no others", async () => {
  const exitedPid = spawnSync(process.execPath, ["-e", ""]).pid;
  const active = `.callpact-${process.ppid}-aa-0.tmp`;
  const expired = `.callpact-${process.ppid}-aa-1.lock`;
  const orphaned = [`.callpact-${exitedPid}-bb-0.tmp`, `.callpact-${exitedPid}-bb-1.lock`, expired];
  const names = [active, ".callpact-notes.tmp", "a.txt", ...orphaned];
  const project = createProject(Object.fromEntries(names.map((name) => [name, "old"])));
  utimesSync(project.path(expired), 0, 0);
  await writeFiles([{ path: "a.txt", content: "new", mode: "update" }], { cwd: project.root });
  expect(listNames(project.root).sort()).toEqual([active, ".callpact-notes.tmp", "a.txt"]);
  expect(project.read("a.txt")).toBe("new");
});
