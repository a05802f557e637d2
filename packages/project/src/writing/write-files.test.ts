import { chmodSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { writeFiles } from "./write-files.ts";

const getFindingIds = ({ findings }: { findings: { id: string }[] }) => findings.map(({ id }) => id);
const planFile = (path: string, content = "new") => ({ path, content });

it("reports each file as created, updated, unchanged or deleted", async () => {
  const project = createProject({ "b.txt": "old", "c.txt": "new", "d.txt": "old" });
  const plan = [planFile("deep/a.txt"), planFile("b.txt"), planFile("c.txt")];
  const actions = ["created", "updated", "unchanged", "deleted"];
  const dryRunResult = await writeFiles(plan, { cwd: project.root, remove: ["d.txt"], dryRun: true });
  expect(dryRunResult.files.map(({ action }) => action)).toEqual(actions);
  expect([project.exists("deep"), project.read("b.txt"), project.exists("d.txt")]).toEqual([false, "old", true]);

  expect((await writeFiles(plan, { cwd: project.root, remove: ["d.txt"] })).files).toEqual(dryRunResult.files);
  expect([project.read("deep/a.txt"), project.read("b.txt"), project.exists("d.txt")]).toEqual(["new", "new", false]);
});

it("compares JSON by value, including integers past 2^53", async () => {
  const { root } = createProject({ "a.json": '\uFEFF{"b":1,\r\n"a":[2]}', "b.json": "[9007199254740993]" });
  const plan = [planFile("a.json", '{ "a": [2], "b": 1 }\n'), planFile("b.json", "[9007199254740992]")];
  expect((await writeFiles(plan, { cwd: root })).files.map(({ action }) => action)).toEqual(["unchanged", "updated"]);
});

it.each([
  ["write.collision", [planFile("x.json"), planFile("X.json")]],
  ["write.outside-root", [planFile("../x.json")]],
  ["write.outside-root", [planFile("link/x.json")]],
  ["write.is-input", [planFile("input.json")]],
  ["write.is-input", [planFile("alias.json")]],
  ["write.not-ours", [{ ...planFile("theirs.txt"), mayReplace: () => false }]],
  ["write.failed", [planFile("theirs.txt/x.json")]],
])("writes no file of a plan rejected with %s", async (id, invalidFiles) => {
  const [project, outside] = [createProject({ "input.json": "{}", "theirs.txt": "mine" }), createProject()];
  symlinkSync(outside.root, project.path("link"));
  symlinkSync("input.json", project.path("alias.json"));
  const initialNames = readdirSync(project.root);
  const result = await writeFiles([planFile("fine/a.txt"), ...invalidFiles], {
    cwd: project.root,
    inputs: ["input.json"],
  });
  expect(getFindingIds(result)).toEqual([id]);
  expect(readdirSync(project.root)).toEqual(initialNames);
  expect([project.read("input.json"), project.read("theirs.txt"), outside.exists("x.json")]).toEqual([
    "{}",
    "mine",
    false,
  ]);
});

it("keeps the old file when a stream fails part-way", async () => {
  const project = createProject({ "out/a.txt": "old" });
  function* content() {
    yield "half";
    throw new Error("stopped");
  }
  await expect(writeFiles([{ path: "out/a.txt", content }], { cwd: project.root })).rejects.toThrow("stopped");
  expect([readdirSync(project.path("out")), project.read("out/a.txt")]).toEqual([["a.txt"], "old"]);
});

it("preserves the file mode", async () => {
  const project = createProject({ "a.txt": "old" });
  chmodSync(project.path("a.txt"), 0o600);
  await writeFiles([planFile("a.txt")], { cwd: project.root });
  expect(statSync(project.path("a.txt")).mode & 0o777).toBe(0o600);
});
