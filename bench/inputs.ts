// Captures and tool lists that grow in one direction each. One call in two is invalid.

const createItems = <Item>(count: number, createInput: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_, n) => createInput(n));
const toJsonLines = (records: object[]): string => records.map((record) => JSON.stringify(record)).join("\n");
const toEventStream = (records: object[]): string =>
  records.map((record) => `data: ${JSON.stringify(record)}\n\n`).join("");
const toPrettyJson = (value: unknown): string => JSON.stringify(value, null, 1);

const TOOL_NAME = "find";
const createArguments = (n: number): object => ({ email: `person${n}@shop.test`, limit: n % 2 ? "ten" : 10 });
const createArgumentText = (n: number): string => JSON.stringify(createArguments(n));
const createCallId = (n: number): string => `call_${String(n).padStart(24, "0")}`;
const createToolCall = (n: number): object => ({
  index: n,
  id: createCallId(n),
  type: "function",
  function: { name: TOOL_NAME, arguments: createArgumentText(n) },
});
const createReply = (n: number): object => ({
  choices: [{ message: { role: "assistant", tool_calls: [createToolCall(n)] } }],
});
const createChunk = (call: object): object => ({
  id: "c",
  choices: [{ index: 0, delta: { tool_calls: [call] } }],
});
const createConversation = (count: number, turn: (n: number) => object): object[] =>
  createItems(count, (n) => [{ role: "user", content: `Find person${n}@shop.test` }, turn(n)]).flat();

const createAttribute = (key: string, stringValue: string): object => ({ key, value: { stringValue } });
const createSpan = (n: number): object => ({
  traceId: "ab".repeat(16),
  spanId: n.toString(16).padStart(16, "0"),
  name: "execute_tool find",
  attributes: [
    createAttribute("gen_ai.operation.name", "execute_tool"),
    createAttribute("gen_ai.tool.name", TOOL_NAME),
    createAttribute("gen_ai.tool.call.id", createCallId(n)),
    createAttribute("gen_ai.tool.call.arguments", createArgumentText(n)),
  ],
});

export const SEARCH_TOOL: object = {
  name: TOOL_NAME,
  description: "Finds orders.",
  inputSchema: {
    type: "object",
    properties: {
      email: { type: "string", format: "email" },
      limit: { type: "integer" },
      tags: { items: { type: "string" } },
    },
  },
};

export const CAPTURE_GENERATORS: Record<string, (count: number) => string> = {
  "a JSON array": (count) =>
    toPrettyJson(createItems(count, (n) => ({ name: TOOL_NAME, arguments: createArguments(n) }))),
  "one call's list": (count) => toPrettyJson({ name: TOOL_NAME, arguments: { tags: createItems(count, (n) => n) } }),
  "one call's keys": (count) =>
    toPrettyJson({
      name: TOOL_NAME,
      arguments: Object.fromEntries(createItems(count, (n) => [`key${n}`, n])),
    }),
  "an OpenAI stream's calls": (count) => toEventStream(createItems(count, (n) => createChunk(createToolCall(n)))),
  "an OpenAI stream's deltas": (count) =>
    toEventStream(
      ['{"email":"', ...createItems(count, (n) => `word${n} `), '"}'].map((fragment, n) =>
        createChunk({ index: 0, function: { name: n === 0 ? TOOL_NAME : undefined, arguments: fragment } }),
      ),
    ),
  "an OpenAI Responses reply": (count) =>
    toPrettyJson({
      object: "response",
      output: createItems(count, (n) => ({
        type: "function_call",
        call_id: createCallId(n),
        name: TOOL_NAME,
        arguments: createArgumentText(n),
      })),
    }),
  "an Anthropic conversation": (count) =>
    toPrettyJson({
      messages: createConversation(count, (n) => ({
        role: "assistant",
        content: [{ type: "tool_use", id: createCallId(n), name: TOOL_NAME, input: createArguments(n) }],
      })),
    }),
  "a Bedrock conversation": (count) =>
    toPrettyJson({
      messages: createConversation(count, (n) => ({
        role: "assistant",
        content: [{ toolUse: { toolUseId: createCallId(n), name: TOOL_NAME, input: createArguments(n) } }],
      })),
    }),
  "a Gemini stream": (count) =>
    toEventStream(
      createItems(count, (n) => ({
        candidates: [
          {
            content: {
              role: "model",
              parts: [{ functionCall: { name: TOOL_NAME, args: createArguments(n) } }],
            },
          },
        ],
      })),
    ),
  "a Cohere log": (count) =>
    toJsonLines(
      createItems(count, (n) => ({
        id: `r${n}`,
        finish_reason: "TOOL_CALL",
        message: { role: "assistant", tool_plan: "", tool_calls: [createToolCall(n)] },
      })),
    ),
  "an Ollama log": (count) =>
    toJsonLines(
      createItems(count, (n) => ({
        model: "m",
        done: true,
        message: {
          role: "assistant",
          tool_calls: [{ function: { name: TOOL_NAME, arguments: createArguments(n) } }],
        },
      })),
    ),
  "AI SDK steps": (count) =>
    toPrettyJson({
      steps: createItems(count, (n) => {
        const calls = [
          { type: "tool-call", toolCallId: createCallId(n), toolName: TOOL_NAME, input: createArguments(n) },
        ];
        return { finishReason: "tool-calls", content: calls, toolCalls: calls };
      }),
    }),
  "LangChain messages": (count) =>
    toPrettyJson(
      createItems(count, (n) => ({
        type: "ai",
        content: "",
        tool_calls: [{ name: TOOL_NAME, args: createArguments(n), id: createCallId(n) }],
      })),
    ),
  "an MCP log": (count) =>
    toJsonLines(
      createItems(count, (n) => ({
        jsonrpc: "2.0",
        id: n,
        method: "tools/call",
        params: { name: TOOL_NAME, arguments: createArguments(n) },
      })),
    ),
  "an OTLP trace": (count) =>
    toPrettyJson({ resourceSpans: [{ scopeSpans: [{ spans: createItems(count, createSpan) }] }] }),
  "a HAR file": (count) =>
    toPrettyJson({
      log: {
        entries: createItems(count, (n) => ({
          request: { headers: [] },
          response: { status: 200, content: { text: JSON.stringify(createReply(n)) } },
        })),
      },
    }),
  "a cassette": (count) =>
    `interactions:\n${createItems(count, (n) => `- request:\n    body: ''\n  response:\n    body:\n      string: '${JSON.stringify(createReply(n))}'\n`).join("")}`,
};

const createTool = (toolName: string, properties: [string, object][]): object => ({
  name: toolName,
  description: `Does ${toolName}.`,
  inputSchema: { type: "object", properties: Object.fromEntries(properties) },
});

/** `edition` renames what there are many of. */
export const TOOL_LIST_GENERATORS: Record<string, (count: number, edition: string) => object[]> = {
  tools: (count, edition) =>
    createItems(count, (n) => createTool(`${edition}_tool_${n}`, [[`field${n}`, { type: "string" }]])),
  "one tool's properties": (count, edition) => [
    createTool(
      TOOL_NAME,
      createItems(count, (n) => [`${edition}_${n}`, { type: "integer", minimum: n }]),
    ),
  ],
  "one enum's values": (count, edition) => [
    createTool(TOOL_NAME, [["kind", { enum: createItems(count, (n) => `${edition}_${n}`) }]]),
  ],
};
