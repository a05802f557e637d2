import { gzipSync } from "node:zlib";

/** One exchange, to be serialised in any format. `cuts` holds the offsets at which a stream splits its texts. */
export interface Exchange {
  prompt: string;
  answer: string;
  argumentText: string;
  cuts: number[];
}

export const toJsonl = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const toSse = (events: unknown[]) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");

function splitText(text: string, cuts: number[]) {
  const chars = Array.from(text);
  const ends = [...new Set([...cuts.map((cut) => cut % chars.length), chars.length])].sort((left, right) => left - right);
  return ends.map((end, index) => chars.slice(ends[index - 1] ?? 0, end).join(""));
}

const createRequest = ({ prompt }: Exchange) => ({ model: "m", messages: [{ role: "user", content: prompt }] });
const createToolCall = (text: string) => ({ id: "c1", type: "function", function: { name: "send", arguments: text } });

export const createChatReply = ({ answer, argumentText }: Pick<Exchange, "answer" | "argumentText">) => ({
  choices: [{ index: 0, message: { role: "assistant", content: answer, tool_calls: [createToolCall(argumentText)] }, finish_reason: "tool_calls" }],
});

export function createChatChunks({ answer, argumentText, cuts }: Omit<Exchange, "prompt">, id = "r1") {
  const chunk = (delta: object, reason: string | null = null) => ({ id, choices: [{ index: 0, delta, finish_reason: reason }] });
  return [
    ...splitText(answer, cuts).map((content) => chunk({ content })),
    chunk({ tool_calls: [{ index: 0, ...createToolCall("") }] }),
    ...splitText(argumentText, cuts).map((text) => chunk({ tool_calls: [{ index: 0, function: { arguments: text } }] })),
    chunk({}, "tool_calls"),
  ];
}

