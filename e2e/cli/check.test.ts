import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const createConfig = (extraSettings = "") => `
import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
const search = defineToolContract({
  name: "search",
  description: "Finds notes.",
  input: z.object({ query: z.string(), limit: z.int().min(1).optional() }),
});
const ping = defineToolContract({ name: "ping", description: "Says hello.", input: z.object({}) });
export default defineConfig({ contracts: [search, ping], ${extraSettings} });
`;

const listFindingIds = (report: { findings: { id: string }[] }) => report.findings.map(({ id }) => id);

describe("check", () => {
  it("prints a table for the config's targets, which --target replaces", async () => {
    const project = createProject({
      "callpact.config.ts": createConfig('targets: ["openai-strict", "anthropic-strict"]'),
    });
    const table = await project.run(["check"]);
    expect(table.code).toBe(1);
    expect(table.stdout).toMatch(/search +✗ +! \d+\n.*ping +✓ \d+ +✓ \d+/);
    const all = await project.run(["check", "--target", "all", "--null-as-absent", "--json"]);
    expect([all.code, all.json.check.request.length, listFindingIds(all.json)]).toEqual([0, 12, ["export.loosened"]]);
  });

  it("follows --strict and --ignore, in its table too", async () => {
    const project = createProject({ "callpact.config.ts": createConfig() });
    const run = async (...flags: string[]) => {
      const { code, json } = await project.run(["check", "--target", "anthropic-strict", "--json", ...flags]);
      return [code, json.check.tools[0].targets[0].status];
    };
    expect(await run("--strict")).toEqual([1, "error"]);
    expect(await run("--strict", "--ignore", "export.loosened")).toEqual([0, "ok"]);
  });

  it("checks a tool list as written, and cannot run for an unknown target", async () => {
    const inputSchema = { type: "object", properties: { tags: { type: "array" } } };
    const project = createProject({
      "tools.json": { tools: [{ name: "tag", description: "Tags.", inputSchema }] },
    });
    const check = (...flags: string[]) => project.run(["check", "--tools", "tools.json", "--json", ...flags]);
    const [written, unknown] = await Promise.all([check("--as-written"), check("--target", "opnai")]);
    expect([written.code, written.json.findings]).toMatchObject([
      1,
      [{ id: "export.refused", contractName: "tag", path: "tags" }],
    ]);
    expect([unknown.code, listFindingIds(unknown.json)]).toEqual([2, ["export.unknown-target"]]);
  });

  it("reports stale artifacts once there is a manifest", async () => {
    const project = createProject({ "callpact.config.ts": createConfig() });
    expect((await project.run(["generate"])).code).toBe(0);
    expect((await project.run(["check"])).code).toBe(0);
    project.write({ "callpact.config.ts": createConfig().replace("Finds notes.", "Finds mail.") });
    expect(listFindingIds((await project.run(["check", "--json"])).json)).toContain("artifact.stale");
  });

  it("reports a tool that no scenario covers, once there are scenarios", async () => {
    const messages = [{ role: "user", content: "Hello" }];
    const scenario = {
      version: 1,
      id: "greet",
      messages,
      expect: { calls: [{ name: "ping", arguments: {} }] },
    };
    const project = createProject({
      "callpact.config.ts": createConfig(`scenarios: [${JSON.stringify(scenario)}]`),
    });
    const { json } = await project.run(["check", "--json"]);
    expect(json.findings).toMatchObject([{ id: "coverage.tool-untested", contractName: "search" }]);
  });
});

describe("export", () => {
  it("prints the array alone, for the config's first target", async () => {
    const project = createProject({
      "callpact.config.ts": createConfig('targets: ["anthropic-strict", "mcp"]'),
    });
    const { code, json, stderr } = await project.run(["export"]);
    expect([code, json]).toMatchObject([0, [{ name: "search", strict: true, input_schema: {} }, { name: "ping" }]]);
    expect(stderr).toContain("export.loosened");
  });

  it("exports the other tools when one cannot be, and fails even with --ignore", async () => {
    const project = createProject({ "callpact.config.ts": createConfig() });
    const { code, json } = await project.run([
      "export",
      "--target",
      "openai-strict",
      "--ignore",
      "export.optional-field",
      "--json",
    ]);
    expect(code).toBe(1);
    expect(json).toMatchObject({
      tools: [{ name: "ping" }],
      export: { leftOut: ["search"] },
      findings: [{ path: "limit" }],
    });
  });
});
