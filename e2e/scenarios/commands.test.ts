import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createProject, repoRoot } from "../../test-support/project.ts";
import { createCall, createChatReply, refundScenario, startModelServer, tools } from "./__fixtures__/shop.ts";

const expectedCall = createCall("refund", { cents: 500 });
const getVerdicts = ({ json }) => json.scenarios.map(({ id, model, verdict }) => `${id} ${model} ${verdict}`);
const getCodeAndFindingIds = ({ code, json }) => [
  code,
  ...json.scenarios.flatMap(({ findings }) => findings.map(({ id }) => id)),
];

async function createShopProject(script, files = {}) {
  const server = await startModelServer(script);
  const project = createProject(
    { "tools.json": tools, "scenarios/refund.json": refundScenario, ...files },
    { openai: "." },
  );
  const runOffline = (command, ...args) =>
    project.run([command, "scenarios", "--tools", "tools.json", "--json", ...args]);
  const runLive = (command, ...args) =>
    runOffline(command, "--provider", "openai-chat", "--base-url", server.url, ...args);
  return { project, server, offline: runOffline, live: runLive };
}

describe("run", () => {
  it("catches an upgrade, and gives the same verdicts from its recordings", async () => {
    const {
      live: runLive,
      offline: runOffline,
      server,
    } = await createShopProject(({ model }) => createChatReply([model === "v1" ? expectedCall : createCall("cancel")]));
    const recorded = await runLive("run", "--model", "v1", "--model", "v2", "--record");
    expect([recorded.code, getVerdicts(recorded)]).toEqual([1, ["refund v1 pass", "refund v2 fail"]]);
    expect(recorded.json.scenarios[1].regressed).toBe(true);
    const replayed = await runOffline("run", "--replay", "--ledger", "replayed");
    expect([replayed.code, getVerdicts(replayed), server.requests.length]).toEqual([1, getVerdicts(recorded), 2]);
    expect(getCodeAndFindingIds(await runLive("check-version", "--model", "v1", "--ledger", "replayed"))).toEqual([
      1,
      "ledger.missing",
    ]);
  });

  it("replays under the flags that it was recorded with, and still misses a changed config", async () => {
    let requestCount = 0;
    const {
      live: runLive,
      offline: runOffline,
      project,
    } = await createShopProject(() => createChatReply([requestCount++ === 0 ? createCall("cancel") : expectedCall]), {
      "callpact.config.mjs": "export default {};",
    });
    const flags = ["--temperature", "1", "--max-output-tokens", "99", "--repeat", "4", "--min-pass-rate", "0.7"];
    expect((await runLive("run", "--model", "v1", "--record", ...flags)).code).toBe(0);
    const runCi = async () => (await project.run(["ci", "--tools", "tools.json", "--json"])).json.steps.at(-1);
    expect((await runCi()).report).toMatchObject({
      exitCode: 1,
      findings: [{ id: "replay.unused-recording" }],
    });

    const model = { provider: "openai-chat", model: "v1", temperature: 0 };
    const configure = (overrides) =>
      project.write({
        "callpact.config.mjs": `export default ${JSON.stringify({ scenarios: ["scenarios"], repeat: 9, models: [{ ...model, ...overrides }] })};`,
      });
    configure({});
    expect(getVerdicts({ json: (await runCi()).report })).toEqual(["refund v1 pass"]);
    expect((await runOffline("run", "--replay", "--min-pass-rate", "1")).code).toBe(1);
    configure({ parameters: { seed: 1 } });
    expect(getCodeAndFindingIds(await runOffline("run", "--replay"))).toEqual([2, "replay.miss"]);
  });

  it("reports a missing API key once", async () => {
    const { project } = await createShopProject(() => ({}), {
      "scenarios/two.json": { ...refundScenario, id: "two" },
    });
    const { code, stdout } = await project.run([
      "run",
      "scenarios",
      "--tools",
      "tools.json",
      "--model",
      "openai:gpt-4.1-2025-04-14",
    ]);
    expect([code, stdout.match(/model\.key-missing/g).length, project.exists(".callpact")]).toEqual([2, 1, false]);
  });

  it("judges a trace by its labels, with no model, and exits 4 on undecided text", async () => {
    const prose = {
      ...refundScenario,
      id: "prose",
      expect: { calls: [createCall("refund", { cents: 1, reason: { $match: "text", value: "a" } })] },
    };
    const records = [
      ["refund", expectedCall],
      ["prose", createCall("refund", { cents: 1, reason: "b" })],
    ];
    const trace = records
      .map(([scenario, actualCall]) => JSON.stringify({ scenario, response: createChatReply([actualCall]) }))
      .join("\r\n");
    const { offline: runOffline, project } = await createShopProject(() => ({}), {
      "scenarios/prose.JSON": `\uFEFF${JSON.stringify(prose)}`,
      "t.jsonl": trace,
      "empty.json": "",
    });
    expect(getCodeAndFindingIds(await runOffline("run", "--trace", "t.jsonl"))).toEqual([4, "match.undecided"]);
    expect((await runOffline("run", "--trace", "t.jsonl", "--allow-inconclusive")).code).toBe(0);
    project.write({ "scenarios/quiet.json": { prompt: "Hi", expect: { calls: [] } } });
    expect(getCodeAndFindingIds(await runOffline("run", "--trace", "t.jsonl", "--filter", "q*t"))).toEqual([
      2,
      "run.not-in-trace",
    ]);
    expect(getCodeAndFindingIds(await runOffline("run", "--trace", "empty.json", "--filter", "quiet"))).toEqual([
      2,
      "run.unreadable-reply",
    ]);
    expect((await runOffline("run", "--trace", "t.jsonl", "--filter", "nothing")).json.findings[0].id).toBe(
      "scenario.none",
    );
  });

  it("reports unlabelled calls in a labelled trace", async () => {
    const trace = [
      { scenario: "refund", response: createChatReply([expectedCall]) },
      createChatReply([createCall("cancel")]),
    ];
    const { code, json } = await (await createShopProject(() => ({}), { "t.json": trace })).offline(
      "run",
      "--trace",
      "t.json",
    );
    expect([code, json.findings[0].id]).toEqual([2, "run.not-in-trace"]);
  });

  it("catches the example's scripted upgrade", async () => {
    const project = createProject();
    const { code, stdout } = await project.run([
      "run",
      "--cwd",
      join(repoRoot, "examples/model-upgrade"),
      "--ledger",
      project.path("ledger"),
    ]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/partial-refund +✓ pass +✗ regressed/);
    expect(stdout).toContain('forbidden  cancel_order({ orderId: "A-1002" })');
  });
});

