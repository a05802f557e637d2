import {
  createReplyMetadata,
  getObjectsAtPath,
  loadSdk,
  type ModelConnector,
  readEnvironmentVariable,
  requireClient,
  toPlainJson,
} from "@callpact/core/provider";
import { getErrorMessage, getOwnProperty, getValueAtPath } from "@callpact/utils";
import type { Ollama } from "ollama";
import { responder } from "./responder.ts";

/** Sends a copy, because the SDK mutates the request. */
const sendChat = (client: Ollama, request: object): Promise<unknown> => client.chat(toPlainJson(request) as never);

export const chatConnector: ModelConnector = {
  name: "ollama",
  target: "ollama",

  // The server does the sampling, whatever the model.
  capabilities: () => ({ strictTools: false, temperature: true }),

  isFloatingAlias: ({ model }) => !model.includes(":") || model.endsWith(":latest"),

  buildRequest: ({ model, system, messages, tools, temperature, maxOutputTokens }) =>
    toPlainJson({
      model,
      messages: system === undefined ? messages : [{ role: "system", content: system }, ...messages],
      tools,
      options: { temperature, num_predict: maxOutputTokens },
      stream: false,
    }),

  continueRequest: (request, reply, results) => ({
    ...request,
    messages: [
      ...getObjectsAtPath(request, "messages"),
      getOwnProperty(reply, "message"),
      ...responder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: [getValueAtPath(reply, ["message", "content"])],
      inputTokens: [getOwnProperty(reply, "prompt_eval_count")],
      outputTokens: [getOwnProperty(reply, "eval_count")],
      servedModel: getOwnProperty(reply, "model"),
    }),

  async connect({ client, baseUrl }) {
    if (client !== undefined) {
      const userClient = requireClient<Ollama>(client, ["chat"], "new Ollama()");
      return (request) => sendChat(userClient, request);
    }
    const sdk = await loadSdk<{ Ollama: typeof Ollama }>(
      "ollama",
      (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
    );
    const host = baseUrl ?? readEnvironmentVariable("OLLAMA_HOST");
    // Unless it streams, the SDK takes a signal only through `fetch`.
    return (request, { signal }) =>
      sendChat(new sdk.Ollama({ host, fetch: (url, init) => fetch(url, { ...init, signal }) }), request);
  },

  classifyError(error) {
    const message = getErrorMessage(error);
    if (message.includes("error parsing tool call")) return { kind: "malformed-call", message };
    return message.includes("does not support tools") ? { kind: "setup", message } : undefined;
  },
};
