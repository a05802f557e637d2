import { describe, expect, it } from "vitest";
import {
  blankArguments,
  describeConformance,
  readOutcome,
  type SampleCall,
  toJsonl,
} from "../../../../test-support/conformance.ts";
import { otel } from "./provider.ts";

type Attributes = Record<string, unknown>;

function toAnyValue(value: unknown): object {
  if (typeof value === "string") return { stringValue: value };
  if (typeof value === "number") return { intValue: String(value) };
  if (Array.isArray(value)) return { arrayValue: { values: value.map(toAnyValue) } };
  return { kvlistValue: { values: toKeyValues(value as Attributes) } };
}
const toKeyValues = (attributes: Attributes) =>
  Object.entries(attributes).map(([key, value]) => ({ key, value: toAnyValue(value) }));
const createSpan = (name: string, attributes: Attributes, overrides = {}) => ({
  traceId: "t1",
  spanId: name,
  name,
  attributes: toKeyValues(attributes),
  ...overrides,
});
const createOtlpExport = (...spans: object[]) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

const USER_MESSAGE = { role: "user", parts: [{ type: "text", content: "Ship it." }] };
const createTurn = (calls: SampleCall[], finish_reason = "tool_call") => ({
  role: "assistant",
  parts: calls.map(({ id, name, args }) => ({ type: "tool_call", id, name, arguments: args })),
  finish_reason,
});
const createChatSpan = (side: string, messages: object[]) =>
  createSpan("chat", {
    "gen_ai.operation.name": "chat",
    [`gen_ai.${side}.messages`]: JSON.stringify(messages),
  });
const createToolSpan = ({ id, name, text }: SampleCall) =>
  createSpan("execute_tool", {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    "gen_ai.tool.call.id": id,
    "gen_ai.tool.call.arguments": text,
  });
const createAgentSpan = (calls: SampleCall[]) =>
  createSpan("agent", {
    "gen_ai.operation.name": "invoke_agent",
    "gen_ai.output.messages": JSON.stringify([createTurn(calls)]),
  });

describeConformance({
  provider: otel,
  format: "otel",
  reply: (calls) => [
    createOtlpExport(
      ...calls.map(createToolSpan),
      createChatSpan("output", [createTurn(calls)]),
      createAgentSpan(calls),
    ),
  ],
  history: (calls) => [
    createOtlpExport({
      ...createChatSpan("input", [USER_MESSAGE, createTurn(calls), USER_MESSAGE]),
      traceId: "t2",
    }),
  ],
  truncated: (call) => [createOtlpExport(createChatSpan("output", [createTurn([call], "length")]))],
  hosted: [
    createOtlpExport(
      createChatSpan("output", [createTurn([{ id: "srvtoolu_1", name: "web_search", args: {}, text: "{}" }])]),
    ),
  ],
  request: ({ schema, ...tool }) =>
    createOtlpExport(
      createSpan("chat", { "gen_ai.tool.definitions": JSON.stringify([{ ...tool, inputSchema: schema }]) }),
    ),
});

const createIndexedAttributes = (prefix: string, calls: SampleCall[], [entry, inner] = ["", ""]) =>
  Object.fromEntries(
    calls.flatMap(({ id, name, text }, index) => [
      [`${prefix}.tool_calls.${index}.${entry}id`, id],
      [`${prefix}.tool_calls.${index}.${entry}${inner}name`, name],
      [`${prefix}.tool_calls.${index}.${entry}${inner}arguments`, text],
    ]),
  );
const createJaegerExport = (traceID: string, attributes: Attributes) => {
  const tags = Object.entries(attributes).map(([key, value]) => ({ key, type: "string", value }));
  return { data: [{ traceID, spans: [{ traceID, spanID: "s1", operationName: "openai.chat", tags }] }] };
};

describeConformance(
  {
    provider: otel,
    format: "otel",
    reply: (calls) => [createJaegerExport("t1", createIndexedAttributes("gen_ai.completion.0", calls))],
    history: (calls) => [
      createJaegerExport("t2", {
        "gen_ai.prompt.0.content": "Ship it.",
        ...createIndexedAttributes("gen_ai.prompt.1", calls),
      }),
    ],
    truncated: (call) => [
      createJaegerExport("t1", {
        ...createIndexedAttributes("gen_ai.completion.0", [call]),
        "gen_ai.completion.0.finish_reason": "length",
      }),
    ],
    request: ({ name, description, schema }) =>
      createJaegerExport("t1", {
        "llm.request.functions.0.name": name,
        "llm.request.functions.0.description": description,
        "llm.request.functions.0.parameters": JSON.stringify(schema),
      }),
  },
  "indexed attributes in a Jaeger export",
);

