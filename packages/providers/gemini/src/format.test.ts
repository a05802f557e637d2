import { describe, expect, it } from "vitest";
import {
  describeConformance,
  readAllTools,
  readOutcome,
  type SampleCall,
  type TextSplitter,
} from "../../../../test-support/conformance.ts";
import { gemini } from "./provider.ts";

const USER_MESSAGE = { role: "user", parts: [{ text: "Ship it." }] };
const createPart = ({ id, name, args }: SampleCall) => ({ functionCall: { id, name, args } });
const createChunk = (parts: object[], finishReason?: string) => ({
  responseId: "r1",
  candidates: [{ content: { role: "model", parts }, finishReason }],
});
const createCallChunk = (functionCall: object) => createChunk([{ functionCall }]);

function toPartialArgs(value: unknown, jsonPath: string, splitText: TextSplitter): object[] {
  if (value === null) return [{ jsonPath, nullValue: null }];
  if (typeof value === "number") return [{ jsonPath, numberValue: value }];
  if (typeof value === "boolean") return [{ jsonPath, boolValue: value }];
  if (typeof value === "string")
    return splitText(value).map((stringValue, index, fragments) => ({
      jsonPath,
      stringValue,
      willContinue: index < fragments.length - 1,
    }));
  const createStep = (key: string) =>
    Array.isArray(value) ? `[${key}]` : /^\w+$/.test(key) ? `.${key}` : `['${key.replace(/['\\]/g, "\\$&")}']`;
  return Object.entries(value as object).flatMap(([key, item]) =>
    toPartialArgs(item, jsonPath + createStep(key), splitText),
  );
}

describeConformance({
  provider: gemini,
  format: "gemini",
  reply: (calls) => [createChunk([{ text: "On it." }, ...calls.map(createPart)], "STOP")],
  history: (calls) => [{ contents: [USER_MESSAGE, { role: "model", parts: calls.map(createPart) }, USER_MESSAGE] }],
  stream: (calls, splitText) => [
    ...calls.flatMap(({ id, name, args }) => [
      createCallChunk({ id, name, willContinue: true }),
      ...toPartialArgs(args, "$", splitText).map((item) =>
        createCallChunk({ partialArgs: [item], willContinue: true }),
      ),
      createCallChunk({}),
    ]),
    createChunk([], "STOP"),
  ],
  truncated: ({ name }) => [
    createCallChunk({ name, willContinue: true, partialArgs: [{ jsonPath: "$.to", stringValue: "Os" }] }),
    createChunk([], "MAX_TOKENS"),
  ],
  hosted: [createChunk([{ toolCall: { toolType: "GOOGLE_SEARCH_WEB", args: { queries: ["x"] } } }], "STOP")],
  request: ({ schema, ...tool }) => ({
    contents: [USER_MESSAGE],
    tools: [{ functionDeclarations: [{ ...tool, parametersJsonSchema: schema }] }],
  }),
});

const createStep = ({ id, name, args }: SampleCall) => ({ type: "function_call", id, name, arguments: args });
const createInteraction = (steps: object[]) => ({ object: "interaction", status: "requires_action", steps });

describeConformance(
  {
    provider: gemini,
    format: "gemini",
    reply: (calls) => [createInteraction([{ type: "thought" }, ...calls.map(createStep)])],
    history: (calls) => [
      {
        input: [{ type: "user_input", content: "Ship it." }, ...calls.map(createStep), { type: "function_result" }],
      },
    ],
    stream: (calls, splitText) => [
      { event_type: "interaction.created", interaction: { status: "in_progress" } },
      ...calls.flatMap((call, index) => [
        { event_type: "step.start", index, step: createStep({ ...call, args: {} }) },
        ...splitText(call.text).map((text) => ({
          event_type: "step.delta",
          index,
          delta: { type: "arguments_delta", arguments: text },
        })),
        { event_type: "step.stop", index },
      ]),
      { event_type: "interaction.completed", interaction: { status: "requires_action" } },
    ],
    hosted: [{ input: [{ type: "mcp_server_tool_call", name: "search", arguments: { q: 1 } }] }],
    request: ({ schema, ...tool }) => ({ tools: [{ type: "function", ...tool, parameters: schema }] }),
  },
  "the Interactions API",
);

