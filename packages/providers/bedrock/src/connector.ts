import type * as Sdk from "@aws-sdk/client-bedrock-runtime";
import {
  createReplyMetadata,
  getObjectsAtPath,
  loadSdk,
  type ModelConnector,
  readEnvironmentVariable,
  requireClient,
  toPlainJson,
} from "@callpact/core/provider";
import { getErrorMessage, getOwnProperty, getValueAtPath, type JsonObject } from "@callpact/utils";
import { encodeBytes } from "./encode-bytes.ts";
import { fetchHandler } from "./fetch-handler.ts";
import { responder } from "./responder.ts";

const CONTENT_PATH = ["output", "message", "content"] as const;

/** Redacted reasoning is recorded as Base64, and the SDK expects it back as bytes. */
function toCommandInput(request: JsonObject): Sdk.ConverseCommandInput {
  const input = toPlainJson(request);
  for (const block of getObjectsAtPath(input, "messages").flatMap((message) => getObjectsAtPath(message, "content"))) {
    const redacted = getValueAtPath(block, ["reasoningContent", "redactedContent"]);
    if (typeof redacted === "string") block.reasoningContent = { redactedContent: Uint8Array.fromBase64(redacted) };
  }
  return input as unknown as Sdk.ConverseCommandInput;
}

export const converseConnector: ModelConnector = {
  name: "bedrock",
  target: "bedrock",

  capabilities: ({ model, baseUrl }) => ({
    strictTools: false,
    temperature:
      baseUrl === undefined &&
      /(?:^|\.)(?:amazon\.nova-(?:micro|lite|pro|premier)|meta\.llama|mistral\.|cohere\.command)/.test(model),
  }),

  // A model id names one version, but a router chooses among models.
  isFloatingAlias: ({ model }) => model.includes("prompt-router/"),

  buildRequest: ({ model, system, messages, tools, temperature, maxOutputTokens }) =>
    toPlainJson({
      modelId: model,
      system: system ? [{ text: system }] : undefined,
      messages: messages.map(({ role, content }) => ({ role, content: [{ text: content }] })),
      toolConfig: { tools },
      inferenceConfig: { temperature, maxTokens: maxOutputTokens },
    }),

  continueRequest: (request, reply, results) => ({
    ...request,
    messages: [
      ...getObjectsAtPath(request, "messages"),
      { role: "assistant", content: getObjectsAtPath(reply, ...CONTENT_PATH) },
      ...responder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: getObjectsAtPath(reply, ...CONTENT_PATH).map(({ text }) => text),
      inputTokens: ["inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens"].map((key) =>
        getValueAtPath(reply, ["usage", key]),
      ),
      outputTokens: [getValueAtPath(reply, ["usage", "outputTokens"])],
      servedModel: getValueAtPath(reply, ["trace", "promptRouter", "invokedModelId"]),
    }),

  async connect({ client, baseUrl }) {
    const sdk = await loadSdk<typeof Sdk>(
      "@aws-sdk/client-bedrock-runtime",
      (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
    );
    const endpoint = baseUrl ?? readEnvironmentVariable("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL");
    const bedrock =
      client === undefined
        ? new sdk.BedrockRuntimeClient(endpoint ? { endpoint, requestHandler: fetchHandler } : {})
        : requireClient<Sdk.BedrockRuntimeClient>(client, ["send"], "new BedrockRuntimeClient()");
    return async (request, { signal }) => {
      const command = new sdk.ConverseCommand(toCommandInput(request));
      const { $metadata: _http, ...reply } = await bedrock.send(command, { abortSignal: signal });
      return encodeBytes(reply);
    };
  },

  classifyError(error) {
    const message = getErrorMessage(error);
    if (getOwnProperty(error, "name") === "CredentialsProviderError") {
      const suggestion = "Set AWS_BEARER_TOKEN_BEDROCK, AWS_PROFILE or an access key.";
      return { kind: "setup", message: `No AWS credentials were found. ${suggestion}` };
    }
    if (message.includes("Region is missing")) return { kind: "setup", message: "AWS_REGION is not set." };
    if (message.includes("invalid sequence as part of ToolUse")) return { kind: "malformed-call", message };
    const isPermanent = /model identifier is invalid|on-demand throughput isn.t supported/.test(message);
    return isPermanent ? { kind: "setup", message } : undefined;
  },
};
