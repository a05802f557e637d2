import { readdirSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { expect, it } from "vitest";

import { cliPath, createProject, repoRoot, runProgram } from "../../test-support/project.ts";

it.each([{ type: "module" }, { type: "commonjs" }])(
  "every script, and the emitted test, passes in a new %j project",
  async (manifest) => {
    const project = createProject({ "package.json": manifest });
    const { json } = await project.run(["init", "--json"]);
    expect(json).toMatchObject({ success: true, findings: [] });
    const { scripts } = JSON.parse(project.read("package.json"));
    expect(Object.keys(scripts)).toHaveLength(9);

    const env = { PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}` };
    // The checks go first, so that they see what init wrote.
    for (const script of Object.values<string>(scripts).sort(
      (a, b) => +b.includes("--check") - +a.includes("--check"),
    )) {
      const { code, stdout } = await runProgram(
        "sh",
        ["-c", script.replace("callpact", `node "${cliPath}"`)],
        project.root,
        { env },
      );
      expect([script, code, stdout]).toEqual([script, 0, expect.not.stringMatching(/\d warning/)]);
    }
    const tests = await runProgram(
      process.execPath,
      [`${repoRoot}/node_modules/vitest/vitest.mjs`, "run", "--no-color"],
      project.root,
    );
    expect(tests.stdout).toMatch(/Tests +1 passed/);
  },
);

it("writes nothing in a dry run, or when package.json is broken", async () => {
  const project = createProject({ "package.json": "{}" });
  const before = readdirSync(project.root);
  expect((await project.run(["init", "--dry-run", "--json"])).json.init.files).toContainEqual({
    path: "callpact.config.ts",
    action: "created",
  });
  for (const broken of ['{"scripts": {,}}', Buffer.from('{"description": "café"}', "latin1")]) {
    project.write({ "package.json": broken });
    expect((await project.run(["init", "--json"])).json.findings).toMatchObject([{ id: "init.package-json-invalid" }]);
  }
  expect(readdirSync(project.root)).toEqual(before);
});

it("overwrites nothing unless forced, and adds no captures beside the user's config", async () => {
  const config = `import { defineToolContract } from "callpact";
    import { z } from "zod";
    export default { contracts: [defineToolContract({ name: "ping", description: "Pings.", input: z.object({}) })] };`;
  const project = createProject({
    "package.json": { scripts: { "tool-contracts:check": "mine" } },
    "callpact.config.ts": config,
  });
  expect((await project.run(["init", "--github"])).code).toBe(0);
  expect([project.read("callpact.config.ts"), project.exists("captures")]).toEqual([config, false]);
  expect(JSON.parse(project.read("package.json")).scripts).toEqual({
    "tool-contracts:check": "mine",
    "tool-contracts:generate": "callpact generate",
    "tool-contracts:artifacts": "callpact artifacts --check",
    "tool-contracts:ci": "callpact ci",
  });
  expect(project.read(".github/workflows/callpact.yml")).toMatch(/fetch-depth: 0[\s\S]*callpact ci/);

  expect((await project.run(["init", "--force"])).code).toBe(0);
  expect(project.read("callpact.config.ts")).toContain("issue_refund");
  expect((await project.run(["ci"])).code).toBe(0);
});

it("reports an entry of the user's config that is not a tool, and generates nothing", async () => {
  const project = createProject({
    "callpact.config.mjs": 'export default { contracts: [{ name: "ping" }] };',
  });
  expect((await project.run(["init", "--json"])).json.findings).toMatchObject([{ id: "contract.invalid" }]);
  expect(project.exists(".callpact")).toBe(false);
});
