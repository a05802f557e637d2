import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const MANIFEST_PATH = ".callpact/manifest.json";

function copyReleasedProject() {
  const project = createProject();
  cpSync(join(import.meta.dirname, "__fixtures__/project"), project.root, { recursive: true });
  const replaceText = (path: string, before: string, after: string) =>
    project.write({ [path]: project.read(path).replaceAll(before, after) });
  const listedPaths: string[] = JSON.parse(project.read(MANIFEST_PATH)).files.map(({ path }) => path);
  return { ...project, replaceText, listedPaths };
}

it("reads a released manifest as valid, with every file present", async () => {
  const { json } = await copyReleasedProject().run(["artifacts", "--json"]);
  expect(json.artifactInspection).toMatchObject({
    manifest: { found: true, valid: true },
    missing: [],
    cleanable: [],
  });
});

it("upgrades a released output directory in place", async () => {
  const { run } = copyReleasedProject();
  const { code, json } = await run(["generate", "--json"]);
  expect([code, json.findings]).toEqual([0, []]);
  expect(json.artifacts.updated).toContain(".callpact/tools.json");
  expect((await run(["artifacts", "--check"])).code).toBe(0);
});

it("replaces or deletes every released file without reporting it as edited", async () => {
  const { run, replaceText, listedPaths } = copyReleasedProject();
  replaceText("callpact.config.ts", '"refund"', '"issue_refund"');
  const { code, json } = await run(["generate", "--clean", "--json"]);
  expect([code, json.findings]).toEqual([0, []]);
  const { updated, deleted } = json.artifacts;
  expect(new Set([...updated, ...deleted])).toEqual(new Set([...listedPaths, MANIFEST_PATH]));
  expect((await run(["artifacts", "--check"])).code).toBe(0);
});

it("detects an edit by the hash in a released manifest", async () => {
  const { run, replaceText } = copyReleasedProject();
  const file = ".callpact/fixtures/refund.cases.json";
  replaceText(file, "minimal call", "smallest call");
  expect((await run(["generate", "--json"])).json.findings).toMatchObject([{ id: "artifact.edited", file }]);
});

it("replays a released cases file in diff", async () => {
  const { run, replaceText } = copyReleasedProject();
  // JSON Schema cannot show this refinement, so only a stored case can prove the break.
  replaceText("callpact.config.ts", "min(1)", "min(1).refine((cents) => cents !== 1)");
  const { json } = await run(["diff", "--against", ".callpact/tools.json", "--json"]);
  expect(json.changes).toMatchObject([{ id: "call-rejected", witness: { cents: 1 } }]);
});
