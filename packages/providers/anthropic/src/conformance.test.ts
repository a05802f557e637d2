import { describeConformance, type SampleCall } from "../../../../test-support/conformance.ts";
import { anthropic } from "./provider.ts";

const USER_MESSAGE = { role: "user", content: "Ship it." };
const createBlock = ({ id, name, args }: SampleCall) => ({ type: "tool_use", id, name, input: args });
const createReply = (content: object[], stop_reason = "tool_use") => ({
  role: "assistant",
  content,
  stop_reason,
});

describeConformance({
  provider: anthropic,
  format: "anthropic",
  reply: (calls) => [createReply([{ type: "text", text: "On it." }, ...calls.map(createBlock)])],
  history: (calls) => [
    { messages: [USER_MESSAGE, { role: "assistant", content: calls.map(createBlock) }, USER_MESSAGE] },
  ],
  stream: (calls, splitText) => [
    { type: "message_start", message: { content: [] } },
    ...calls.flatMap((call, index) => [
      { type: "content_block_start", index, content_block: createBlock({ ...call, args: {} }) },
      ...splitText(call.text).map((partial_json) => ({
        type: "content_block_delta",
        index,
        delta: { type: "input_json_delta", partial_json },
      })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason: "tool_use" } },
  ],
  truncated: (call) => [createReply([createBlock(call)], "max_tokens")],
  hosted: [createReply([{ type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} }])],
  request: ({ schema, ...tool }) => ({
    messages: [USER_MESSAGE],
    tools: [{ ...tool, input_schema: schema }],
  }),
});
