import {
  createMissingKeyError,
  createReplyMetadata,
  getObjectsAtPath,
  getSdkTimeout,
  loadSdk,
  type ModelConnection,
  type ModelConnector,
  type ModelFailure,
  readEnvironmentVariable,
  requireClient,
  toPlainJson,
} from "@callpact/core/provider";
import { getErrorMessage, getOwnProperty, getValueAtPath } from "@callpact/utils";
import type OpenAI from "openai";
import { getCapabilities, getTokenLimitKey, isFloatingAlias, needsReasoningOff } from "./models.ts";
import { chatResponder, responsesResponder } from "./responders.ts";

async function createClient({ client, baseUrl }: ModelConnection, methodPath: string[]): Promise<OpenAI> {
  if (client !== undefined) return requireClient(client, methodPath, "new OpenAI() or new AzureOpenAI()");
  const sdk = await loadSdk<{ default: typeof OpenAI }>(
    "openai",
    (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
  );
  const baseURL = baseUrl ?? readEnvironmentVariable("OPENAI_BASE_URL");
  const apiKey = readEnvironmentVariable("OPENAI_API_KEY");
  if (apiKey === undefined && baseURL === undefined) throw createMissingKeyError("OPENAI_API_KEY");
  // The SDK requires a key even when the server needs none.
  return new sdk.default({ baseURL, apiKey: apiKey ?? "none" });
}

function classifyError(error: unknown): ModelFailure | undefined {
  const code = getOwnProperty(error, "code");
  // Groq answers with an error when the model writes a call that it cannot parse.
  if (code === "tool_use_failed") return { kind: "malformed-call", message: getErrorMessage(error) };
  const isPermanent = code === "insufficient_quota" || code === "model_not_found";
  return isPermanent ? { kind: "setup", message: getErrorMessage(error) } : undefined;
}

export const responsesConnector: ModelConnector = {
  name: "openai",
  target: "openai",
  strictTarget: "openai-strict",
  capabilities: getCapabilities,
  isFloatingAlias,
  classifyError,

  buildRequest: ({ model, system, messages, tools, temperature, maxOutputTokens }) =>
    toPlainJson({
      model,
      instructions: system,
      input: messages,
      tools,
      temperature,
      max_output_tokens: maxOutputTokens,
    }),

  continueRequest: (request, reply, results) => ({
    ...request,
    input: [
      ...getObjectsAtPath(request, "input"),
      ...getObjectsAtPath(reply, "output"),
      ...responsesResponder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: getObjectsAtPath(reply, "output")
        .filter(({ type }) => type === "message")
        .flatMap((message) => getObjectsAtPath(message, "content").map(({ text, refusal }) => text ?? refusal)),
      inputTokens: [getValueAtPath(reply, ["usage", "input_tokens"])],
      outputTokens: [getValueAtPath(reply, ["usage", "output_tokens"])],
      servedModel: getOwnProperty(reply, "model"),
    }),

  async connect(connection) {
    const client = await createClient(connection, ["responses", "create"]);
    return (request, { signal }) => client.responses.create(request, { signal, timeout: getSdkTimeout(client) });
  },
};

const MESSAGE_PATH = ["choices", 0, "message"] as const;

export const chatConnector: ModelConnector = {
  name: "openai-chat",
  target: "openai-chat",
  strictTarget: "openai-chat-strict",
  capabilities: getCapabilities,
  isFloatingAlias,
  classifyError,

  buildRequest(input) {
    const { model, system, messages, tools, temperature, maxOutputTokens } = input;
    return toPlainJson({
      model,
      messages: system === undefined ? messages : [{ role: "system", content: system }, ...messages],
      tools,
      temperature,
      [getTokenLimitKey(input)]: maxOutputTokens,
      reasoning_effort: needsReasoningOff(input) ? "none" : undefined,
    });
  },

  continueRequest: (request, reply, results) => ({
    ...request,
    messages: [
      ...getObjectsAtPath(request, "messages"),
      getValueAtPath(reply, MESSAGE_PATH),
      ...chatResponder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: [
        getValueAtPath(reply, [...MESSAGE_PATH, "content"]),
        ...getObjectsAtPath(reply, ...MESSAGE_PATH, "content").map(({ text }) => text),
        getValueAtPath(reply, [...MESSAGE_PATH, "refusal"]),
      ],
      inputTokens: [getValueAtPath(reply, ["usage", "prompt_tokens"])],
      outputTokens: [getValueAtPath(reply, ["usage", "completion_tokens"])],
      servedModel: getOwnProperty(reply, "model"),
    }),

  async connect(connection) {
    const client = await createClient(connection, ["chat", "completions", "create"]);
    return (request, { signal }) =>
      client.chat.completions.create(request as never, { signal, timeout: getSdkTimeout(client) });
  },
};
