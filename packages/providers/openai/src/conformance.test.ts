import { describeConformance, type SampleCall } from "../../../../test-support/conformance.ts";
import { openai } from "./provider.ts";

const USER_MESSAGE = { role: "user", content: "Ship it." };
const createMessage = (calls: SampleCall[]) => ({
  role: "assistant",
  content: "On it.",
  tool_calls: calls.map(({ id, name, text }) => ({
    id,
    type: "function",
    function: { name, arguments: text },
  })),
});
const createChunk = (delta: object, finish_reason: string | null = null) => ({
  id: "chatcmpl-1",
  choices: [{ index: 0, delta, finish_reason }],
});

describeConformance({
  provider: openai,
  format: "openai-chat",
  reply: (calls) => [{ choices: [{ message: createMessage(calls), finish_reason: "stop" }] }],
  history: (calls) => [{ messages: [USER_MESSAGE, createMessage(calls), { role: "tool", content: "ok" }] }],
  stream: (calls, splitText) => [
    ...calls.flatMap(({ id, name, text }, index) => [
      createChunk({ tool_calls: [{ index, id, function: { name, arguments: "" } }] }),
      ...splitText(text).map((fragment) => createChunk({ tool_calls: [{ index, function: { arguments: fragment } }] })),
    ]),
    createChunk({}, "tool_calls"),
  ],
  truncated: (call) => [{ choices: [{ message: createMessage([call]), finish_reason: "length" }] }],
  request: ({ schema, ...tool }) => ({
    messages: [USER_MESSAGE],
    tools: [{ type: "function", function: { ...tool, parameters: schema } }],
  }),
});

const createItem = ({ id, name, text }: SampleCall) => ({
  type: "function_call",
  call_id: id,
  name,
  arguments: text,
});
const createResponse = (output: object[], status = "completed") => ({ object: "response", status, output });

describeConformance({
  provider: openai,
  format: "openai-responses",
  reply: (calls) => [createResponse(calls.map(createItem))],
  history: (calls) => [
    { input: [USER_MESSAGE, ...calls.map(createItem), { type: "function_call_output", output: "ok" }] },
  ],
  stream: (calls, splitText) => [
    { type: "response.created" },
    ...calls.flatMap((call, output_index) => [
      { type: "response.output_item.added", output_index, item: createItem({ ...call, text: "" }) },
      ...splitText(call.text).map((delta) => ({
        type: "response.function_call_arguments.delta",
        output_index,
        delta,
      })),
      { type: "response.output_item.done", output_index, item: createItem(call) },
    ]),
    { type: "response.completed", response: createResponse(calls.map(createItem)) },
  ],
  truncated: (call) => [createResponse([createItem(call)], "incomplete")],
  hosted: [createResponse([{ type: "mcp_call", name: "search", arguments: "{}" }])],
  request: ({ schema, ...tool }) => ({
    input: [USER_MESSAGE],
    tools: [{ type: "function", ...tool, parameters: schema }],
  }),
});