function createAnthropicEvents({ answer, argumentText, cuts }: Exchange) {
  const createBlock = (index: number, start: object, deltas: object[]) => [
    { type: "content_block_start", index, content_block: start },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
  const json = splitText(argumentText, cuts).map((text) => ({ type: "input_json_delta", partial_json: text }));
  return [
    { type: "message_start", message: { id: "m1", type: "message", role: "assistant", content: [] } },
    ...createBlock(0, { type: "text", text: "" }, splitText(answer, cuts).map((text) => ({ type: "text_delta", text }))),
    ...createBlock(1, { type: "server_tool_use", id: "s1", name: "web_search", input: {} }, json),
    ...createBlock(2, { type: "tool_use", id: "c1", name: "send", input: {} }, json),
    { type: "message_delta", delta: { stop_reason: "tool_use" } },
    { type: "message_stop" },
  ];
}

function createResponsesEvents({ answer, argumentText, cuts }: Exchange) {
  const item = (text: string) => ({ type: "function_call", id: "f1", call_id: "c1", name: "send", arguments: text });
  return [
    ...splitText(answer, cuts).map((delta) => ({ type: "response.output_text.delta", item_id: "t1", output_index: 0, delta })),
    { type: "response.output_item.added", output_index: 1, item: item("") },
    ...splitText(argumentText, cuts).map((delta) => ({ type: "response.function_call_arguments.delta", item_id: "f1", output_index: 1, delta })),
    { type: "response.function_call_arguments.done", item_id: "f1", output_index: 1, arguments: argumentText },
    { type: "response.output_item.done", output_index: 1, item: item(argumentText) },
    { type: "response.completed", response: { object: "response", status: "completed", output: [item(argumentText)] } },
  ];
}

function createBedrockEvents({ answer, argumentText, cuts }: Exchange) {
  const delta = (contentBlockIndex: number, value: object) => ({ contentBlockDelta: { contentBlockIndex, delta: value } });
  return [
    { messageStart: { role: "assistant" } },
    ...splitText(answer, cuts).map((text) => delta(0, { text })),
    { contentBlockStart: { contentBlockIndex: 1, start: { toolUse: { toolUseId: "c1", name: "send" } } } },
    ...splitText(argumentText, cuts).map((input) => delta(1, { toolUse: { input } })),
    { contentBlockStop: { contentBlockIndex: 1 } },
    { messageStop: { stopReason: "tool_use" } },
  ];
}

function createGeminiChunks({ answer, argumentText, cuts }: Exchange) {
  const chunk = (part: object, extra = {}) => ({ candidates: [{ content: { role: "model", parts: [part] }, ...extra }] });
  const call = { functionCall: { name: "send", args: JSON.parse(argumentText) } };
  return [...splitText(answer, cuts).map((text) => chunk({ text })), chunk(call, { finishReason: "STOP" })];
}

function createOllamaChunks({ answer, argumentText, cuts }: Exchange) {
  const chunk = (message: object, done = false) => ({ model: "m", message: { role: "assistant", content: "", ...message }, done });
  const call = { function: { name: "send", arguments: JSON.parse(argumentText) } };
  return [...splitText(answer, cuts).map((content) => chunk({ content })), chunk({ tool_calls: [call] }, true)];
}

function createDataStream({ answer, argumentText, cuts }: Exchange) {
  const part = (kind: string, value: unknown) => `${kind}:${JSON.stringify(value)}\n`;
  const call = { toolCallId: "c1", toolName: "send" };
  return [
    ...splitText(answer, cuts).map((text) => part("0", text)),
    part("b", call),
    ...splitText(argumentText, cuts).map((argsTextDelta) => part("c", { toolCallId: "c1", argsTextDelta })),
    part("9", { ...call, args: JSON.parse(argumentText) }),
    part("d", { finishReason: "tool-calls" }),
  ].join("");
}

function createLangchainChunks({ answer, argumentText, cuts }: Exchange) {
  const chunk = (fields: object) => {
    const kwargs = { content: "", id: "m1", tool_call_chunks: [], ...fields };
    return { lc: 1, type: "constructor", id: ["langchain_core", "messages", "AIMessageChunk"], kwargs };
  };
  const createFragment = (args: string) => ({ tool_call_chunks: [{ args, index: 0 }], invalid_tool_calls: [{ name: "", args, error: "Malformed args." }] });
  return [
    ...splitText(answer, cuts).map((content) => chunk({ content })),
    chunk({ tool_call_chunks: [{ name: "send", id: "c1", args: "", index: 0 }] }),
    ...splitText(argumentText, cuts).map((args) => chunk(createFragment(args))),
  ];
}

function createPartialArgs({ argumentText, cuts }: Exchange) {
  const chunk = (functionCall: object, extra = {}) => ({ candidates: [{ content: { role: "model", parts: [{ functionCall }] }, ...extra }] });
  const listLeaves = (jsonPath: string, value: any): object[] => {
    if (typeof value === "number") return [{ jsonPath, numberValue: value }];
    if (typeof value !== "string") return Object.keys(value).flatMap((key) => listLeaves(`${jsonPath}.${key}`, value[key]));
    return [...splitText(value, cuts).map((stringValue) => ({ jsonPath, stringValue, willContinue: true })), { jsonPath, stringValue: "" }];
  };
  return [
    chunk({ name: "send", willContinue: true }),
    ...listLeaves("$", JSON.parse(argumentText)).map((leaf) => chunk({ partialArgs: [leaf], willContinue: true })),
    chunk({}, { finishReason: "STOP" }),
  ];
}

function createHar(exchange: Exchange) {
  const content = { encoding: "base64", text: gzipSync(toSse(createChatChunks(exchange))).toString("base64") };
  const url = `https://api.test/v1?q=${encodeURIComponent(exchange.prompt)}`;
  const sent = { method: "POST", url, headers: [], postData: { text: JSON.stringify(createRequest(exchange)) } };
  return JSON.stringify({ log: { entries: [{ request: sent, response: { status: 200, headers: [], content } }] } }, null, 2);
}

const createCassette = (exchange: Exchange) => `interactions:
- request:
    method: POST
    uri: https://api.test/v1
    parsed_body:
      prompt: ${JSON.stringify(exchange.prompt)}
      seen:
        ${JSON.stringify(exchange.answer)}: 1
  response:
    body:
      string: !!binary |
        ${gzipSync(JSON.stringify(createChatReply(exchange))).toString("base64")}
`;

/** These formats store arguments as text, so they can hold malformed ones. */
export const textFormats: Record<string, (exchange: Exchange) => string | Buffer> = {
  chat: (exchange) => JSON.stringify({ request: createRequest(exchange), response: createChatReply(exchange) }, null, 2),
  "bodies as strings": (exchange) => toJsonl({ req: JSON.stringify(createRequest(exchange)) }, { body: toSse(createChatChunks(exchange)) }),
  "chat stream": (exchange) => `${toSse(createChatChunks(exchange))}data: [DONE]\n\n`,
  "gzipped log": (exchange) => gzipSync(toJsonl(createRequest(exchange), ...createChatChunks(exchange))),
  "anthropic stream": (exchange) => toSse(createAnthropicEvents(exchange)),
  "responses stream": (exchange) => JSON.stringify(createResponsesEvents(exchange)),
  "bedrock stream": (exchange) => toJsonl(...createBedrockEvents(exchange)),
  har: createHar,
  cassette: createCassette,
};

export const formats: typeof textFormats = {
  ...textFormats,
  "gemini stream": (exchange) => toSse(createGeminiChunks(exchange)),
  "gemini partialArgs": (exchange) => toSse(createPartialArgs(exchange)),
  "ai-sdk data stream": createDataStream,
  "langchain chunks": (exchange) => toJsonl(...createLangchainChunks(exchange)),
  "ollama stream": (exchange) => toJsonl(...createOllamaChunks(exchange)),
  mcp: ({ argumentText, answer }) =>
    toJsonl(
      { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "send", arguments: JSON.parse(argumentText) } },
      { jsonrpc: "2.0", id: 1, result: { content: [{ type: "text", text: JSON.stringify({ answer }) }] } },
    ),
};
