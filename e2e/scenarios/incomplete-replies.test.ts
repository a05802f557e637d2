import { beforeEach, describe, expect, it } from "vitest";
import { matchCalls, runScenario } from "../../packages/callpact/src/scenarios.ts";
import { createProject } from "../../test-support/project.ts";
import { useDummyCredentials, WEATHER_CONTRACT } from "../connectors/__fixtures__/loopback.ts";
import "../../packages/callpact/src/vitest.ts";
import {
  createCall,
  createChatReply,
  createMemoryStore,
  refundScenario,
  startModelServer,
  tools,
} from "./__fixtures__/shop.ts";

const noCallScenario = { id: "quiet", prompt: "Thanks!", expect: { calls: [] } };
const refundCall = createCall("refund", { cents: 500 });
const errorBody = { error: { message: "Overloaded", type: "server_error" } };
const createAnthropicReply = (stopReason) => ({
  type: "message",
  role: "assistant",
  stop_reason: stopReason,
  content: [{ type: "text", text: "Searching." }],
});
const combineChoices = (...replies) => ({
  ...replies[0],
  choices: replies.map(({ choices }, index) => ({ ...choices[0], index })),
});
const toJsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

const incompleteReplies = [
  ["a content filter", "openai-chat", createChatReply([], "content_filter")],
  ["an unknown finish reason", "openai-chat", createChatReply([], "out_of_memory")],
  ["an error body", "openai-chat", errorBody],
  ["a paused turn", "anthropic", createAnthropicReply("pause_turn")],
  ["a blocked prompt", "gemini", { promptFeedback: { blockReason: "SAFETY" } }],
];

beforeEach(() => useDummyCredentials());

describe.each(incompleteReplies)("%s", (_name, provider, reply) => {
  it("is an error in a live run, and keeps the earlier recording", async () => {
    const model = { provider, model: "m", baseUrl: (await startModelServer(() => reply)).url };
    const store = createMemoryStore(new Map([["m/quiet", "earlier"]]));
    const { verdict } = await runScenario(noCallScenario, {
      contracts: [WEATHER_CONTRACT],
      model,
      record: store,
    });
    expect([verdict, ...store.documents.values()]).toEqual(["error", "earlier"]);
  });

  it("is an error from an agent and in matchCalls, and fails toMatchCalls both ways", async () => {
    expect((await runScenario(noCallScenario, { model: () => reply })).verdict).toBe("error");
    expect((await matchCalls(noCallScenario.expect, reply)).verdict).toBe("error");
    await expect(expect(reply).toMatchCalls([])).rejects.toThrow("could not be judged");
    await expect(expect(reply).not.toMatchCalls([refundCall])).rejects.toThrow("could not be judged");
  });
});

describe("a recording", () => {
  it("of a filtered reply replays as an error", async () => {
    const model = {
      provider: "openai-chat",
      model: "m",
      baseUrl: (await startModelServer(() => createChatReply([]))).url,
    };
    const [store, contracts] = [createMemoryStore(), [WEATHER_CONTRACT]];
    await runScenario(noCallScenario, { contracts, model, record: store });
    store.documents.get("m/quiet").runs[0][0].reply = createChatReply([], "content_filter");
    expect((await runScenario(noCallScenario, { contracts, model, replay: store })).verdict).toBe("error");
  });
});

describe("a trace", () => {
  function createTraceProject(files) {
    const project = createProject({
      "tools.json": tools,
      "s.json": [refundScenario, noCallScenario],
      ...files,
    });
    const run = (command, trace, ...args) =>
      project.run([command, "s.json", "--tools", "tools.json", "--json", "--trace", trace, ...args]);
    return { ...project, run };
  }
  const chunk = {
    id: "c",
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta: { content: "I" } }],
  };

  it.each([
    ["an error body", toJsonLines(errorBody)],
    ["a truncated stream", `data: ${JSON.stringify(chunk)}\n\n`],
    ["a request with no reply", toJsonLines({ model: "m", messages: [{ role: "user", content: "Thanks!" }] })],
  ])("of %s neither passes nor becomes a baseline", async (_name, trace) => {
    const { run, read } = createTraceProject({ "t.jsonl": trace });
    const original = read("s.json");
    const { code, json } = await run("run", "t.jsonl", "--filter", "quiet");
    expect([code, json.scenarios[0].verdict]).toEqual([2, "error"]);
    expect([(await run("accept", "t.jsonl", "--filter", "refund")).code, read("s.json")]).toEqual([2, original]);
  });

  it("counts each choice as a repeat", async () => {
    const { run } = createTraceProject({
      "t.json": combineChoices(createChatReply([refundCall]), createChatReply([])),
    });
    const { json } = await run("run", "t.json", "--filter", "refund");
    expect(json.scenarios[0]).toMatchObject({ verdict: "fail", passRate: { runs: 2, passed: 1 } });
  });

  it("without labels is accepted for one scenario only", async () => {
    const { run, read } = createTraceProject({ "t.json": createChatReply([createCall("cancel")]) });
    const original = read("s.json");
    const { code, json } = await run("accept", "t.json");
    expect([code, json.findings[0].id, read("s.json")]).toEqual([2, "accept.unlabelled-trace", original]);
    expect((await run("accept", "t.json", "--filter", "quiet")).code).toBe(0);
    expect(JSON.parse(read("s.json")).map((scenario) => scenario.expect.calls)).toEqual([
      [refundCall],
      [createCall("cancel")],
    ]);
  });

  it.each([
    ["t.jsonl", { "t.jsonl": toJsonLines({ scenario: "deleted", response: createChatReply([]) }) }],
    ["traces", { "traces/refund.json": createChatReply([]) }],
  ])("of another scenario is reported as run.not-in-trace (%s)", async (trace, files) => {
    const { json } = await createTraceProject(files).run("run", trace, "--filter", "quiet");
    expect(json.scenarios[0].findings[0].id).toBe("run.not-in-trace");
  });

  it("may have a header record among labelled ones, but no unlabelled error", async () => {
    const labelled = { scenario: "quiet", response: createChatReply([]) };
    const { run } = createTraceProject({
      "header.jsonl": toJsonLines({ startedAt: "2027-01-01" }, labelled),
      "error.jsonl": toJsonLines(labelled, errorBody),
    });
    expect((await run("run", "header.jsonl", "--filter", "quiet")).code).toBe(0);
    expect((await run("run", "error.jsonl", "--filter", "quiet")).code).toBe(2);
  });
});

describe("the ledger", () => {
  it("keeps a verdict through a later error, and does not take an error for a pass", async () => {
    const project = createProject({
      "tools.json": tools,
      "callpact.config.mjs": `export default {
        scenarios: [${JSON.stringify(noCallScenario)}],
        models: [{ name: "agent", agent: () => JSON.parse(process.env.REPLY) }],
      };`,
    });
    const runAndCheck = async (reply) => {
      await project.run(["run", "--tools", "tools.json"], { env: { REPLY: JSON.stringify(reply) } });
      return (await project.run(["check-version", "--tools", "tools.json"])).code;
    };
    const codes = [];
    for (const reply of [errorBody, [], errorBody, [refundCall]]) codes.push(await runAndCheck(reply));
    expect(codes).toEqual([1, 0, 0, 1]);
  });
});