describe("spans", () => {
  const ship = { id: "call_1", name: "ship", args: { to: "Oslo" }, text: '{"to":"Oslo"}' };
  const expectedCalls = [ship.args];
  const llm = {
    "openinference.span.kind": "LLM",
    ...createIndexedAttributes("llm.output_messages.0.message", [ship], ["tool_call.", "function."]),
  };
  const tool = (input: string) =>
    createSpan("ship", { "openinference.span.kind": "TOOL", "tool.name": "ship", "input.value": input });

  it("reads the model's text instead of the tool's input", () => {
    const executedCall = { ...ship, text: '{"to":"Oslo","rush":false}' };
    expect(
      readOutcome(createOtlpExport(createToolSpan(executedCall), createChatSpan("output", [createTurn([ship])]))),
    ).toEqual(expectedCalls);
    expect(readOutcome(createOtlpExport(tool("{'to': 'Oslo'}"), createSpan("llm", llm)))).toEqual(expectedCalls);
  });

  it("counts a request once when two instrumentations trace it", () => {
    expect(readOutcome(createOtlpExport(createSpan("ChatOpenAI", llm), createSpan("ChatCompletion", llm)))).toEqual(
      expectedCalls,
    );
  });

  it("counts the same call without an id in each turn that made it", () => {
    const repeatedSpan = createChatSpan("output", [createTurn([{ ...ship, id: "" }])]);
    expect(readOutcome(createOtlpExport(repeatedSpan, repeatedSpan))).toEqual([ship.args, ship.args]);
  });

  it("leaves out a call that only another attribute or span marks as the provider's", () => {
    const extension = createSpan("ship", {
      "gen_ai.tool.name": "ship",
      "gen_ai.tool.type": "extension",
      "gen_ai.tool.call.id": ship.id,
    });
    expect(readOutcome(createOtlpExport(createChatSpan("output", [createTurn([ship])]), extension))).toEqual([]);
    const generate = createSpan("ai.generateText.doGenerate", {
      "ai.prompt.tools": [JSON.stringify({ type: "provider", name: "ship" })],
      "ai.response.toolCalls": JSON.stringify([{ toolCallId: ship.id, toolName: "ship", input: ship.text }]),
    });
    expect(readOutcome(createOtlpExport(generate))).toEqual([]);
  });

  it("does not read incomplete attributes as a call", () => {
    const stub = { "llm.output_messages.0.message.contents.1.tool_call.function.arguments": '{"query":"x"}' };
    expect(readOutcome(createOtlpExport(createSpan("llm", stub)))).toEqual([]);
    const byClass = createSpan("execute_tool DynamicStructuredTool", {
      "gen_ai.operation.name": "execute_tool",
      "traceloop.entity.input": JSON.stringify({ args: [ship.text] }),
    });
    expect(
      readOutcome(createOtlpExport(createChatSpan("output", [createTurn([])]), byClass, createAgentSpan([ship]))),
    ).toEqual(expectedCalls);
  });

  it("falls back on the spans of tools and agents", () => {
    expect(readOutcome(createOtlpExport(tool('{"args":[],"kwargs":{"to":"Oslo"}}')))).toEqual(expectedCalls);
    expect(readOutcome(createOtlpExport(createAgentSpan([ship])))).toEqual(expectedCalls);
  });

  it("reports when a call's arguments were not recorded, or were cut by the length limit", () => {
    expect(readOutcome(createOtlpExport(createSpan("execute_tool", { "gen_ai.tool.name": "ship" })))).toEqual([
      "capture.call-skipped",
    ]);
    const truncatedJson = JSON.stringify([createTurn([ship])]).slice(0, 70);
    expect(readOutcome(createOtlpExport(createSpan("chat", { "gen_ai.output.messages": truncatedJson })))).toEqual([
      "capture.call-unreadable",
    ]);
  });

  it("reads a console exporter's spans, with flat or nested attributes", () => {
    const context = { trace_id: "0x1", span_id: "0x2" };
    const tool_calls = [{ tool_call: { function: { name: "ship", arguments: ship.text } } }];
    const nested = { llm: { output_messages: [{ message: { tool_calls } }] } };
    expect(readOutcome({ name: "llm", attributes: llm })).toEqual(expectedCalls);
    for (const attributes of [llm, nested])
      expect(readOutcome({ name: "llm", context, attributes })).toEqual(expectedCalls);
  });

  it("reads span events", () => {
    const blocks = JSON.stringify([{ toolUse: { toolUseId: "call_1", name: "ship", input: ship.args } }]);
    const event = (name: string, attributes: Attributes) => ({
      events: [{ name, attributes: toKeyValues(attributes) }],
    });
    const toolSpan = createSpan(
      "ship",
      { "gen_ai.tool.name": "ship" },
      event("gen_ai.tool.message", { content: ship.text }),
    );
    const first = createSpan("chat", {}, event("gen_ai.choice", { message: blocks }));
    const second = createSpan("chat", {}, event("gen_ai.assistant.message", { content: blocks }));
    expect(readOutcome(createOtlpExport(first, toolSpan, second))).toEqual(expectedCalls);
    expect(readOutcome(createOtlpExport(toolSpan))).toEqual(expectedCalls);
  });

  it("reads and rewrites a log record's structured body", () => {
    const tool_calls = [{ id: "call_1", function: { name: "ship", arguments: { to: "Oslo", n: 2 } } }];
    const logRecords = [{ eventName: "gen_ai.choice", body: toAnyValue({ message: { tool_calls } }) }];
    const logs = { resourceLogs: [{ scopeLogs: [{ logRecords }] }] };
    expect(readOutcome(logs)).toEqual([{ to: "Oslo", n: 2 }]);
    expect(blankArguments([logs])).not.toContain("Oslo");
  });

  it("reads Langfuse's observations and LangSmith's runs", () => {
    const message = {
      type: "ai",
      content: "",
      tool_calls: [{ id: "call_1", name: "ship", args: ship.args }],
    };
    const steps = [
      ["CHAIN", "chain", {}, { messages: [message] }],
      ["TOOL", "tool", ship.args, "sent"],
      ["GENERATION", "llm", [], message],
    ] as const;
    const observations = steps.map(([type, , input, output]) => {
      return {
        traceId: "t1",
        startTime: "2026-01-01",
        name: "ship",
        type,
        input,
        output: JSON.stringify(output),
      };
    });
    const runs = steps.map(([, run_type, inputs, outputs]) => ({
      trace_id: "t1",
      name: "ship",
      run_type,
      inputs,
      outputs,
    }));
    expect(readOutcome({ observations })).toEqual(expectedCalls);
    expect(readOutcome(toJsonl(runs))).toEqual(expectedCalls);
  });
});
