import {
  createMissingKeyError,
  createReplyMetadata,
  getErrorStatus,
  getObjectsAtPath,
  loadSdk,
  type ModelConnection,
  type ModelConnector,
  parseRetryAfter,
  readEnvironmentVariable,
  requireClient,
  retryRequest,
  type SendOptions,
  toPlainJson,
} from "@callpact/core/provider";
import { getErrorMessage, getOwnProperty, getValueAtPath, type JsonObject } from "@callpact/utils";
import type { GenerateContentParameters, GoogleGenAI } from "@google/genai";
import { responder } from "./responder.ts";

async function createClient({ client, baseUrl }: ModelConnection): Promise<GoogleGenAI> {
  if (client !== undefined) return requireClient(client, ["models", "generateContent"], "new GoogleGenAI()");
  const sdk = await loadSdk<{ GoogleGenAI: typeof GoogleGenAI }>(
    "@google/genai",
    (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
  );
  const usesVertex = /^true$/i.test(
    readEnvironmentVariable("GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_GENAI_USE_VERTEXAI") ?? "",
  );
  const isKeyMissing = !usesVertex && !readEnvironmentVariable("GOOGLE_API_KEY", "GEMINI_API_KEY");
  if (isKeyMissing && !(baseUrl ?? readEnvironmentVariable("GOOGLE_GEMINI_BASE_URL")))
    throw createMissingKeyError("GEMINI_API_KEY");
  // The SDK adds the API's version to the URL.
  const [, root = baseUrl, apiVersion] = /^(.*)\/(v1(?:alpha|beta1?)?)\/?$/.exec(baseUrl ?? "") ?? [];
  const httpOptions = toPlainJson({ baseUrl: root, apiVersion });
  return new sdk.GoogleGenAI({ httpOptions, ...(isKeyMissing && { apiKey: "none" }) });
}

const RETRIED_STATUSES = new Set<unknown>([408, 429, 500, 502, 503, 504, 529]);

/** The Gemini API also states the delay in the error's body, as a `google.rpc.RetryInfo`. */
function parseRetryInfo(error: unknown): number | undefined {
  const seconds = /"retryDelay":"(\d+(?:\.\d+)?)s"/.exec(getErrorMessage(error))?.[1];
  return seconds === undefined ? undefined : Number(seconds) * 1000;
}

/** The SDK's own retries ignore `Retry-After`, and its errors hold no headers, so `fetch` collects them. */
function sendWithRetries<Reply>(
  send: (httpOptions: JsonObject) => Promise<Reply>,
  options: SendOptions,
): Promise<Reply> {
  let headers: Headers | undefined;
  const collectHeaders: typeof fetch = async (url, init) => {
    const response = await fetch(url, init);
    ({ headers } = response);
    return response;
  };
  return retryRequest(
    () => send({ fetch: collectHeaders }),
    (error) =>
      RETRIED_STATUSES.has(getErrorStatus(error))
        ? { delayMs: parseRetryAfter(headers) ?? parseRetryInfo(error) }
        : undefined,
    options,
  );
}

const CONTENT_PATH = ["candidates", 0, "content"] as const;

export const generateContentConnector: ModelConnector = {
  name: "gemini",
  target: "gemini",
  parametersKey: "config",

  capabilities: ({ model, baseUrl }) => ({
    strictTools: false,
    // Google advises against lowering it from Gemini 3 on.
    temperature: baseUrl === undefined && /^(?:models\/)?gemini-[12]\./.test(model),
  }),

  isFloatingAlias: ({ model }) => /-(?:latest|preview|exp)$|gemini-(?:1\.\d|2\.0)-[a-z-]+$/.test(model),

  buildRequest: ({ model, system, messages, tools, temperature, maxOutputTokens }) =>
    toPlainJson({
      model,
      contents: messages.map(({ role, content }) => ({
        role: role === "assistant" ? "model" : "user",
        parts: [{ text: content }],
      })),
      config: {
        systemInstruction: system,
        tools: [{ functionDeclarations: tools }],
        temperature,
        maxOutputTokens,
      },
    }),

  continueRequest: (request, reply, results) => ({
    ...request,
    contents: [
      ...getObjectsAtPath(request, "contents"),
      { role: "model", parts: getObjectsAtPath(reply, ...CONTENT_PATH, "parts") },
      ...responder.resultMessages(results),
    ],
  }),

  describeReply: (reply) =>
    createReplyMetadata({
      text: getObjectsAtPath(reply, ...CONTENT_PATH, "parts").map(({ text, thought }) => !thought && text),
      inputTokens: [getValueAtPath(reply, ["usageMetadata", "promptTokenCount"])],
      outputTokens: ["candidatesTokenCount", "thoughtsTokenCount"].map((key) =>
        getValueAtPath(reply, ["usageMetadata", key]),
      ),
      servedModel: getOwnProperty(reply, "modelVersion"),
    }),

  async connect(connection) {
    const client = await createClient(connection);
    return async (request, options) => {
      const send = (httpOptions?: JsonObject): Promise<object> => {
        // The SDK mutates its argument, and reads settings only from `config`.
        const { model, contents, config, ...parameters } = toPlainJson(request);
        const settings: JsonObject = { ...(config as object), ...parameters, abortSignal: options.signal };
        if (httpOptions) settings.httpOptions = { ...(settings.httpOptions as object), ...httpOptions };
        const body = { model, contents, config: settings };
        return client.models.generateContent(body as GenerateContentParameters);
      };
      // A user-supplied client keeps its `fetch` and `retryOptions`.
      const reply = await (connection.client === undefined ? sendWithRetries(send, options) : send());
      const { sdkHttpResponse: _headers, ...plain } = toPlainJson(reply);
      return plain;
    };
  },

  classifyError(error) {
    const message = getErrorMessage(error);
    // Gemini returns HTTP 400 for an invalid key.
    const isAuthenticationError = /API_KEY_INVALID|Could not load the default credentials/.test(message);
    return isAuthenticationError ? { kind: "setup", message } : undefined;
  },
};
