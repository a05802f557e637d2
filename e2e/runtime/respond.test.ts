import { readFileSync } from "node:fs";
import { readCalls } from "@callpact/core";
import { describeIncompleteReply } from "@callpact/core/internal";
import { AIMessage, coerceMessageLikeToMessage, ToolMessage } from "@langchain/core/messages";
import { generateText } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { jsonSchema } from "../../packages/callpact/src/json-schema.ts";
import { providers } from "../../packages/callpact/src/providers.ts";
import { createTool, ToolOutput, ToolSet } from "../../packages/callpact/src/runtime.ts";
import { getCorpusPath, isCorpusMissing, readCorpusJson } from "../../test-support/corpus.ts";
import { REPLY_BUILDERS } from "../connectors/__fixtures__/replies.ts";
import { createShop, IMAGE_PART } from "./__fixtures__/shop.ts";

const name = "get_weather";
const createWeatherToolSet = (execute: () => unknown, overrides = {}) =>
  new ToolSet([
    createTool({
      name,
      description: "Weather",
      input: z.object({ city: z.string().optional() }),
      execute,
      ...overrides,
    }),
  ]);
const resultText = '{"sky":"clear"}';
const getClearSky = () => ({ sky: "clear" });
const createCohereReply = (key: string) => ({
  id: "r",
  [key === "toolCalls" ? "finishReason" : "finish_reason"]: "TOOL_CALL",
  message: {
    role: "assistant",
    [key]: [{ id: "call_1", type: "function", function: { name, arguments: "{}" } }],
  },
});
const createCallingModel = (toolName: string) =>
  new MockLanguageModelV4({
    doGenerate: {
      content: [{ type: "tool-call", toolCallId: "c", toolName, input: "{}" }],
      usage: { inputTokens: {}, outputTokens: {} } as any,
      warnings: [],
      finishReason: { unified: "tool-calls", raw: "" },
    },
  });
const vendors = ["openai-chat", "openai", "anthropic", "gemini", "bedrock", "ollama"];

