import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { loadProject } from "@callpact/project";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { loadBaseline } from "./baseline.ts";

const createSnapshot = (name) => ({
  kind: "callpact-snapshot",
  schemaVersion: 1,
  tools: [{ name, inputSchema: {} }],
});
const runGit = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    stdio: "pipe",
  });

/** `base` is committed, then `feature` branches off and both branches move on. */
function createRepository({ branch = "main", file = ".callpact/tools.json", extraFiles = {} } = {}) {
  const project = createProject({ ".gitignore": "node_modules", ...extraFiles });
  const commit = (name) => {
    project.write({ [file]: createSnapshot(name) });
    runGit(project.root, "add", ".");
    runGit(project.root, "commit", "-qm", name, "--allow-empty");
  };
  runGit(project.root, "init", "-qb", branch);
  commit("base");
  runGit(project.root, "switch", "-qc", "feature");
  commit("feature");
  runGit(project.root, "switch", "-q", branch);
  commit("later");
  runGit(project.root, "switch", "-q", "feature");
  return project;
}

function cloneRepository({ root }, ...options) {
  const clone = createProject().path("clone");
  runGit(root, "clone", "-q", ...options, pathToFileURL(root).href, clone);
  return clone;
}

/** The name of the baseline's tool, or the id of the finding. */
async function describeBaseline(cwd, { against, env = {}, ...options }: any = {}) {
  const project = await loadProject({ cwd, providers: [], ...options });
  return loadBaseline(project, against, env).then(
    ({ tools }) => tools[0]?.name,
    (error) => error.finding.id,
  );
}

describe("the baseline", () => {
  it.each(["main", "master"])("is the merge base with %s when there is no remote", async (branch) => {
    expect(await describeBaseline(createRepository({ branch }).root, { env: { GITHUB_BASE_REF: "" } })).toBe("base");
  });

  it("is found from a project in a subdirectory", async () => {
    const project = createRepository({ file: "apps/my agent/.callpact/tools.json" });
    expect(await describeBaseline(project.path("apps/my agent"))).toBe("base");
  });

  it("follows the target of a GitHub pull request from a detached head", async () => {
    const clone = cloneRepository(createRepository({ branch: "release/2" }));
    runGit(clone, "switch", "-q", "--detach");
    expect(await describeBaseline(clone, { env: { GITHUB_BASE_REF: "release/2" } })).toBe("base");
    expect(await describeBaseline(clone, { env: { GITHUB_BASE_REF: "unfetched" } })).toBe("diff.base-not-found");
    expect(await describeBaseline(clone, { against: "release/2" })).toBe("later");
  });

  it("is an error in a shallow clone, where the branch would be compared with itself", async () => {
    const clone = cloneRepository(createRepository(), "--depth", "1");
    for (const options of [{}, { env: { GITHUB_BASE_REF: "main" } }, { against: "HEAD~1" }]) {
      expect(await describeBaseline(clone, options)).toBe("diff.shallow-clone");
    }
  });

  it("can be a ref, a file at a ref, or a file", async () => {
    const { root } = createRepository({
      extraFiles: { "old.json": createSnapshot("filed"), "main/notes.txt": "" },
    });
    const names = ["main", "HEAD~1", "main:old.json", "old.json", "main:gone.json", "typo", "--all"];
    expect(await Promise.all(names.map((against) => describeBaseline(root, { against })))).toEqual([
      "later",
      "base",
      "filed",
      "filed",
      ...Array(3).fill("diff.base-not-found"),
    ]);
  });

  it("is the earlier version of a --tools file when there is no snapshot", async () => {
    expect(await describeBaseline(createRepository({ file: "mcp.json" }).root, { toolFiles: ["mcp.json"] })).toBe(
      "base",
    );
  });

  it("distinguishes a project that is new to callpact from one whose snapshot is ignored or has moved", async () => {
    const fresh = createProject();
    runGit(fresh.root, "init", "-q");
    expect(await describeBaseline(fresh.root)).toBe("diff.no-baseline-snapshot");

    const monorepo = createRepository({
      file: "other/.callpact/tools.json",
      extraFiles: { "mine/index.ts": "" },
    });
    expect(await describeBaseline(monorepo.path("mine"))).toBe("diff.no-baseline-snapshot");
    runGit(monorepo.root, "mv", "other", "renamed");
    expect(await describeBaseline(monorepo.path("renamed"))).toBe("diff.snapshot-moved");

    expect(await describeBaseline(createRepository().root, { overrides: { outDir: "elsewhere" } })).toBe(
      "diff.snapshot-moved",
    );
    const ignoring = createRepository({ extraFiles: { ".gitignore": "node_modules\n.callpact" } });
    expect(await describeBaseline(ignoring.root)).toBe("diff.snapshot-ignored");
  });
});
