import { CallpactError } from "@callpact/core";
import {
  createMissingKeyError,
  createModelFinding,
  loadSdk,
  type ModelConnection,
  parseRetryAfter,
  readEnvironmentVariable,
  requireClient,
  retryRequest,
  type SendOptions,
} from "@callpact/core/provider";
import { getOwnProperty, type JsonObject } from "@callpact/utils";

/** The part of the language model specification that versions 2 and later share. */
export interface LanguageModel {
  specificationVersion: string;
  doGenerate(options: object): PromiseLike<JsonObject>;
}

type AiSdk = { createGateway(settings: { baseURL?: string }): (id: string) => LanguageModel };

/** Returns `client` or, as the AI SDK does, the gateway's model named `model`. */
export async function resolveLanguageModel(connection: ModelConnection): Promise<LanguageModel> {
  const { client, model, baseUrl } = connection;
  if (client !== undefined) {
    const userModel = requireClient<LanguageModel>(client, ["doGenerate"], 'a model such as openai("gpt-5")');
    if (userModel.specificationVersion !== "v1") return userModel;
    const details = { message: "The model is from AI SDK 4.", suggestion: "Use AI SDK 5 or later." };
    throw new CallpactError(createModelFinding("model.client-invalid", details));
  }
  const sdk = await loadSdk<AiSdk>("ai", (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name));
  if (!readEnvironmentVariable("AI_GATEWAY_API_KEY", "VERCEL_OIDC_TOKEN"))
    throw createMissingKeyError("AI_GATEWAY_API_KEY");
  return sdk.createGateway({ baseURL: baseUrl })(model);
}

/** A gateway's error keeps the response headers on its cause. */
function planRetry(error: unknown): { delayMs: number | undefined } | undefined {
  if (getOwnProperty(error, "isRetryable") !== true) return undefined;
  const headers =
    getOwnProperty(error, "responseHeaders") ?? getOwnProperty(getOwnProperty(error, "cause"), "responseHeaders");
  return { delayMs: parseRetryAfter(new Headers(headers as Record<string, string> | undefined)) };
}

/**
 * Calls `model` directly, because `generateText` would parse the arguments and answer an invalid call itself. The
 * retries that `generateText` performs for retryable errors are therefore done here.
 */
export function generateWithRetries(
  model: LanguageModel,
  callOptions: object,
  options: SendOptions,
): Promise<JsonObject> {
  const send = (): PromiseLike<JsonObject> => model.doGenerate({ ...callOptions, abortSignal: options.signal });
  return retryRequest(send, planRetry, options);
}
