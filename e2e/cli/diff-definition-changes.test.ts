import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const createTools = (properties, schema = {}, fields = {}) => [
  {
    name: "search",
    description: "Searches.",
    inputSchema: { type: "object", properties, ...schema },
    ...fields,
  },
];
const stringSchema = { type: "string" };

async function compareFiles(before, after, ...args) {
  const project = createProject({
    "old.json": before,
    "new.json": after,
    "calls.jsonl": '{"name":"search","arguments":{"page":"2"}}',
  });
  return {
    project,
    ...(await project.run(["diff", "--against", "old.json", "--tools", "new.json", "--json", ...args])),
  };
}

describe("diff of definitions", { timeout: 120_000 }, () => {
  it("reports a field that has no rule, without its value", async () => {
    const [before, after] = ["dummy-old-value", "dummy-new-value"].map((token) =>
      createTools({}, {}, { _meta: { token } }),
    );
    const { code, json, stdout } = await compareFiles(before, after, "--fail-on", "behavior");
    expect([code, json.changes[0].message]).toEqual([1, "The field _meta changed."]);
    expect(stdout).not.toContain("dummy");
  });

  it("fails when a recorded call still sends a deprecated property", async () => {
    const versions = [
      createTools({ page: { ...stringSchema, deprecated: true }, query: stringSchema }),
      createTools({ query: stringSchema }),
    ] as const;
    expect((await compareFiles(...versions)).code).toBe(0);
    expect((await compareFiles(...versions, "calls.jsonl")).json).toMatchObject({
      exitCode: 1,
      changes: [{ level: "breaking" }],
    });
  });

  it("fails when a rename leaves the old name in required, as check does", async () => {
    const required = ["query"];
    const { project, code, json } = await compareFiles(
      createTools({ query: stringSchema }, { required }),
      createTools({ queryText: stringSchema }, { required }),
    );
    const finding = { id: "schema.required-undeclared", severity: "error", path: "query" };
    expect([code, json.findings]).toMatchObject([1, [finding]]);
    expect((await project.run(["check", "--tools", "new.json", "--json"])).json.findings).toContainEqual(
      expect.objectContaining(finding),
    );
  });

  it("compares and stores integers past 2^53 exactly", async () => {
    const [before, after] = ["9223372036854775807", "9223372036854775805"].map((limit) =>
      JSON.stringify(createTools({ id: { type: "integer", maximum: 1 }, kind: { enum: [1] } })).replaceAll("1", limit),
    );
    const { project, code, stdout } = await compareFiles(before, after);
    expect(code).toBe(1);
    expect(stdout).toMatch(/at most 9223372036854775805[^]*"id": 9223372036854775806/);
    expect(stdout).toContain('"kind": 9223372036854775807');
    await project.run(["generate", "--tools", "old.json"]);
    expect(project.read(".callpact/tools.json")).toContain('"maximum": 9223372036854775807');
  });

  it("compares the last commit or push on the default branch, and uncommitted changes", async () => {
    const project = createProject({ ".gitignore": "node_modules" });
    const runGit = (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
        cwd: project.root,
        encoding: "utf8",
      });
    const commitTools = (properties) => {
      project.write({ "mcp.json": createTools(properties) });
      runGit("add", ".");
      runGit("commit", "-qm", "Change the tools");
      return runGit("rev-parse", "HEAD").trim();
    };
    const listBreaks = async (env = {}) =>
      (await project.run(["diff", "--tools", "mcp.json", "--json"], { env })).json.changes
        .filter(({ level }) => level === "breaking")
        .map(({ path }) => path);
    runGit("init", "-qb", "main");
    const before = commitTools({ query: stringSchema, page: stringSchema });
    expect(await listBreaks()).toEqual([]);
    commitTools({ query: stringSchema });
    expect(await listBreaks()).toEqual(["page"]);
    commitTools({ query: stringSchema, limit: { type: "integer" } });
    expect(await listBreaks()).toEqual([]);

    project.write({
      "event.json": { ref: "refs/heads/main", before, repository: { default_branch: "main" } },
    });
    expect(await listBreaks({ GITHUB_EVENT_NAME: "push", GITHUB_EVENT_PATH: project.path("event.json") })).toEqual([
      "page",
    ]);
    expect(
      await listBreaks({ CI_DEFAULT_BRANCH: "main", CI_COMMIT_BRANCH: "main", CI_COMMIT_BEFORE_SHA: before }),
    ).toEqual(["page"]);

    project.write({ "mcp.json": createTools({ query: stringSchema }) });
    expect(await listBreaks()).toEqual(["limit"]);
    commitTools({ query: stringSchema });
    runGit("switch", "-qc", "feature");
    expect(await listBreaks()).toEqual([]);
  });
});
