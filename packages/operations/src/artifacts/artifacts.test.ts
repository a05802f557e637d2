import { readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { loadProject } from "@callpact/project";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { checkArtifactFreshness } from "../check/check-artifact-freshness.ts";
import { writeArtifacts } from "../generate/write-artifacts.ts";
import { compareArtifacts } from "./compare-artifacts.ts";

const MANIFEST_PATH = ".callpact/manifest.json";
const listIds = (findings: { id: string }[]) => findings.map(({ id }) => id);
const createToolList = (names: string[], description = "A tool.") => ({
  tools: names.map((name) => ({
    name,
    description,
    inputSchema: { type: "object", properties: { n: { type: "number" } } },
  })),
});

/** A project whose tools come from a file, run in this process. */
function createArtifactProject(files = {}) {
  const directory = createProject(files);
  const load = (names: string[], description?: string, outDir?: string) => {
    directory.write({ "tools.json": createToolList(names, description) });
    return loadProject({
      cwd: directory.root,
      providers: [],
      toolFiles: ["tools.json"],
      overrides: { targets: [], outDir },
    });
  };
  const generate = async (names: string[], options = {}) => writeArtifacts(await load(names), options);
  const addManifestEntry = (path: string, hash = "") => {
    const manifest = JSON.parse(directory.read(MANIFEST_PATH));
    directory.write({
      [MANIFEST_PATH]: { ...manifest, files: [...manifest.files, { path, kind: "doc", hash }] },
    });
  };
  return { ...directory, load, generate, addManifestEntry };
}

describe("cleaning", () => {
  it("lists orphaned files until --clean removes them, and removes nothing else", async () => {
    const project = createArtifactProject({ ".callpact/docs/notes.md": "mine" });
    await project.generate(["a", "b"]);
    await project.generate(["a"]);
    const orphans = ["docs/b.md", "fixtures/b.cases.json", "fixtures/b.invalid.json", "fixtures/b.valid.json"].map(
      (path) => `.callpact/${path}`,
    );
    expect((await compareArtifacts(await project.load(["a"]))).inspection).toMatchObject({
      fresh: true,
      cleanable: orphans,
    });
    expect((await project.generate(["a"], { clean: true, dryRun: true })).artifacts?.deleted).toEqual(orphans);
    expect(orphans.filter(project.exists)).toEqual(orphans);
    await project.generate(["a"], { clean: true });
    expect([orphans.filter(project.exists), project.read(".callpact/docs/notes.md")]).toEqual([[], "mine"]);
    expect(await checkArtifactFreshness(await project.load(["a"]))).toEqual([]);
  });

  it("keeps an orphaned file that was edited, but not one that was only reformatted", async () => {
    const project = createArtifactProject();
    await project.generate(["a", "b"]);
    const fixture = ".callpact/fixtures/b.valid.json";
    project.write({
      ".callpact/docs/b.md": "My notes",
      [fixture]: JSON.stringify(JSON.parse(project.read(fixture))),
    });
    expect(listIds((await project.generate(["a"], { clean: true })).findings)).toEqual(["artifact.kept"]);
    expect([project.read(".callpact/docs/b.md"), project.exists(fixture)]).toEqual(["My notes", false]);
  });

  it.each(["notes.md", ".callpact/../notes.md", ".callpact/link/notes.md"])(
    "refuses a manifest that lists %s",
    async (path) => {
      const project = createArtifactProject({ "notes.md": "mine" });
      await project.generate(["a"]);
      symlinkSync(project.root, project.path(".callpact/link"));
      project.addManifestEntry(path);
      expect(listIds((await project.generate(["b"], { clean: true })).findings)).toEqual([
        "artifact.path-outside-out-dir",
      ]);
      expect([project.read("notes.md"), project.exists(".callpact/docs/b.md")]).toEqual(["mine", false]);
      await project.generate(["b"]);
      expect((await project.generate(["b"], { clean: true })).findings).toEqual([]);
    },
  );
});

describe("writing", () => {
  it.each([".callpact/docs/a.md", ".callpact/tools.json", MANIFEST_PATH])(
    "does not replace a %s that it did not write",
    async (path) => {
      const project = createArtifactProject({ [path]: '{"mine":true}' });
      expect((await project.generate(["a"])).findings).toMatchObject([{ id: "write.not-ours", file: path }]);
      expect([project.read(path), project.exists(".callpact/fixtures")]).toEqual(['{"mine":true}', false]);
    },
  );

  it("does not write through a link that leaves the output directory", async () => {
    const project = createArtifactProject({ "docs/own.md": "mine", ".callpact/.keep": "" });
    symlinkSync(project.path("docs"), project.path(".callpact/docs"));
    expect(new Set(listIds((await project.generate(["a"])).findings))).toEqual(
      new Set(["artifact.path-outside-out-dir"]),
    );
    expect(readdirSync(project.path("docs"))).toEqual(["own.md"]);
  });

  it.each([".callpact/docs/a.md", ".callpact/fixtures/a.valid.json"])(
    "replaces an edited %s only with force",
    async (path) => {
      const project = createArtifactProject();
      await project.generate(["a"]);
      project.write({ [path]: '{"edited":true}' });
      expect((await project.generate(["a", "b"])).findings).toMatchObject([{ id: "artifact.edited", file: path }]);
      expect([project.read(path), project.exists(".callpact/docs/b.md")]).toEqual(['{"edited":true}', false]);
      expect((await project.generate(["a", "b"], { force: true })).findings).toEqual([]);
      expect(project.read(path)).not.toContain("edited");
    },
  );

  it("replaces a reformatted file, one with conflict markers, and either side of a conflicting hash", async () => {
    const project = createArtifactProject();
    await project.generate(["a"]);
    const conflict = (ours: string, theirs: string) => `<<<<<<< ours\n${ours}=======\n${theirs}>>>>>>> theirs\n`;
    project.write({
      ".callpact/tools.json": JSON.stringify(JSON.parse(project.read(".callpact/tools.json"))),
      ".callpact/docs/index.md": conflict("one\n", "two\n"),
      [MANIFEST_PATH]: project.read(MANIFEST_PATH).replace(/ *"hash".*\n/, (line) => conflict('"hash": "0"\n', line)),
    });
    const changed = await project.load(["a"], "Reworded.");
    expect((await writeArtifacts(changed)).findings).toEqual([]);
    expect(await checkArtifactFreshness(changed)).toEqual([]);
  });

  it("resolves a merge conflict in the manifest", async () => {
    const project = createArtifactProject();
    await project.generate(["a"]);
    project.write({
      [MANIFEST_PATH]: project
        .read(MANIFEST_PATH)
        .replace(/ *"hash".*\n/, "<<<<<<< ours\n$&=======\n$&>>>>>>> theirs\n"),
    });
    const changed = await project.load(["a"], "Reworded.");
    expect((await compareArtifacts(changed)).inspection.manifest).toMatchObject({
      found: true,
      valid: false,
    });
    expect((await writeArtifacts(changed)).findings).toEqual([]);
    expect(await checkArtifactFreshness(changed)).toEqual([]);
  });

  it("still owns its files after the directory is renamed", async () => {
    const project = createArtifactProject();
    await project.generate(["a", "b"]);
    renameSync(project.path(".callpact"), project.path("generated"));
    const { findings } = await writeArtifacts(await project.load(["a"], "Reworded.", "generated"), {
      clean: true,
    });
    expect([findings, project.exists("generated/docs/b.md")]).toEqual([[], false]);
  });
});

describe("freshness", () => {
  it("reports nothing without a manifest, then names each missing and stale file", async () => {
    const project = createArtifactProject();
    expect(await checkArtifactFreshness(await project.load(["a"]))).toEqual([]);
    await project.generate(["a"]);
    rmSync(project.path(".callpact/docs/a.md"));
    project.write({ ".callpact/fixtures/a.valid.json": { name: "a", arguments: { n: 7 } } });
    expect((await checkArtifactFreshness(await project.load(["a"]))).map(({ message }) => message)).toEqual([
      ".callpact/docs/a.md is missing.",
      ".callpact/fixtures/a.valid.json is stale.",
    ]);
  });

  it("ignores the order of a schema's keywords", async () => {
    const project = createArtifactProject();
    const load = (n: object) => {
      project.write({
        "tools.json": { tools: [{ name: "a", inputSchema: { type: "object", properties: { n } } }] },
      });
      return loadProject({
        cwd: project.root,
        providers: [],
        toolFiles: ["tools.json"],
        overrides: { targets: [] },
      });
    };
    await writeArtifacts(await load({ type: "number", minimum: 1, maximum: 5 }));
    expect(await checkArtifactFreshness(await load({ maximum: 5, minimum: 1, type: "number" }))).toEqual([]);
  });

  it("ignores line ends, JSON layout and the version that wrote the files", async () => {
    const project = createArtifactProject();
    const { artifacts } = await project.generate(["a"]);
    for (const path of artifacts!.created) {
      const text = project.read(path).replace(/"version": ".*"/, '"version": "99.0.0"');
      project.write({
        [path]: `\uFEFF${path.endsWith(".json") ? JSON.stringify(JSON.parse(text)) : text.replaceAll("\n", "\r\n")}`,
      });
    }
    expect(await checkArtifactFreshness(await project.load(["a"]))).toEqual([]);
  });
});
