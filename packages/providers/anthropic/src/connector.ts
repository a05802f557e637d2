import type Anthropic from "@anthropic-ai/sdk";
import {
  createMissingKeyError,
  createReplyMetadata,
  getErrorStatus,
  getObjectsAtPath,
  getSdkTimeout,
  loadSdk,
  type ModelConnection,
  type ModelConnector,
  readEnvironmentVariable,
  requireClient,
  toPlainJson,
} from "@callpact/core/provider";
import { getErrorMessage, getOwnProperty, getValueAtPath } from "@callpact/utils";
import { responder } from "./responder.ts";

/** The API requires `max_tokens`. This default is large enough for thinking tokens. */
const DEFAULT_MAX_TOKENS = 8192;

async function createClient({ client, baseUrl }: ModelConnection): Promise<Anthropic> {
  if (client !== undefined) return requireClient(client, ["messages", "create"], "new Anthropic()");
  const sdk = await loadSdk<{ default: typeof Anthropic }>(
    "@anthropic-ai/sdk",
    (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
  );
  const isKeyMissing = baseUrl !== undefined && !readEnvironmentVariable("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN");
  // The SDK adds the version itself.
  const baseURL = baseUrl?.replace(/\/v1\/?$/, "");
  // For its own host the SDK also finds a profile or a workload identity, on the first request.
  return new sdk.default({ baseURL, ...(isKeyMissing && { apiKey: "none" }) });
}

export const messagesConnector: ModelConnector = {
  name: "anthropic",
  target: "anthropic",
  strictTarget: "anthropic-strict",

  capabilities: ({ model }) => ({
    strictTools: !/claude-(?:[23]|instant|(?:opus|sonnet)-4-(?:0|\d{8}))/.test(model),
    // The API version that the SDK sends refuses a temperature on every model.
    temperature: false,
  }),

  // From 4.6 on, a name without a date is itself the snapshot.
  isFloatingAlias: ({ model }) => /-latest$|^claude-[a-z]+-4-[0-5]$/.test(model),

  buildRequest: ({ model, system, messages, tools, temperature, maxOutputTokens = DEFAULT_MAX_TOKENS }) =>
    toPlainJson({ model, max_tokens: maxOutputTokens, system, messages, tools, temperature }),

  continueRequest: (request, reply, results) => ({
    ...request,
    messages: [
      ...getObjectsAtPath(request, "messages"),
      { role: "assistant", content: getObjectsAtPath(reply, "content") },
      ...responder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: getObjectsAtPath(reply, "content").map(({ text }) => text),
      inputTokens: ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"].map((key) =>
        getValueAtPath(reply, ["usage", key]),
      ),
      outputTokens: [getValueAtPath(reply, ["usage", "output_tokens"])],
      servedModel: getOwnProperty(reply, "model"),
    }),

  async connect(connection) {
    const client = await createClient(connection);
    // Without an explicit timeout, the SDK also refuses a large token limit.
    return (request, { signal }) =>
      client.messages.create(request as never, { signal, timeout: getSdkTimeout(client) });
  },

  classifyError(error) {
    const message = getErrorMessage(error);
    if (getErrorStatus(error) === undefined && message.includes("Could not resolve authentication method")) {
      return { kind: "setup", message: createMissingKeyError("ANTHROPIC_API_KEY").message };
    }
    return message.includes("credit balance is too low") ? { kind: "setup", message } : undefined;
  },
};
