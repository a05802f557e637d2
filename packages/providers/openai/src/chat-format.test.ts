import { CallReader, readCalls } from "@callpact/core";
import { toNormalizedCall, writeEmbeddedJson } from "@callpact/core/internal";
import { readToolDefinitions } from "@callpact/core/provider";
import { setOwnProperty } from "@callpact/utils";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openai } from "./provider.ts";

const READ_OPTIONS = { providers: [openai] } as const;
const toJsonl = (...records: unknown[]) => records.map((record) => JSON.stringify(record)).join("\n");
const readRecords = (...records: unknown[]) => readCalls(toJsonl(...records), READ_OPTIONS);
const readOutcomes = (...records: unknown[]) =>
  readRecords(...records).calls.map((call) => call.fault?.code ?? call.arguments);

const createEntry = (id: string | undefined, text: unknown, name = "ship") => ({
  id,
  function: { name, arguments: text },
});
const createAssistantMessage = (...entries: object[]) => ({
  role: "assistant",
  content: null,
  tool_calls: entries,
});
const createReply = (message: object, finish_reason = "tool_calls") => ({
  choices: [{ message, finish_reason }],
});
const createChunk = (call: object, id = "r") => ({
  id,
  choices: [{ index: 0, delta: { tool_calls: [call] } }],
});
const createArgumentChunk = (text: string, index?: number) => createChunk({ index, function: { arguments: text } });
const createFinishChunk = (finish_reason = "tool_calls", id = "r") => ({
  id,
  choices: [{ index: 0, delta: {}, finish_reason }],
});
const createUserMessage = (content: string) => ({ role: "user", content });
const TOOL_MESSAGE = {
  role: "tool",
  tool_call_id: "a",
  content: JSON.stringify(createReply(createAssistantMessage(createEntry("z", "{}")))),
};

