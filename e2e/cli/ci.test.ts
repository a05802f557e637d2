import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

async function createInitializedProject() {
  const project = createProject({ "package.json": {}, ".gitignore": "node_modules" });
  await project.run(["init"]);
  const runGit = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: project.root,
      stdio: "pipe",
    });
  const runCi = async (args: string[] = [], env = {}) => {
    const { code, json } = await project.run(["ci", "--json", ...args], { env });
    const steps = json.steps.map(({ name, skipped, report }: any) => [name, skipped ?? report.exitCode]);
    return { code, steps: Object.fromEntries(steps) };
  };
  return { ...project, runGit, runCi };
}

it("runs the steps in order, and reports the reason for each skipped step", async () => {
  const { runCi, runGit, path } = await createInitializedProject();
  const { code, steps } = await runCi();
  expect([code, Object.entries(steps)]).toEqual([
    0,
    [
      ["check", 0],
      ["artifacts", 0],
      ["diff", "This directory is not in a git repository."],
      ["normalize", 0],
      ["redact", 0],
      ["validate", 0],
      ["run", "The config has no scenarios."],
    ],
  ]);
  expect(await runCi([], { GITHUB_BASE_REF: "main" })).toMatchObject({ code: 2, steps: { diff: 2 } });

  runGit("init", "-b", "main");
  rmSync(path("captures/raw"), { recursive: true });
  expect(await runCi()).toMatchObject({
    code: 0,
    steps: {
      diff: expect.stringContaining("no snapshot yet"),
      normalize: "This checkout has no raw captures.",
    },
  });
  expect(await runCi(["--against", "nowhere"])).toMatchObject({ code: 2 });
});

it("fails for a regenerated rename, and reports the other steps' errors", async () => {
  const { runCi, runGit, read, write, run } = await createInitializedProject();
  runGit("init", "-b", "main");
  runGit("add", "-A");
  runGit("commit", "-m", "Start");
  runGit("checkout", "-b", "rename");
  write({ "callpact.config.ts": read("callpact.config.ts").replace("dryRun", "preview") });
  expect(await runCi()).toMatchObject({ code: 1, steps: { check: 0, artifacts: 1, diff: 1 } });
  await run(["generate"]);
  expect(await runCi()).toMatchObject({ code: 1, steps: { artifacts: 0, diff: 1, validate: 0 } });

  write({
    "captures/regression/new.json": { name: "issue_refund", arguments: { email: "someone@shop.test" } },
  });
  expect((await runCi()).steps).toMatchObject({ redact: 1, validate: 1 });
});

it("reports a contract's problem once, and never writes a report over the snapshot", async () => {
  const { read, write, run } = await createInitializedProject();
  const snapshot = read(".callpact/tools.json");
  expect((await run(["ci", "--reporter", "json=.callpact/tools.json"])).code).toBe(2);
  expect(read(".callpact/tools.json")).toBe(snapshot);

  write({ "callpact.config.ts": read("callpact.config.ts").replace("amountCents: 1999", "amountCents: 0") });
  const { code, stdout } = await run(["ci"]);
  expect([code, stdout.match(/schema\.example-invalid|artifact\.stale/g)]).toEqual([
    1,
    ["schema.example-invalid", "artifact.stale"],
  ]);
});

it("loads the config once", async () => {
  const { read, write, run } = await createInitializedProject();
  write({ "callpact.config.ts": `${read("callpact.config.ts")}\nconsole.log("loaded");` });
  expect(await run(["ci"])).toMatchObject({ code: 0, stderr: "loaded\n" });
});

function createPingProject(files = {}) {
  const project = createProject({
    "tools.json": [{ name: "ping", description: "Ping.", inputSchema: { type: "object", properties: {} } }],
    ...files,
  });
  const run = (...args: string[]) => project.run([...args, "--tools", "tools.json", "--json"]);
  const runStep = async (stepName: string) =>
    (await run("ci")).json.steps.find(({ name }: any) => name === stepName).report;
  return { ...project, run, runStep };
}

it("needs a recording for each scenario, and a scenario for each recording", async () => {
  const { run, runStep, write } = createPingProject();
  const writeConfig = (...scenarioIds: string[]) => {
    const scenarios = scenarioIds.map((id) => ({ id, prompt: "Hi", expect: { calls: [] } }));
    write({
      "callpact.config.mjs": `export default { models: [() => []], scenarios: ${JSON.stringify(scenarios)} };`,
    });
  };
  writeConfig("Say hi", "bye");
  expect((await runStep("run")).exitCode).toBe(2);
  await run("run", "--record");
  expect((await runStep("run")).exitCode).toBe(0);
  writeConfig("Say hi", "bye", "new");
  expect((await runStep("run")).exitCode).toBe(2);
  writeConfig("Say hi");
  expect(await runStep("run")).toMatchObject({
    exitCode: 1,
    findings: [{ id: "replay.unused-recording", file: ".callpact/recordings/agent/bye.json" }],
    scenarios: [{ verdict: "pass" }],
  });
});

it("validates the fixtures of a raw suite that no other suite lists", async () => {
  const config = { captures: { raw: "raw" }, normalization: { outputs: { raw: "fixtures" } } };
  const { runStep } = createPingProject({
    "callpact.config.mjs": `export default ${JSON.stringify(config)};`,
    "fixtures/old.json": { name: "removed_tool", arguments: {} },
  });
  expect((await runStep("validate")).exitCode).toBe(1);
});
