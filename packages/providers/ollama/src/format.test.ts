import { describe, expect, it } from "vitest";
import { describeConformance, readOutcome, type SampleCall } from "../../../../test-support/conformance.ts";
import { ollama } from "./provider.ts";

const createMessage = (calls: SampleCall[], content = "") => ({
  role: "assistant",
  content,
  tool_calls: calls.map(({ id, name, args }) => ({ id, function: { name, arguments: args } })),
});

describeConformance({
  provider: ollama,
  format: "ollama",
  reply: (calls) => [{ message: createMessage(calls), done: true, done_reason: "stop" }],
  history: (calls) => [
    {
      messages: [{ role: "user", content: "Ship it." }, createMessage(calls), { role: "tool", content: "ok" }],
    },
  ],
  stream: (calls, splitText) => [
    ...splitText("On it.").map((content) => ({ message: createMessage([], content), done: false })),
    ...calls.map((call) => ({ message: createMessage([call]), done: false })),
    { message: createMessage([]), done: true },
  ],
  request: ({ schema, ...tool }) => ({
    tools: [{ type: "function", function: { ...tool, parameters: schema } }],
  }),
});

describe("Ollama", () => {
  it("recognises /api/generate, and the Python client's null", () => {
    expect(readOutcome({ model: "m", response: "Hello.", done: true })).toEqual([]);
    expect(readOutcome({ message: { role: "assistant", tool_calls: null }, done: true })).toEqual([]);
  });

  it("reports calls that it cannot read", () => {
    expect(readOutcome({ message: { role: "assistant", tool_calls: ["ship"] }, done: true })).toEqual([
      "capture.call-unreadable",
    ]);
  });
});
