// Real tarballs, installed by npm in folders outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { runProgram } from "../test-support/project.ts";
import { listWorkspacePackages, readManifest, repoRoot } from "./workspace.ts";

const temporaryDirectory = mkdtempSync(join(tmpdir(), "callpact-install-"));
const tarballDirectory = join(temporaryDirectory, "tarballs");
const peerRanges = readManifest(repoRoot).peerDependencies!;
const getOldestVersion = (name: string) => /\d[\d.]+/.exec(peerRanges[name]!)![0];
const zodVersions = process.env.INSTALL_MATRIX ? [getOldestVersion("zod"), "4.0.0", "latest"] : ["latest"];

// The registry and proxy settings are kept; what the outer npm and pnpm said about this checkout is not.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_|VITEST|GITHUB_ACTIONS|NODE_(ENV|PATH))/i.test(name),
  ),
);
const runCommand = (file: string, args: string[], cwd: string, env = userEnv) =>
  execFileSync(file, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

// A user's PATH has none of this checkout's tools.
const externalPath = process.env.PATH!.split(delimiter).filter((entry) => !entry.includes("node_modules"));
const env = { ...userEnv, PATH: [dirname(process.execPath), ...externalPath].join(delimiter) };

function installExample(example: string, specs: string[]) {
  const directory = mkdtempSync(join(temporaryDirectory, `${example}-`));
  cpSync(join(repoRoot, "examples", example), directory, { recursive: true });
  runCommand("npm", ["install", "--no-audit", "--no-fund", ...specs], directory, env);
  return {
    directory,
    run: (file: string, ...args: string[]) => runProgram(file, args, directory, { env }),
  };
}

const findTarballs = (name: RegExp) =>
  readdirSync(tarballDirectory)
    .filter((file) => name.test(file))
    .map((file) => join(tarballDirectory, file));

async function expectWorkingCli({ directory, run }: ReturnType<typeof installExample>) {
  const callpact = (...args: string[]) => run(join(directory, "node_modules/.bin/callpact"), ...args);
  const validated = await callpact("validate", "logs", "--json");
  expect(validated.json).toMatchObject({ exitCode: 1, summary: { validResults: 5, invalidResults: 3 } });
  for (const args of [
    ["check"],
    ["generate"],
    ["diff", "--against", ".callpact/tools.json"],
    ["normalize", "logs", "--out-dir", "fixtures"],
    ["validate", ".callpact/fixtures/issue_refund.valid.json", "--threads", "2"],
  ]) {
    const { code, stdout, stderr } = await callpact(...args);
    expect({ code, failure: code === 0 ? "" : stdout + stderr }).toEqual({ code: 0, failure: "" });
  }
  const entries = ["", "/json-schema", "/node", "/scenarios", "/runtime"].map((entry) => `import "callpact${entry}";`);
  writeFileSync(join(directory, "entries.mjs"), entries.join("\n"));
  expect(await run("node", "entries.mjs")).toMatchObject({ code: 0, stderr: "" });
  expect(await run("node", "--input-type=commonjs", "-p", "typeof require('callpact').defineConfig")).toMatchObject({
    stdout: "function\n",
  });
}

/** With no optional SDK installed, and the declarations themselves checked. */
async function expectWorkingTypes({ directory, run }: ReturnType<typeof installExample>) {
  const uses = `
    import { defineToolContract, exportTools } from "callpact";
    import "callpact/json-schema";
    import "callpact/runtime";
    import "callpact/scenarios";
    import { z } from "zod";
    const tool = defineToolContract({ name: "a", description: "", input: z.object({ id: z.string() }) });
    export const id: string = tool.parse({}).id;
    // @ts-expect-error
    export const wrong: number = tool.parse({}).id;
    export const name: string | undefined = exportTools([tool], { target: "anthropic" })[0]?.name;`;
  writeFileSync(join(directory, "uses.ts"), uses);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck", "false"];
  const tsc = join(repoRoot, "node_modules/typescript/bin/tsc");
  expect(await run(process.execPath, tsc, ...flags, "uses.ts", "callpact.config.ts")).toMatchObject({
    code: 0,
    stdout: "",
  });
}

beforeAll(() => {
  mkdirSync(tarballDirectory);
  for (const { path } of listWorkspacePackages()) {
    // `pnpm pack` must build the package by itself.
    rmSync(join(path, "dist"), { recursive: true, force: true });
    runCommand("pnpm", ["pack", "--pack-destination", tarballDirectory], path);
  }
});
afterAll(() => rmSync(temporaryDirectory, { recursive: true, force: true }));

describe.each(zodVersions)("with Zod %s", (zod) => {
  const findCoreTarballs = () => findTarballs(/-(core|export|schema|utils)-/);

  it("core works alone", async () => {
    const { run } = installExample("core-only", [...findCoreTarballs(), `zod@${zod}`]);
    expect((await run("node", "main.js")).stdout).toBe(
      'valid: {"orderId":"ord_1042","dryRun":false}\ndry_run: Undeclared key. Did you mean "dryRun"?\n',
    );
  });

  it("core works with one provider, and no SDK", async () => {
    const { run, directory } = installExample("core-openai", [
      ...findCoreTarballs(),
      ...findTarballs(/-openai-/),
      `zod@${zod}`,
    ]);
    const [tools, verdict] = (await run("node", "main.js")).stdout.split("\n");
    expect(JSON.parse(tools!)).toMatchObject([{ type: "function", name: "track_parcel", strict: true }]);
    expect(verdict).toBe("orderId: Expected string, received number.");
    expect(readdirSync(join(directory, "node_modules"))).not.toContain("openai");
  });

  it("the CLI works from the packages", async () => {
    const project = installExample("basic", [...findTarballs(/\.tgz$/), `zod@${zod}`]);
    await expectWorkingCli(project);
    await expectWorkingTypes(project);
  });
});

describe("the oldest peers that the manifest allows", () => {
  it("pass the connector tests", async () => {
    const sdkNames = Object.keys(peerRanges).filter((name) => name !== "vitest" && name !== "zod");
    const peerDirectory = mkdtempSync(join(temporaryDirectory, "peers-"));
    const dependencies = Object.fromEntries(sdkNames.map((name) => [name, getOldestVersion(name)]));
    // These SDKs disagree about their optional Zod peer.
    const manifest = { dependencies, devDependencies: { zod: "latest" } };
    writeFileSync(join(peerDirectory, "package.json"), JSON.stringify(manifest));
    runCommand("npm", ["install", "--no-audit", "--no-fund", "--legacy-peer-deps"], peerDirectory, env);
    const args = ["node_modules/vitest/vitest.mjs", "run", "--config", "test-support/vitest.oldest-peers.config.ts"];
    const { code, stdout, stderr } = await runProgram(process.execPath, args, repoRoot, {
      env: { PEER_DIRECTORY: peerDirectory, NO_COLOR: "1" },
    });
    expect({ code, failure: code === 0 ? "" : stdout + stderr }).toEqual({ code: 0, failure: "" });
  });

  it("run and type-check the Vitest matchers and suites", async () => {
    const { directory, run } = installExample("basic", [
      ...findTarballs(/\.tgz$/),
      `vitest@${getOldestVersion("vitest")}`,
    ]);
    const source = `
      import { describeCaptures, describeScenarios } from "callpact/vitest";
      import { expect, it } from "vitest";
      import { defineToolContract } from "callpact";
      import { defineScenario, match } from "callpact/scenarios";
      import { z } from "zod";
      const say = defineToolContract({ name: "say", description: "Says.", input: z.object({ text: z.string() }) });
      const call = { name: "say", arguments: { text: "hi" } };
      it("matchers", async () => {
        expect(call).toSatisfyContract(say);
        await expect([call]).toMatchCalls([call]);
      });
      describeCaptures();
      describeScenarios({
        contracts: [say],
        models: [{ name: "scripted", agent: () => [call] }],
        scenarios: [
          defineScenario({ id: "exact", prompt: "Hi", expect: { calls: [call] } }),
          defineScenario({ id: "open", prompt: "Hi", expect: { calls: [{ name: "say", arguments: { text: match.text("hello") } }] } }),
        ],
      });`;
    writeFileSync(join(directory, "peer.test.ts"), source);
    const { stdout, stderr } = await run(
      "node",
      "node_modules/vitest/vitest.mjs",
      "run",
      "--reporter=verbose",
      "--no-color",
    );
    // The example's log has three invalid calls.
    expect(stdout + stderr).toMatch(/Tests +3 failed \| 7 passed \| 1 skipped/);
    expect(stdout).toMatch(/open on scripted.*Expected text that means "hello"/);
    const tsc = join(repoRoot, "node_modules/typescript/bin/tsc");
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck"];
    const typeCheck = await run(process.execPath, tsc, ...flags, "peer.test.ts");
    expect([typeCheck.stdout, typeCheck.code]).toEqual(["", 0]);
  });
});

describe("the root bundle of the last commit", () => {
  it("installs from npm pack in a fresh clone", async () => {
    const clone = join(temporaryDirectory, "clone");
    runCommand("git", ["clone", "--quiet", repoRoot, clone], temporaryDirectory);
    const tarball = runCommand("npm", ["pack", "--silent"], clone, env);
    expect(runCommand("git", ["status", "--porcelain"], clone)).toBe("");
    const project = installExample("basic", [join(clone, tarball)]);
    await expectWorkingCli(project);
    await expectWorkingTypes(project);
  });

  it("installs from git", async () => {
    await expectWorkingCli(installExample("basic", [`git+${pathToFileURL(repoRoot).href}`]));
  });
});
