import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { readCapture } from "./read-capture.ts";
import { resolveCaptures } from "./resolve-captures.ts";

// Permission bits do not stop root.
vi.mock("node:fs", async (importOriginal) => {
  const original = await importOriginal<typeof fs>();
  const readdirSync = (path: string, options: any) => {
    if (/locked.?$/.test(path)) throw Object.assign(new Error("denied"), { code: "EACCES", syscall: "scandir" });
    return original.readdirSync(path, options);
  };
  return { ...original, readdirSync };
});

const listPaths = ({ files }: { files: { path: string }[] }) => files.map(({ path }) => path);

describe.each(["logs", "logs/**/*.jsonl"])("resolveCaptures given %s", (input) => {
  it("reports a subdirectory that cannot be read", async () => {
    const { root } = createProject({ "logs/a.jsonl": "", "logs/locked/b.jsonl": "" });
    const { findings } = await resolveCaptures({ cwd: root, inputs: [input] });
    expect(findings).toMatchObject([{ id: "capture.file-read-failed", file: "logs/locked" }]);
  });

  it("lists a dangling link, which then fails to open", async () => {
    const { root } = createProject({ "logs/a.jsonl": "" });
    fs.symlinkSync("gone.jsonl", join(root, "logs/b.jsonl"));
    const { files } = await resolveCaptures({ cwd: root, inputs: [input] });
    expect((await readCapture(files[1])).findings).toMatchObject([
      { id: "capture.file-read-failed", file: "logs/b.jsonl" },
    ]);
  });

  it("lists a linked file once, under its real name", async () => {
    const { root } = createProject({ "logs/monday.jsonl": "" });
    fs.symlinkSync("monday.jsonl", join(root, "logs/latest.jsonl"));
    fs.symlinkSync(".", join(root, "logs/self"));
    fs.linkSync(join(root, "logs/monday.jsonl"), join(root, "logs/z.jsonl"));
    const resolved = await resolveCaptures({ cwd: root, suites: ["all"], captures: { all: input } });
    expect(resolved.files).toMatchObject([{ path: "logs/monday.jsonl", suiteNames: ["all"] }]);
  });
});

describe("resolveCaptures", () => {
  it("reads hidden captures, and names the other hidden files", async () => {
    const names = [".old.json", ".archive/a.har", ".env", ".eslintrc.json", ".gitkeep", "._b.jsonl", "b.jsonl"];
    const { root } = createProject(Object.fromEntries(names.map((name) => [`logs/${name}`, ""])));
    const resolved = await resolveCaptures({ cwd: root, inputs: ["logs"] });
    expect(listPaths(resolved)).toEqual(["logs/.archive/a.har", "logs/.old.json", "logs/b.jsonl"]);
    expect(resolved.notices).toMatchObject([{ message: "Left out 2 hidden files: logs/.env, logs/.eslintrc.json." }]);
  });

  it("reports a file that a suite names and lacks, but not a glob without matches", async () => {
    const { root } = createProject({ "a.jsonl": "" });
    const captures = { all: ["a.jsonl", "b.jsonl", "*.har"] };
    const { findings } = await resolveCaptures({ cwd: root, suites: ["all"], captures });
    expect(findings).toMatchObject([{ id: "capture.file-read-failed", file: "b.jsonl" }]);
  });
});
