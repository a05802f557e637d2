import { readCalls } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { openai } from "./provider.ts";

const READ_OPTIONS = { providers: [openai] } as const;
const toJsonl = (records: unknown[]) => records.map((record) => JSON.stringify(record)).join("\n");
const readRecords = (records: unknown[]) => readCalls(toJsonl(records), READ_OPTIONS);

const CALL_ID = "call_Zk3f9QmW1xTbV7nLp2Rd8sYc";
const createEntry = (text = '{"n":1}', id = CALL_ID) => ({
  id,
  type: "function",
  function: { name: "ship", arguments: text },
});
const createFragment = (text: string) => ({ index: 0, function: { arguments: text } });
const createAssistantMessage = (...entries: object[]) => ({
  role: "assistant",
  content: null,
  tool_calls: entries,
});
const createReply = (message: object) => ({ choices: [{ message, finish_reason: "tool_calls" }] });
const createChoice = (call: object, finish_reason?: string) => ({
  index: 0,
  delta: { tool_calls: [call] },
  finish_reason,
});
const createChunk = (call: object, finish?: string) => ({ id: "r", choices: [createChoice(call, finish)] });
const USER_MESSAGE = { role: "user", content: "Go" };
const TOOL_MESSAGE = { role: "tool", content: "ok" };
const FINAL_MESSAGE = { role: "assistant", content: "Done" };
const createItem = (text: string) => ({
  type: "function_call",
  call_id: CALL_ID,
  name: "ship",
  arguments: text,
});
const ASSISTANTS_RUN = {
  object: "thread.run",
  id: "run_1",
  status: "requires_action",
  required_action: { submit_tool_outputs: { tool_calls: [createEntry()] } },
};
const createStepDelta = (call: object) => ({
  object: "thread.run.step.delta",
  delta: { step_details: { tool_calls: [call] } },
});