describe("streams", () => {
  it.each([
    [
      "no index",
      [createChunk(createEntry("a", '{"n":')), createArgumentChunk("1}"), createChunk(createEntry("b", '{"n":2}'))],
    ],
    [
      "an index stuck at 0",
      [
        createChunk({ index: 0, ...createEntry("a", '{"n":1}') }),
        createChunk({ index: 0, ...createEntry("b", '{"n"') }),
        createArgumentChunk(":2}", 0),
      ],
    ],
    [
      "a stuck index and no ids",
      [
        createChunk({ index: 0, ...createEntry("", '{"n":1}') }),
        createChunk({ index: 0, ...createEntry("", '{"n":2}') }),
      ],
    ],
    [
      "identity on every delta",
      ['{"n"', ":1}", ""]
        .map((text) => createChunk({ index: 0, ...createEntry("a", text) }))
        .concat(createChunk({ index: 1, ...createEntry("a", '{"n":2}') })),
    ],
    [
      "interleaved calls",
      [
        createChunk({ index: 0, ...createEntry("a", "{") }),
        createChunk({ index: 1, ...createEntry("b", '{"n":2') }),
        createArgumentChunk('"n":1}', 0),
        createArgumentChunk("}", 1),
      ],
    ],
    [
      "a new response id on every chunk",
      [
        createChunk(createEntry("a", '{"n":'), "x"),
        createArgumentChunk("1}"),
        createChunk(createEntry("b", '{"n":2}'), "y"),
      ],
    ],
    [
      "concurrent streams in envelopes",
      [
        ["x", createChunk(createEntry("a", '{"n":'))],
        ["y", createChunk(createEntry("a", '{"n":'))],
        ["x", createArgumentChunk("1}")],
        ["y", createArgumentChunk("2}")],
      ].map(([request_id, event]) => ({ request_id, event })),
    ],
    [
      "the whole message in the last chunk",
      [
        createChunk({ index: 0, ...createEntry("a", '{"n":1}') }),
        {
          id: "r",
          choices: [
            {
              delta: {},
              message: createAssistantMessage(createEntry("a", '{"n":1}'), createEntry("b", '{"n":2}')),
              finish_reason: "stop",
            },
          ],
        },
      ],
    ],
    [
      "interleaved replies",
      [
        createChunk(createEntry("a", '{"n":')),
        createChunk(createEntry("a", '{"n":2}'), "other"),
        createArgumentChunk("1}"),
      ],
    ],
  ])("assembles two calls with %s", (_, chunks) => {
    expect(readOutcomes(...chunks, createFinishChunk())).toEqual([{ n: 1 }, { n: 2 }]);
  });

  it("returns the same calls for any split of the text", async () => {
    const calls = fc.array(fc.dictionary(fc.string(), fc.jsonValue()), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      calls,
      fc.integer({ min: 1, max: 9 }),
      fc.boolean(),
      fc.boolean(),
      (argumentList, size, indexed, repeats) => {
        const chunks = argumentList.flatMap((value, callIndex) =>
          (JSON.stringify(value).match(new RegExp(`.{1,${size}}`, "gs")) ?? []).map((text, fragment) => {
            const index = indexed ? callIndex : undefined;
            return fragment === 0 || repeats
              ? createChunk({ index, ...createEntry(`c${callIndex}`, text) })
              : createArgumentChunk(text, index);
          }),
        );
        expect(JSON.stringify(readOutcomes(...chunks, createFinishChunk()))).toBe(JSON.stringify(argumentList));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([
    ['{"to":["a"', [createFinishChunk("length")]],
    ["", [createFinishChunk("length")]],
    ['{"to', []],
    ["", []],
  ])("marks %j truncated, and it stays so when normalized", (text, ending) => {
    const { calls } = readRecords(createChunk(createEntry("a", text)), ...ending);
    expect(calls).toMatchObject([{ arguments: text, fault: { code: "call.truncated" } }]);
    expect(readCalls(JSON.stringify(calls.map((call) => toNormalizedCall(call)))).calls[0]?.fault?.code).toBe(
      "call.truncated",
    );
  });
});

describe("whole replies", () => {
  it("reports each malformed call's cause and reads the other calls", () => {
    const texts = ["", "{'n': 1}", JSON.stringify('{"n":1}'), "[1]", null, '{"n":1}'];
    expect(readOutcomes(createReply(createAssistantMessage(...texts.map((text) => createEntry("a", text)))))).toEqual([
      {},
      "call.invalid-json",
      "call.double-encoded",
      "call.arguments-not-object",
      "call.arguments-not-object",
      { n: 1 },
    ]);
  });

  it("reports the finish reason", () => {
    expect(readRecords(createReply(createAssistantMessage(createEntry("a", "{")), "length")).ends).toEqual([
      { reason: "token-limit", detail: "length" },
    ]);
    expect(readRecords(createReply({ role: "assistant", refusal: "No." }, "stop")).ends[0]?.reason).toBe("complete");
    const refusalWithCall = { ...createAssistantMessage(createEntry("a", "{}")), refusal: "No." };
    expect(readRecords(createReply(refusalWithCall, "stop")).ends[0]?.reason).toBe("refused");
  });

  it("reports a custom tool as skipped", () => {
    const { calls, findings } = readRecords(
      createReply(createAssistantMessage({ id: "a", type: "custom", custom: { name: "sql", input: "select 1" } })),
    );
    expect({ calls, findings }).toMatchObject({ calls: [], findings: [{ id: "capture.call-skipped" }] });
  });
});

describe("envelopes", () => {
  const body = createReply(createAssistantMessage(createEntry("a", '{"n":1}')));

  it.each([
    ["a Batch line", { custom_id: "1", response: { status_code: 200, body } }],
    ["a body as text", { level: "info", payload: JSON.stringify({ body: JSON.stringify(body) }) }],
    ["a stream as text", { body: `data: ${toJsonl(createChunk(createEntry("a", '{"n":1}')))}\n\ndata: [DONE]\n\n` }],
    ["a log with a role of its own", { role: "user", content: "hi", response: body }],
    ["a prompt with its completion", { role: "user", content: "hi", completion: body }],
    ["a logger's record", { name: "app.llm", args: [], levelname: "INFO", response: body }],
    ["a record that also lists what ran", { response: body, ran: [{ name: "ship", arguments: { n: 1 } }] }],
    [
      "a record with a shape of its own",
      { messages: [createUserMessage("Go")], action: { name: "ship", arguments: { n: 1 } } },
    ],
    [
      "a dataset",
      {
        expected: [{ name: "ship", arguments: {} }],
        messages: [createAssistantMessage(createEntry("a", '{"n":1}')), TOOL_MESSAGE],
      },
    ],
    [
      "a request",
      {
        tools: [createEntry("t", "{}")],
        tool_choice: { function: { name: "ship" } },
        messages: [createAssistantMessage(createEntry("a", { n: 1 }))],
      },
    ],
  ])("finds the call in %s", (title, record) => {
    const findings = title === "a dataset" ? [{ id: "capture.expectations-skipped", severity: "info" }] : [];
    expect(readRecords(record)).toMatchObject({ calls: [{ arguments: { n: 1 } }], findings });
  });

  it("does not look for calls in a call's arguments", () => {
    expect(readOutcomes(createReply(createAssistantMessage(createEntry("a", body))))).toEqual([body]);
  });

  it("lets a call inside a body inside a string be rewritten", () => {
    const record = { body: JSON.stringify(body, null, 1) };
    const reader = new CallReader(READ_OPTIONS, {
      occurrence: ({ slots }) =>
        slots.whole.forEach(({ holder, key }) => setOwnProperty(holder as never, String(key), "{}")),
    });
    expect(writeEmbeddedJson(reader.read(record, {}).documents)).toBe(true);
    expect(record.body).toBe(JSON.stringify(createReply(createAssistantMessage(createEntry("a", "{}"))), null, 1));
  });

  it("reads tool definitions, current and legacy", () => {
    const parameters = { type: "object" };
    const request = {
      tools: [{ type: "function", function: { name: "a", strict: true } }],
      functions: [{ name: "b", parameters }],
    };
    expect(readToolDefinitions({ request }, READ_OPTIONS)).toMatchObject([
      { name: "a", strict: true },
      { name: "b", inputSchema: parameters },
    ]);
  });
});

describe.each(["call_0", "call_Zk3f9QmW1xTbV7nLp2Rd8sYc", undefined])("repeats, with the id %s", (id) => {
  const call = createAssistantMessage(createEntry(id, '{"n":1,"m":2}'));
  const reformattedCall = createAssistantMessage(createEntry(id, '{"m": 2, "n": 1}'));
  const countCalls = (...records: unknown[]) => readRecords(...records).calls.length;
  const createExchange = (messages: object[], message: object) => ({
    response: createReply(message),
    request: { messages },
  });
  const conversation = [
    createExchange([createUserMessage("Go")], call),
    createExchange([createUserMessage("Go"), reformattedCall, TOOL_MESSAGE], call),
    createExchange([createUserMessage("Go"), reformattedCall, TOOL_MESSAGE, reformattedCall, TOOL_MESSAGE], {
      role: "assistant",
      content: "Done",
    }),
  ];

  it("counts a reply once, however many histories repeat it", () => {
    expect(countCalls(...conversation)).toBe(2);
    expect(countCalls(conversation)).toBe(2);
    expect(countCalls(...conversation, conversation[2])).toBe(2);
  });

  it("counts identical conversations separately", () => {
    expect(countCalls(...conversation, ...conversation)).toBe(4);
    const transcript = { messages: [createUserMessage("Go"), call, TOOL_MESSAGE] };
    expect(countCalls(transcript, transcript)).toBe(2);
    expect(
      countCalls(transcript, {
        messages: [createUserMessage("Other"), call, TOOL_MESSAGE, createUserMessage("And?")],
      }),
    ).toBe(2);
  });

  it("counts a log that starts mid-way, or holds only requests", () => {
    expect(countCalls(...conversation.slice(1))).toBe(2);
    expect(countCalls(...conversation.map(({ request }) => request))).toBe(2);
  });

  it("counts a streamed call once, even if its stream never ended", () => {
    expect(
      countCalls(createChunk(createEntry(id, '{"n":1,"m":2}')), {
        messages: [createUserMessage("Go"), call, TOOL_MESSAGE],
      }),
    ).toBe(1);
  });

  it("keeps identical calls within one reply or list", () => {
    expect(countCalls([call, TOOL_MESSAGE, call, TOOL_MESSAGE])).toBe(2);
    expect(countCalls(createReply(createAssistantMessage(createEntry(id, "{}"), createEntry(id, "{}"))))).toBe(2);
  });
});
