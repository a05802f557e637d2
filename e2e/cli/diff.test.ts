import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const createConfig = (flag, extraSettings = "") => `import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
const input = z.object({ orderId: z.string(), ${flag}: z.boolean().optional() });
export default defineConfig({
  contracts: [defineToolContract({ name: "refund", description: "Refunds an order. Try dryRun first.", input })],
  prompts: ["prompts"],
  captures: { recorded: "calls.jsonl" },
  scenarios: [{
    version: 1,
    id: "try-refund",
    messages: [{ role: "user", content: "What would a refund cost?" }],
    expect: { calls: [{ name: "refund", arguments: { orderId: "A1", dryRun: true } }] },
  }],
  ${extraSettings}
});`;

const createSearchTools = (properties, description = "Searches.") => [
  { name: "search", description, inputSchema: { type: "object", properties } },
];
const formatJsonLines = (...calls) => calls.map((call) => JSON.stringify(call)).join("\n");

describe("callpact diff", () => {
  it("fails for a renamed optional flag, even after the snapshot is regenerated and committed", async () => {
    const project = createProject({
      ".gitignore": "node_modules",
      "callpact.config.ts": createConfig("dryRun"),
      "prompts/system.md": "Be careful.\r\nAlways set dryRun first.\r\nA dryRunner is something else.",
      "calls.jsonl": formatJsonLines(
        { name: "refund", arguments: { orderId: "private-order" } },
        { name: "refund", arguments: { orderId: "private-order", dryRun: true } },
        { name: "refund", arguments: {} },
      ),
    });
    const runGit = (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
        cwd: project.root,
      });
    const generateAndCommit = async () => {
      expect((await project.run(["generate"])).code).toBe(0);
      runGit("add", ".");
      runGit("commit", "-qm", "Change the tools");
    };
    runGit("init", "-qb", "main");
    await generateAndCommit();
    expect(await project.run(["diff"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("no changes"),
    });
    runGit("switch", "-qc", "rename");
    project.write({ "callpact.config.ts": createConfig("preview") });
    await generateAndCommit();

    const { code, json, stdout } = await project.run(["diff", "--suite", "recorded", "--json"]);
    expect(code).toBe(1);
    expect(json.changes).toMatchObject([
      {
        id: "property-renamed",
        level: "breaking",
        tool: "refund",
        path: "dryRun",
        witness: { dryRun: true },
        brokenCalls: { count: 1, places: [{ file: "calls.jsonl", line: 2 }] },
        rename: {
          to: "preview",
          mentions: [
            { file: "prompts/system.md", line: 2 },
            { where: "scenario try-refund" },
            { where: "a description in refund" },
          ],
        },
      },
    ]);
    expect(json.diff).toMatchObject({ bump: "major", replay: { calls: 3, broken: 1, alreadyInvalid: 1 } });
    expect(stdout).not.toContain("private-order");

    const waivers = [
      { fingerprint: json.changes[0].fingerprint, reason: "Every client has moved." },
      { fingerprint: "0123456789ab", reason: "Long merged." },
    ];
    project.write({ "callpact.config.ts": createConfig("preview", `waivers: ${JSON.stringify(waivers)}`) });
    const waived = await project.run(["diff"]);
    expect(waived.code).toBe(0);
    expect(waived.stdout).toMatch(
      /Every client has moved[^]*bump: major[^]*0123456789ab[^]*1 waived change, 1 warning/,
    );
  }, 120_000);

  it("compares two files without git or a config, and fails on behavior only when asked", async () => {
    const project = createProject({
      "old.json": createSearchTools({}),
      "new.json": createSearchTools({}, "Finds."),
    });
    const args = ["diff", "--against", "old.json", "--tools", "new.json"];
    expect((await project.run(args)).code).toBe(0);
    const strict = await project.run([...args, "--fail-on", "behavior", "--reporter", "github"]);
    expect(strict.code).toBe(1);
    expect(strict.stdout).toContain("::error title=search (description-changed)::Its description is now");
  });

  it("uses a recorded call as a witness, and fails when no call is replayed", async () => {
    const project = createProject({
      "old.json": createSearchTools({ q: { type: "string" } }),
      "new.json": createSearchTools({ q: { type: "string", pattern: "^(?!drop table)" } }),
      "calls.jsonl": formatJsonLines({ name: "search", arguments: { q: "drop table" } }),
      "none.json": [],
      "other.jsonl": formatJsonLines({ name: "other", arguments: {} }),
    });
    const args = ["diff", "--against", "old.json", "--tools", "new.json", "--json"];
    const replayed = await project.run([...args, "calls.jsonl"]);
    expect(replayed.code).toBe(1);
    expect(replayed.json.changes).toMatchObject([
      { id: "pattern-narrowed", level: "breaking", brokenCalls: { count: 1 } },
    ]);
    const empty = await project.run([...args, "none.json"]);
    expect(empty.json.changes).toMatchObject([{ level: "behavior", undecided: true }]);
    expect(empty.json.findings.map(({ id }) => id)).toContain("capture.no-calls");
    expect(empty.code).not.toBe(0);
    const unrelated = await project.run([...args, "other.jsonl"]);
    expect(unrelated.json.findings).toMatchObject([{ id: "diff.nothing-replayed" }]);
  });

  it("exits 2 without a baseline", async () => {
    const { code, json } = await createProject({ "new.json": createSearchTools({}) }).run([
      "diff",
      "--tools",
      "new.json",
      "--json",
    ]);
    expect([code, json.findings[0].id]).toEqual([2, "diff.no-repository"]);
  });
});