describe("check-version", () => {
  it("follows the latest live run with the current tools, through concurrent and interrupted runs", async () => {
    let actualCall = expectedCall;
    const { live: runLive, project, server } = await createShopProject(() => createChatReply([actualCall]));
    const checkVersion = async (...args) =>
      getCodeAndFindingIds(await runLive("check-version", "--model", "v1", ...args));
    await Promise.all([runLive("run", "--model", "v1"), runLive("run", "--model", "v2")]);
    const files = readdirSync(project.path(".callpact/ledger"));
    appendFileSync(project.path(`.callpact/ledger/${files[0]}`), '{"version":1,"at":"20');
    expect([files.length, await checkVersion("--model", "v2")]).toEqual([2, [0]]);
    expect(await checkVersion("--temperature", "1")).toEqual([1, "ledger.stale"]);

    project.write({ "tools.json": [tools[0], { ...tools[1], description: "Changed." }] });
    expect(await checkVersion()).toEqual([1, "ledger.stale"]);
    project.write({ "tools.json": tools });
    actualCall = createCall("cancel");
    await runLive("run", "--model", "v1");
    expect([await checkVersion(), server.requests.length]).toEqual([[1, "ledger.not-passed"], 3]);
  });
});

describe("accept", () => {
  const actualCall = createCall("refund", {
    cents: 700,
    reason: "The mug arrived in pieces",
    email: "eve@corp.test",
  });
  const pinned = createCall("refund", {
    cents: 700,
    reason: { $match: "text", value: actualCall.arguments.reason },
    email: { $match: "any" },
  });

  it("shows the diff, then rewrites only the calls", async () => {
    const head = '{\r\n  "prompt": "Refund $5",   "id": "refund",\r\n  "expect": { "never": ["cancel"], "calls": ';
    const text = `${head}[{"name": "refund", "arguments": {"cents": 500}}] }\r\n}\r\n`;
    const { live: runLive, project } = await createShopProject(() => createChatReply([actualCall]), {
      "scenarios/refund.json": text,
      "scenarios/new.json": [{ id: "new", prompt: "Hello" }],
      "callpact.config.mjs": 'export default { redaction: { paths: ["email"] } };',
    });
    const { json } = await runLive("accept", "--model", "v1", "--dry-run");
    expect(json.acceptance.scenarios[1]).toMatchObject({
      action: "updated",
      removed: ["refund({ cents: 500 })"],
    });
    expect(project.read("scenarios/refund.json")).toBe(text);

    expect((await runLive("accept", "--model", "v1")).code).toBe(0);
    expect(project.read("scenarios/refund.json").startsWith(head)).toBe(true);
    expect(JSON.parse(project.read("scenarios/refund.json")).expect.calls).toEqual([pinned]);
    expect(JSON.parse(project.read("scenarios/new.json"))).toEqual([
      { id: "new", prompt: "Hello", expect: { calls: [pinned] } },
    ]);
    expect((await runLive("run", "--model", "v1")).code).toBe(0);
  });

  it("prints the new calls for a scenario defined in code", async () => {
    const config = `export default { scenarios: [${JSON.stringify(refundScenario)}], models: [() => [${JSON.stringify(actualCall)}]] };`;
    const project = createProject({ "callpact.config.mjs": config, "tools.json": tools });
    const { code, json } = await project.run(["accept", "--tools", "tools.json", "--json"]);
    expect([code, project.read("callpact.config.mjs")]).toEqual([1, config]);
    expect(json.findings[0].suggestion).toContain('reason: match.text("The mug arrived in pieces")');
  });
});