describe("respond", () => {
  it.each([
    [REPLY_BUILDERS["openai-chat"]!(false), { role: "tool", tool_call_id: "call_1", content: resultText }],
    [REPLY_BUILDERS.openai!(false), { type: "function_call_output", call_id: "call_1", output: resultText }],
    [
      REPLY_BUILDERS.anthropic!(false),
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: "call_1", content: [{ type: "text", text: resultText }] }],
      },
    ],
    [
      REPLY_BUILDERS.gemini!(false),
      {
        role: "user",
        parts: [{ functionResponse: { id: "call_1", name, response: { output: getClearSky() } } }],
      },
    ],
    [
      {
        object: "interaction",
        status: "requires_action",
        steps: [{ type: "function_call", id: "call_1", name, arguments: {} }],
      },
      { type: "function_result", call_id: "call_1", name, result: [{ type: "text", text: resultText }] },
    ],
    [
      REPLY_BUILDERS.bedrock!(false),
      { role: "user", content: [{ toolResult: { toolUseId: "call_1", content: [{ text: resultText }] } }] },
    ],
    [REPLY_BUILDERS.ollama!(false), { role: "tool", tool_name: name, tool_call_id: "call_1", content: resultText }],
    [createCohereReply("tool_calls"), { role: "tool", tool_call_id: "call_1", content: resultText }],
    [createCohereReply("toolCalls"), { role: "tool", toolCallId: "call_1", content: resultText }],
    [
      { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name } },
      { content: [{ type: "text", text: resultText }], structuredContent: getClearSky() },
    ],
  ])("answers reply %# in its provider's shape", async (reply, message) => {
    expect(await createWeatherToolSet(getClearSky).respond(reply)).toEqual([message]);
  });

  it.each(vendors)("runs no truncated or unapproved call from %s", async (vendor) => {
    const execute = vi.fn();
    expect(JSON.stringify(await createWeatherToolSet(execute).respond(REPLY_BUILDERS[vendor]!(true)))).toContain(
      "cut off",
    );
    const guarded = createWeatherToolSet(execute, { approval: { when: true } });
    expect(JSON.stringify(await guarded.respond(REPLY_BUILDERS[vendor]!(false)))).toContain("needs an approval");
    expect(execute).not.toHaveBeenCalled();
  });

  it.each(vendors)("passes an image to %s", async (vendor) => {
    const messages = await createWeatherToolSet(() => ToolOutput.content([IMAGE_PART])).respond(
      REPLY_BUILDERS[vendor]!(false),
    );
    const asBase64 = (_: string, value: unknown) =>
      value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value;
    expect(JSON.stringify(messages, asBase64)).toContain(IMAGE_PART.data);
  });

  it("answers LangChain with a message that coerces to a ToolMessage", async () => {
    const reply = new AIMessage({
      content: "",
      tool_calls: [{ id: "c", name, args: { city: 1 }, type: "tool_call" }],
    });
    const [message] = await createWeatherToolSet(getClearSky).respond<any>(reply);
    expect(coerceMessageLikeToMessage(message)).toMatchObject({
      type: "tool",
      tool_call_id: "c",
      status: "error",
    });
  });

  it("answers an AI SDK result with a message that the SDK accepts", async () => {
    const model = createCallingModel("receipt");
    const tools = { receipt: { inputSchema: z.object({}) } };
    const result = await generateText({ model, tools, prompt: "Hi" });
    const answers = await createShop().toolSet.respond<any>(result);
    expect(answers[0].content[0].output.value[1].type).toBe("file");
    await generateText({
      model,
      tools,
      messages: [{ role: "user", content: "Hi" }, ...result.response.messages, ...answers],
    });
    expect(JSON.stringify(model.doGenerateCalls[1]!.prompt.at(-1))).toContain(IMAGE_PART.data);
  });

  it("returns no messages for a reply without calls", async () => {
    const reply = { choices: [{ finish_reason: "stop", message: { role: "assistant", content: "Hi" } }] };
    expect(await createWeatherToolSet(getClearSky).respond(reply)).toEqual([]);
  });

  it.each([
    [{ error: { message: "Overloaded", type: "server_error" } }],
    [{ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }],
    [{ promptFeedback: { blockReason: "SAFETY" } }],
    [{ choices: [{ finish_reason: "length", message: { role: "assistant", content: "I will" } }] }],
    [{ choices: [{ finish_reason: "content_filter", message: { role: "assistant", content: null } }] }],
    [{ type: "message", role: "assistant", stop_reason: "pause_turn", content: [] }],
    [[{ object: "chat.completion.chunk", choices: [{ index: 0, delta: { content: "I will" } }] }]],
    [{ model: "m", messages: [{ role: "user", content: "Hi" }] }],
    [{ id: "r", object: "chat.completion", choices: [] }],
  ])("does not treat %j as a final answer", async (reply) => {
    await expect(createWeatherToolSet(getClearSky).respond(reply)).rejects.toMatchObject({
      finding: { id: "runtime.reply-unusable" },
    });
  });

  it.each([
    ["tool_calls", 2],
    [null, 1],
    ["a_new_reason", 0],
  ])("runs the right calls of a Chat stream whose finish reason is %s", async (finishReason, expectedCallCount) => {
    const createChunk = (delta, reason = null) => ({
      id: "r",
      object: "chat.completion.chunk",
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    const chunks = [0, 1].map((index) =>
      createChunk({
        tool_calls: [{ index, id: `c${index}`, type: "function", function: { name, arguments: "{}" } }],
      }),
    );
    const execute = vi.fn();
    expect(await createWeatherToolSet(execute).respond([...chunks, createChunk({}, finishReason)])).toHaveLength(2);
    expect(execute).toHaveBeenCalledTimes(expectedCallCount);
  });

  it("answers a message that is passed without its reply", async () => {
    const [{ message }] = REPLY_BUILDERS["openai-chat"]!(false).choices;
    expect(await createWeatherToolSet(getClearSky).respond(message)).toMatchObject([{ content: resultText }]);
    expect(await createWeatherToolSet(getClearSky).respond({ role: "assistant", content: "Hi" })).toEqual([]);
    expect(await createWeatherToolSet(getClearSky).respond(new AIMessage("Hi"))).toEqual([]);
  });

  it("runs nothing from a conversation, from alternatives or from a reply that the provider marks as failed", async () => {
    const execute = vi.fn();
    const set = createWeatherToolSet(execute);
    const [choice] = REPLY_BUILDERS["openai-chat"]!(false).choices;
    await expect(set.respond([{ role: "user", content: "Hi" }, choice.message])).rejects.toThrow(
      "only the latest reply",
    );
    await expect(set.respond({ choices: [choice, choice] })).rejects.toThrow("alternative answers");
    const rejectedReply = { ...REPLY_BUILDERS.anthropic!(false), stop_reason: "schema_enforcement_failed" };
    expect(await set.respond(rejectedReply)).toMatchObject([{ content: [{ is_error: true }] }]);
    await expect(set.respond({ candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] })).rejects.toThrow(
      "Ask the model again",
    );
    expect(execute).not.toHaveBeenCalled();
  });

  it("runs nothing that a framework has run already", async () => {
    const execute = vi.fn();
    const aiMessage = new AIMessage({ content: "", tool_calls: [{ id: "c", name, args: {} }] });
    const toolMessage = new ToolMessage({ content: "Sunny", tool_call_id: "c" });
    await expect(createWeatherToolSet(execute).respond({ messages: [aiMessage, toolMessage] })).rejects.toThrow(
      "only the latest reply",
    );
    const tools = { [name]: { inputSchema: z.object({}), execute: getClearSky } };
    const result = await generateText({ model: createCallingModel(name), tools, prompt: "Hi" });
    await expect(createWeatherToolSet(execute).respond(result)).rejects.toThrow("already run");
    await expect(createWeatherToolSet(execute).respond(result.response.messages)).rejects.toThrow(
      "only the latest reply",
    );
    expect(execute).not.toHaveBeenCalled();
  });

  it("gives each target's definitions", () => {
    expect(createWeatherToolSet(getClearSky).definitions("anthropic")).toMatchObject([
      { name, input_schema: { type: "object" } },
    ]);
  });

  it.skipIf(isCorpusMissing)("runs each complete call of the corpus's replies and streams once", async () => {
    const cases = readCorpusJson("traces", "expected.json").filter(({ file }: any) =>
      /^(?:openai-\w+|anthropic|gemini|bedrock|cohere|ollama)\/(?:response|stream)/.test(file),
    );
    expect(cases.length).toBeGreaterThan(100);
    for (const { file } of cases) {
      const reply = readFileSync(getCorpusPath("traces", file), "utf8");
      const result = readCalls(reply, { providers });
      const { calls } = result;
      const incompleteReason = describeIncompleteReply(result);
      const executedArguments: unknown[] = [];
      const tools = [...new Set(calls.map((call) => call.name))].map((toolName) =>
        createTool({
          name: toolName,
          description: "",
          input: jsonSchema({}),
          execute: (args) => executedArguments.push(args),
        }),
      );
      const failure = await new ToolSet(tools).respond(reply).then(
        () => undefined,
        (error) => error.message,
      );
      expect({ file, failure, ran: executedArguments }).toEqual({
        file,
        failure: incompleteReason && calls.length === 0 ? `${incompleteReason} Ask the model again.` : undefined,
        ran: (incompleteReason ? calls.slice(0, -1) : calls)
          .filter((call) => !call.fault)
          .map((call) => call.arguments),
      });
    }
  });
});
