import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";
import { sendJson, startServer } from "../connectors/__fixtures__/loopback.ts";
import { createCall, createChatReply, refundScenario, tools } from "./__fixtures__/shop.ts";

describe("a directory of scenarios", () => {
  async function runDirectory(files, links = {}) {
    const project = createProject({
      "s/refund.json": refundScenario,
      "t.json": refundScenario.expect.calls,
      ...files,
    });
    mkdirSync(project.path("s/more"));
    for (const [name, target] of Object.entries(links)) symlinkSync(target, project.path(name));
    const { code, json } = await project.run(["run", "s", "--trace", "t.json", "--json"]);
    return { code, ...json.findings[0], scenarioCount: json.scenarios?.length };
  }

  it.each([
    ["a repeated key", '{"prompt": "Hi", "expect": {"calls": [], "calls": []}}', "expect.calls is repeated"],
    ["a comment", '{\n  // Greets\n  "prompt": "Hi"\n}', "it has a comment"],
    ["a trailing comma", '{\n  "prompt": "Hi",\n}', "it has a trailing comma"],
    ["Latin-1 text", Buffer.from('{"prompt": "Café"}', "latin1"), "not valid for encoding utf-8"],
  ])("refuses a file with %s", async (_name, text, cause) => {
    expect(await runDirectory({ "s/hi.json": text })).toMatchObject({
      code: 2,
      file: "s/hi.json",
      message: expect.stringContaining(cause),
    });
  });

  it("refuses a scenario in YAML, and ignores other files", async () => {
    const yaml = "prompt: Hi\nexpect:\n  calls: []\n";
    expect(await runDirectory({ "s/hi.yaml": yaml })).toMatchObject({ code: 2, file: "s/hi.yaml" });
    expect(await runDirectory({ "s/notes.yaml": "owner: billing\n" })).toMatchObject({ code: 0 });
  });

  it("reports a dangling link", async () => {
    const links = { "s/more/gone.json": "nowhere.json" };
    expect(await runDirectory({}, links)).toMatchObject({ code: 2, file: "s/more/gone.json" });
  });

  it("reports a hidden file that it skips", async () => {
    expect(await runDirectory({ "s/.drafts/hi.json": { prompt: "Hi" } })).toMatchObject({
      code: 0,
      message: expect.stringContaining("s/.drafts/hi.json"),
    });
  });

  it("reads a link and its target once", async () => {
    const links = { "s/more/alias.json": "../refund.json" };
    expect(await runDirectory({}, links)).toMatchObject({ code: 0, scenarioCount: 1 });
  });
});

describe("accept, while its file changes", () => {
  const createScenario = (id, prompt = id) => ({ id, prompt, expect: { calls: [] } });
  const pinCancel = (scenario) => ({ ...scenario, expect: { calls: [createCall("cancel")] } });
  const [first, second] = [createScenario("first"), createScenario("second")];

  /** The server calls `beforeReply`, and answers, once `requestCount` requests are waiting. */
  async function createAcceptProject(requestCount, beforeReply = (_project) => {}) {
    const project = createProject({ "tools.json": tools, "s.json": [first, second] }, { openai: "." });
    const waiting = [];
    const server = await startServer((response) => {
      if (waiting.push(response) < requestCount) return;
      beforeReply(project);
      for (const pendingResponse of waiting) sendJson(pendingResponse, createChatReply([createCall("cancel")]));
    });
    const modelFlags = ["--model", "openai-chat:m", "--base-url", server.url];
    return {
      accept: (id) =>
        project.run(["accept", "s.json", "--tools", "tools.json", "--json", "--filter", id, ...modelFlags]),
      readScenarios: () => JSON.parse(project.read("s.json")),
    };
  }

  it("keeps the update of a concurrent accept", async () => {
    const { accept, readScenarios } = await createAcceptProject(2);
    const results = await Promise.all([accept("first"), accept("second")]);
    expect(results.map(({ code }) => code)).toEqual([0, 0]);
    expect(readScenarios()).toEqual([pinCancel(first), pinCancel(second)]);
  });

  it("keeps edits to the other scenarios", async () => {
    const [added, edited] = [createScenario("added"), createScenario("second", "Edited")];
    const { accept, readScenarios } = await createAcceptProject(1, ({ write }) =>
      write({ "s.json": [added, first, edited] }),
    );
    expect([(await accept("first")).code, readScenarios()]).toEqual([0, [added, pinCancel(first), edited]]);
  });

  it("writes nothing when the accepted scenario was edited", async () => {
    const edited = [{ ...first, expect: { calls: [createCall("refund")] } }, second];
    const { accept, readScenarios } = await createAcceptProject(1, ({ write }) => write({ "s.json": edited }));
    const { code, json } = await accept("first");
    expect([code, json.findings.at(-1).id, readScenarios()]).toEqual([2, "write.changed", edited]);
  });
});