describe("Gemini", () => {
  it("reads the Python SDK's dump, where null means unset", () => {
    const function_call = { id: null, name: "ship", args: null, partial_args: null, will_continue: null };
    const parts = [{ text: "On it.", function_call: null }, { function_call }];
    const dump = { candidates: [{ content: { parts, role: "model" }, finish_reason: "STOP", index: null }] };
    expect(readOutcome({ ...dump, prompt_feedback: null, automatic_function_calling_history: [] })).toEqual([{}]);
  });

  it("finds the calls that an SDK ran by itself", () => {
    const history = [USER_MESSAGE, { role: "model", parts: [{ functionCall: { name: "ship", args: { n: 1 } } }] }];
    const response = {
      ...createChunk([{ text: "Done." }], "STOP"),
      automaticFunctionCallingHistory: history,
    };
    expect(readOutcome(response)).toEqual([{ n: 1 }]);
  });

  it("keeps whole and streamed calls in order", () => {
    const streamed = { name: "ship", partialArgs: [{ jsonPath: "$.n", numberValue: 1 }] };
    expect(readOutcome([createCallChunk(streamed), createCallChunk({ name: "ship", args: { n: 2 } })])).toEqual([
      { n: 1 },
      { n: 2 },
    ]);
  });

  it.each(["$.rows[9]", "$..n", "n", "$['n"])("fails a call with a value at %s", (jsonPath) => {
    expect(readOutcome(createCallChunk({ name: "ship", partialArgs: [{ jsonPath, numberValue: 1 }] }))).toEqual([
      "call.invalid-json",
    ]);
  });

  it("fails a reply whose call Google withheld", () => {
    expect(readOutcome({ candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] })).toEqual([
      "capture.reply-malformed",
    ]);
  });

  it("recognises a blocked prompt, and a request without roles", () => {
    expect(readOutcome({ promptFeedback: { blockReason: "SAFETY" } })).toEqual([]);
    expect(readOutcome({ contents: [{ parts: [{ text: "Hello." }] }] })).toEqual([]);
  });

  it("reads Live messages, and an agent's events once", () => {
    const call = { id: "1", name: "ship", args: { n: 1 } };
    const event = { author: "clerk", content: { role: "model", parts: [{ functionCall: call }] } };
    expect(readOutcome([{ setupComplete: {} }, { toolCall: { functionCalls: [call] } }])).toEqual([{ n: 1 }]);
    expect(readOutcome([{ ...event, partial: true }, event])).toEqual([{ n: 1 }]);
  });

  it("reads Genkit's messages", () => {
    const content = [{ toolRequest: { ref: "0", name: "ship", input: { n: 1 } } }];
    expect(readOutcome({ message: { role: "model", content }, finishReason: "stop" })).toEqual([{ n: 1 }]);
  });

  it("reads the first version of the Interactions stream", () => {
    const delta = { type: "function_call", id: "1", name: "ship", arguments: { n: 1 } };
    const events = [
      { event_type: "content.start", index: 0, content: { type: "function_call" } },
      { event_type: "content.delta", index: 0, delta },
      { event_type: "content.stop", index: 0 },
      { event_type: "interaction.complete", interaction: { status: "requires_action" } },
    ];
    expect(readOutcome(events)).toEqual([{ n: 1 }]);
  });

  it("turns OpenAPI parameters into JSON Schema", () => {
    const properties = {
      max_items: { type: "ARRAY", min_items: "1", items: { type: "INTEGER", enum: ["1"], format: "enum" } },
      size: { type: "STRING", enum: ["s"], nullable: true, description: null },
    };
    const parameters = { type: "OBJECT", properties, propertyOrdering: ["size"] };
    expect(readAllTools({ tools: { function_declarations: [{ name: "ship", parameters }] } })[0]?.inputSchema).toEqual({
      type: "object",
      properties: {
        max_items: { type: "array", minItems: 1, items: { type: "integer", enum: [1] } },
        size: { type: ["string", "null"], enum: ["s", null] },
      },
    });
  });
});
