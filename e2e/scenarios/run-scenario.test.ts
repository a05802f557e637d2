import { contractFromDefinition } from "@callpact/json-schema";
import { beforeEach, describe, expect, it } from "vitest";
import { exportTools } from "../../packages/callpact/src/index.ts";
import { runScenario } from "../../packages/callpact/src/scenarios.ts";
import { DUMMY_KEY, sendJson, startServer, useDummyCredentials } from "../connectors/__fixtures__/loopback.ts";
import {
  createCall,
  createChatReply,
  createMemoryStore,
  refundScenario,
  startModelServer,
  tools,
} from "./__fixtures__/shop.ts";

const contracts = tools.map((tool) => contractFromDefinition(tool));
const expectedCall = createCall("refund", { cents: 500 });
const createModelSpec = ({ url }, provider = "openai-chat") => ({ provider, model: "m", baseUrl: url });
const formatOutcome = ({ verdict, findings }) => [verdict, ...findings.map(({ id }) => id)].join(" ");

beforeEach(() => useDummyCredentials());

describe("a live run", () => {
  it("sends what export gives, and reports usage and the model that answered", async () => {
    const server = await startModelServer(() => createChatReply([expectedCall]));
    const result = await runScenario(refundScenario, {
      contracts,
      model: createModelSpec(server),
      system: "Be kind.",
    });
    expect(result).toMatchObject({
      verdict: "pass",
      servedModel: "served-1",
      usage: { inputTokens: 10, outputTokens: 3 },
    });
    expect(server.requests.map(({ body }) => body)).toEqual([
      {
        model: "m",
        messages: [{ role: "system", content: "Be kind." }, ...refundScenario.messages],
        tools: exportTools(contracts, { target: "openai-chat" }),
      },
    ]);
  });

  it.each([
    ["a token limit", () => createChatReply([expectedCall], "length"), 200, "error run.unfinished-reply"],
    ["a rate limit", () => ({ error: { message: "Slow down" } }), 429, "error model.request-failed"],
    ["an outage", () => ({}), 503, "error model.request-failed"],
    ["a body that is not a reply", () => ({ status: "ok" }), 200, "error run.unreadable-reply"],
    ["a refused key", () => ({ error: { message: `Bad key ${DUMMY_KEY}` } }), 401, "error model.refused-access"],
    [
      "a malformed call",
      () => ({ error: { code: "tool_use_failed", message: "No parse" } }),
      400,
      "fail run.malformed-call",
    ],
  ])("does not pass %s, even when no call is expected", async (_name, script, status, expected) => {
    const result = await runScenario(
      { ...refundScenario, expect: { calls: [] } },
      { contracts, model: createModelSpec(await startModelServer(script, status)) },
    );
    expect(formatOutcome(result)).toBe(expected);
    expect(JSON.stringify(result)).not.toContain(DUMMY_KEY);
  });

  it("ends in an error when the server hangs or resets the connection", async () => {
    const hanging = await startServer(() => {});
    expect(
      (await runScenario(refundScenario, { contracts, model: createModelSpec(hanging), timeoutMs: 50 })).findings[0]
        .message,
    ).toContain("no reply within");
    const resettingServer = await startServer((response) => response.destroy());
    expect(
      formatOutcome(await runScenario(refundScenario, { contracts, model: createModelSpec(resettingServer) })),
    ).toBe("error model.request-failed");
  });

  it("sends Gemini's turn back unchanged, with both results in call order", async () => {
    const parts = [
      { functionCall: { name: "refund", args: { cents: 1 } }, thoughtSignature: "c2lnLTE=" },
      { functionCall: { name: "refund", args: { cents: 2 } } },
    ];
    const reply = (replyParts) => ({
      candidates: [{ finishReason: "STOP", content: { role: "model", parts: replyParts } }],
    });
    const server = await startModelServer((_, requestIndex) => reply(requestIndex === 0 ? parts : [{ text: "Done." }]));
    const scenario = {
      ...refundScenario,
      expect: { calls: [createCall("refund", { cents: 1 }), createCall("refund", { cents: 2 })] },
      toolResults: { refund: { $sequence: [{ count: 4 }, { count: 9 }] } },
    };
    expect((await runScenario(scenario, { contracts, model: createModelSpec(server, "gemini") })).verdict).toBe("pass");
    const [, turn, results, ...rest] = server.requests[1].body.contents;
    expect([turn, results.role, rest]).toEqual([{ role: "model", parts }, "user", []]);
    expect(results.parts.map((part) => /"count":(\d)/.exec(JSON.stringify(part.functionResponse))[1])).toEqual([
      "4",
      "9",
    ]);
  });

  it("fails Gemini's malformed-call stop reason", async () => {
    const server = await startServer((response) =>
      sendJson(response, { candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] }),
    );
    expect(
      formatOutcome(await runScenario(refundScenario, { contracts, model: createModelSpec(server, "gemini") })),
    ).toBe("fail run.malformed-call");
  });
});

describe("recordings", () => {
  it("hold no key or sensitive value, and are kept after an outage", async () => {
    const actualCall = createCall("refund", {
      cents: 500,
      reason: `Use ${DUMMY_KEY}`,
      email: "eve@corp.test",
    });
    const server = await startModelServer(({ messages }) => createChatReply(messages.length > 1 ? [] : [actualCall]));
    const scenario = {
      ...refundScenario,
      expect: { calls: [{ ...expectedCall, extraArguments: "allow" }] },
      toolResults: { refund: 1 },
    };
    const [store, options] = [createMemoryStore(), { contracts, redaction: { paths: ["email"] } }];
    await runScenario(scenario, { ...options, model: createModelSpec(server), record: store });
    await runScenario(scenario, {
      ...options,
      model: createModelSpec(await startModelServer(() => ({}), 400)),
      record: store,
    });
    expect(JSON.stringify([...store.documents])).not.toMatch(new RegExp(`${DUMMY_KEY}|eve@`));
    expect((await runScenario(scenario, { ...options, model: createModelSpec(server), replay: store })).verdict).toBe(
      "pass",
    );
  });
});
