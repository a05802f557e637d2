import { createReplyMetadata, getObjectsAtPath, type ModelConnector, toPlainJson } from "@callpact/core/provider";
import { getOwnProperty, getValueAtPath } from "@callpact/utils";
import { generateWithRetries, resolveLanguageModel } from "./language-model.ts";
import { encodeFileBytes, restoreFileUrls, toPromptParts } from "./prompt-parts.ts";
import { responder } from "./responder.ts";

/** A count is a number in version 2 of the specification, and has a `total` after that. */
function getTokenCounts(reply: unknown, key: string): unknown[] {
  return [getValueAtPath(reply, ["usage", key]), getValueAtPath(reply, ["usage", key, "total"])];
}

export const languageModelConnector: ModelConnector = {
  name: "ai-sdk",
  // The model's package rewrites the schema for its vendor.
  target: "mcp",
  markStrict: (definition) => ({ ...definition, strict: true }),

  capabilities: () => ({ strictTools: false, temperature: false }),
  isFloatingAlias: ({ model }) => /[-:]latest$/.test(model),

  buildRequest: ({ model, system, messages, tools, temperature, maxOutputTokens }) =>
    toPlainJson({
      model,
      prompt: [
        ...(system === undefined ? [] : [{ role: "system", content: system }]),
        ...messages.map(({ role, content }) => ({ role, content: [{ type: "text", text: content }] })),
      ],
      tools: tools.map(({ name, description, inputSchema, strict }) => ({
        type: "function",
        name,
        description,
        inputSchema,
        strict,
      })),
      temperature,
      maxOutputTokens,
    }),

  continueRequest: (request, reply, results) => ({
    ...request,
    prompt: [
      ...getObjectsAtPath(request, "prompt"),
      { role: "assistant", content: toPromptParts(getObjectsAtPath(reply, "content")) },
      ...responder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: getObjectsAtPath(reply, "content").map(({ type, text }) => type === "text" && text),
      inputTokens: getTokenCounts(reply, "inputTokens"),
      outputTokens: getTokenCounts(reply, "outputTokens"),
      servedModel: getValueAtPath(reply, ["response", "modelId"]),
    }),

  async connect(connection) {
    const model = await resolveLanguageModel(connection);
    return async (request, sendOptions) => {
      const { model: _name, ...options } = toPlainJson(request);
      restoreFileUrls(options);
      const reply = await generateWithRetries(model, options, sendOptions);
      const { content, finishReason, usage, warnings = [] } = reply;
      // The other fields repeat the request and contain the HTTP headers.
      const response = { modelId: getOwnProperty(reply.response, "modelId") };
      return toPlainJson({ content: encodeFileBytes(content), finishReason, usage, warnings, response });
    };
  },

  classifyError(error) {
    const isKeyMissing = error instanceof Error && error.name === "AI_LoadAPIKeyError";
    return isKeyMissing ? { kind: "setup", message: error.message } : undefined;
  },
};