describe("finds the one call in", () => {
  it.each<[string, unknown[]]>([
    ["a reply in camel case", [{ choices: [{ message: { toolCalls: [createEntry()] }, finishReason: "tool_calls" }] }]],
    ["an unknown key", [{ choices: [{ message: { ToolCalls: [createEntry()] } }] }]],
    ["a chunk in camel case", [{ data: { choices: [{ delta: { toolCalls: [createEntry()] } }] } }]],
    ["a message held as text", [{ choices: [{ message: JSON.stringify(createAssistantMessage(createEntry())) }] }]],
    [
      "a whole reply with an empty delta",
      [{ choices: [{ delta: { content: "" }, message: createAssistantMessage(createEntry()) }] }],
    ],
    [
      "a log with empty legacy fields",
      [
        createReply({ ...FINAL_MESSAGE, function_call: { name: "", arguments: "" } }),
        createReply(createAssistantMessage(createEntry())),
      ],
    ],
    [
      "a reply beside the vendor's own search",
      [createReply(createAssistantMessage({ type: "web_search", web_search: {} }, createEntry()))],
    ],
    [
      "choices without their chunks",
      [createChoice(createEntry('{"n"')), createChoice(createFragment(":1}"), "tool_calls")],
    ],
    [
      "a stream that is never null",
      [createChunk(createEntry('{"n"'), "null"), createChunk(createFragment(":1}"), "tool_calls")],
    ],
    [
      "a stream that finishes on every chunk",
      [
        createChunk(createEntry(""), "stop"),
        ...['{"n"', "", ":1}"].map((text) => createChunk(createFragment(text), "stop")),
      ],
    ],
    [
      "a stream as text that opens with a comment",
      [{ body: `: PROCESSING\n\ndata: ${toJsonl([createChunk(createEntry())])}\n\n` }],
    ],
    [
      "a stream and the reply made from it",
      [createChunk(createEntry(), "tool_calls"), createReply(createAssistantMessage(createEntry()))],
    ],
    [
      "a reply logged before its stream's end",
      [
        createChunk(createEntry()),
        createReply(createAssistantMessage(createEntry())),
        createChunk(createFragment(""), "stop"),
      ],
    ],
    [
      "a raw and a parsed response",
      [
        {
          original_response: JSON.stringify(createReply(createAssistantMessage(createEntry()))),
          response: createReply(createAssistantMessage(createEntry())),
        },
      ],
    ],
    [
      "a record that lists its reply's calls",
      [
        {
          tool_calls: [{ name: "ship", arguments: { n: 1 } }],
          response: createReply(createAssistantMessage(createEntry(undefined, "a"))),
        },
      ],
    ],
    [
      "an export with the newest request first",
      [
        {
          input: [USER_MESSAGE, createAssistantMessage(createEntry()), TOOL_MESSAGE, FINAL_MESSAGE, USER_MESSAGE],
          output: FINAL_MESSAGE,
        },
        { input: [USER_MESSAGE, createAssistantMessage(createEntry()), TOOL_MESSAGE], output: FINAL_MESSAGE },
        { input: [USER_MESSAGE], output: createAssistantMessage(createEntry()) },
      ],
    ],
    [
      "a tracer's step",
      [{ status: "completed", output: [], steps: [createReply(createAssistantMessage(createEntry()))] }],
    ],
    [
      "a Realtime session",
      [
        { type: "response.output_item.added", output_index: 0, item: createItem("") },
        { type: "conversation.item.created", item: createItem("") },
        { type: "response.done", response: { status: "completed", output: [createItem('{"n":1}')] } },
        { type: "conversation.item.done", item: createItem('{"n":1}') },
      ],
    ],
    [
      "an Assistants run",
      [
        createStepDelta({ index: 0, ...createEntry('{"n"') }),
        createStepDelta(createFragment(":1}")),
        ASSISTANTS_RUN,
        ASSISTANTS_RUN,
        {
          object: "thread.run.step",
          run_id: "run_1",
          step_details: { tool_calls: [{ type: "file_search", file_search: {} }, createEntry()] },
        },
      ],
    ],
  ])("%s", (_, records) => {
    const { calls, findings } = readRecords(records);
    expect(calls.map((call) => [call.name, call.fault ?? call.arguments])).toEqual([["ship", { n: 1 }]]);
    expect(findings).toEqual([]);
  });
});

describe("keeps two calls in", () => {
  const createDoneEvent = (text: string) => ({ type: "response.output_item.done", item: createItem(text) });
  const replyWithSequentialId = createReply(createAssistantMessage(createEntry(undefined, "call_0")));

  it.each<[string, unknown[]]>([
    ["finished items that share an id", [createDoneEvent('{"n":1}'), createDoneEvent('{"n":2}')]],
    [
      "two replies with a sequential id under two keys",
      [{ first: replyWithSequentialId, second: replyWithSequentialId }],
    ],
    [
      "a list that holds more than its reply",
      [
        {
          response: createReply(createAssistantMessage(createEntry())),
          tool_calls: [createEntry(), createEntry()],
        },
      ],
    ],
    [
      "a stream and a reply that differ",
      [createChunk(createEntry(), "stop"), createReply(createAssistantMessage(createEntry('{"n":2}')))],
    ],
    ["two identical streams", [createChunk(createEntry(), "stop"), createChunk(createEntry(), "stop")]],
  ])("%s", (_, records) => expect(readRecords(records).calls).toHaveLength(2));
});

it("keeps the order of a call that finished without arguments", () => {
  const { calls } = readRecords([
    createChunk(createEntry(""), "stop"),
    createChunk(createEntry("{"), "stop"),
    createReply(createAssistantMessage(createEntry())),
  ]);
  expect(calls.map((call) => call.fault?.code ?? call.arguments)).toEqual([{}, "call.invalid-json", { n: 1 }]);
});

it("warns of a compressed body in a layout that it does not know", () => {
  const { findings } = readRecords([{ request: { messages: [USER_MESSAGE] }, response: `H4sI${"A".repeat(40)}` }]);
  expect(findings).toMatchObject([{ id: "capture.body-unread" }]);
});
