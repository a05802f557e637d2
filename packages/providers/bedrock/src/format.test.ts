import { describe, expect, it } from "vitest";
import { describeConformance, readOutcome, type SampleCall } from "../../../../test-support/conformance.ts";
import { bedrock } from "./provider.ts";

const USER_MESSAGE = { role: "user", content: [{ text: "Ship it." }] };
const createBlock = ({ id, name, args }: SampleCall) => ({ toolUse: { toolUseId: id, name, input: args } });
const createReply = (content: object[], stopReason = "tool_use") => ({
  output: { message: { role: "assistant", content } },
  stopReason,
});
const createBlockEvents = (contentBlockIndex: number | undefined, toolUse: object, fragments: string[]) => [
  { contentBlockStart: { contentBlockIndex, start: { toolUse } } },
  ...fragments.map((input) => ({ contentBlockDelta: { contentBlockIndex, delta: { toolUse: { input } } } })),
  { contentBlockStop: { contentBlockIndex } },
];
const createStopEvent = (stopReason: string) => ({ messageStop: { stopReason } });
const SHIP_TOOL_USE = { toolUseId: "1", name: "ship" };

describeConformance({
  provider: bedrock,
  format: "bedrock",
  reply: (calls) => [createReply([{ text: "On it." }, ...calls.map(createBlock)])],
  history: (calls) => [
    { messages: [USER_MESSAGE, { role: "assistant", content: calls.map(createBlock) }, USER_MESSAGE] },
  ],
  stream: (calls, splitText) => [
    { messageStart: { role: "assistant" } },
    ...calls.flatMap(({ id, name, text }, index) => createBlockEvents(index, { toolUseId: id, name }, splitText(text))),
    createStopEvent("tool_use"),
    { metadata: { usage: {} } },
  ],
  truncated: (call) => [createReply([createBlock(call)], "max_tokens")],
  hosted: [
    ...createBlockEvents(0, { ...SHIP_TOOL_USE, type: "server_tool_use" }, ['{"snippet":"1"}']),
    createStopEvent("end_turn"),
  ],
  request: ({ schema, ...tool }) => ({
    messages: [USER_MESSAGE],
    toolConfig: { tools: [{ toolSpec: { ...tool, inputSchema: { json: schema } } }] },
  }),
});

describe("Converse", () => {
  it("reads events that were logged without their names", () => {
    const named = [
      { messageStart: { role: "assistant" } },
      ...createBlockEvents(0, SHIP_TOOL_USE, ['{"n"', ":1}"]),
      createStopEvent("tool_use"),
    ];
    expect(readOutcome(named.flatMap(Object.values))).toEqual([{ n: 1 }]);
  });

  it("reads a Strands stream, which has no indexes and repeats the accumulated text", () => {
    const wrapped = [...createBlockEvents(undefined, SHIP_TOOL_USE, ['{"n":1}']), createStopEvent("tool_use")].map(
      (event) => ({ event }),
    );
    expect(readOutcome([...wrapped, { current_tool_use: { ...SHIP_TOOL_USE, input: '{"n"' } }])).toEqual([{ n: 1 }]);
  });

  it("fails a call that an exception or the token limit cut", () => {
    const splitText = createBlockEvents(0, SHIP_TOOL_USE, ['{"n"']);
    expect(readOutcome([...splitText, createStopEvent("max_tokens")])).toEqual(["call.truncated"]);
    expect(readOutcome([...splitText.slice(0, -1), { modelStreamErrorException: {} }])).toEqual(["call.truncated"]);
  });

  it("fails a reply whose call was withheld", () => {
    expect(readOutcome(createReply([], "malformed_tool_use"))).toEqual(["capture.reply-malformed"]);
  });

  it("reads the Ruby SDK's snake case", () => {
    const content = [{ tool_use: { tool_use_id: "1", name: "ship", input: { n: 1 } } }];
    expect(readOutcome({ output: { message: { content } }, stop_reason: "tool_use" })).toEqual([{ n: 1 }]);
  });
});
