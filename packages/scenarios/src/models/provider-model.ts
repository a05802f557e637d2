import { CallpactError, type Finding, isCallpactError, type Provider, readCalls } from "@callpact/core";
import { classifyModelError, type ModelInput, type SendRequest } from "@callpact/core/internal";
import type { ModelConnector } from "@callpact/core/provider";
import { type JsonObject, suggestName } from "@callpact/utils";
import { createRunFinding } from "../running/findings.ts";
import type { ModelOptions } from "../running/run-options.ts";
import { runWithoutFetchTimeouts } from "./disable-fetch-timeouts.ts";
import { findParameterConflict, mergeParameters } from "./merge-parameters.ts";
import { DEFAULT_TIMEOUT_MS, type Model, type ModelResponse, runWithTimeout } from "./model.ts";
import type { ProviderModel } from "./model-spec.ts";

export const createModelError = (message: string, suggestion?: string): CallpactError =>
  new CallpactError(createRunFinding("model.invalid", { message, suggestion }));

export function findConnector(name: string, providers: readonly Provider[] = []): ModelConnector {
  const connectors = providers.flatMap((provider) => provider.connectors ?? []);
  const connector = connectors.find((candidate) => candidate.name === name);
  if (connector) return connector;
  const names = connectors.map((candidate) => candidate.name);
  const listing = names.length > 0 ? `The providers are: ${names.join(", ")}.` : "Pass its package in providers.";
  throw createModelError(`There is no ${JSON.stringify(name)} provider.`, suggestName(name, names) ?? listing);
}

/** The export target of the tool definitions that are sent to this model. */
export function getExportTarget(
  spec: ProviderModel,
  connector: ModelConnector,
  targets: readonly string[] = [],
): string {
  const { target, strictTarget } = connector;
  if (strictTarget === undefined) {
    if (spec.strict) throw createModelError(`The ${connector.name} provider has no strict mode.`);
    return target;
  }
  const targetsStrictOnly = targets.includes(strictTarget) && !targets.includes(target);
  const isStrict = spec.strict ?? (targetsStrictOnly && connector.capabilities(spec).strictTools);
  return isStrict ? strictTarget : target;
}

/** The host and path of `baseUrl`, without credentials or a loopback port, which can change between runs. */
function normalizeBaseUrl(baseUrl: string | undefined): string | undefined {
  if (baseUrl === undefined) return undefined;
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol))
    throw createModelError("The base URL must start with http:// or https://.");
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  return `${isLoopback ? "localhost" : url.host}${url.pathname.replace(/\/+$/, "")}`;
}

function createRequestSender(
  spec: ProviderModel,
  connector: ModelConnector,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Model["sendRequest"] {
  let connection: Promise<SendRequest> | undefined;
  let fatalFinding: Finding | undefined;
  return async (request): Promise<ModelResponse> => {
    if (fatalFinding) return { failure: fatalFinding };
    try {
      const send = await (connection ??= connector.connect(spec));
      const reply = await runWithoutFetchTimeouts(() =>
        runWithTimeout((signal) => send(request, { signal, timeoutMs }), timeoutMs),
      );
      return { reply };
    } catch (error) {
      const { kind, message } = connector.classifyError?.(error) ?? classifyModelError(error);
      if (kind === "malformed-call") return { malformed: message };
      if (kind !== "setup") return { failure: createRunFinding("model.request-failed", { message }) };
      fatalFinding ??= isCallpactError(error) ? error.finding : createRunFinding("model.refused-access", { message });
      return { failure: fatalFinding };
    }
  };
}

/** Throws `CallpactError` for `parameters` that would replace the model, prompt, tools or an explicit setting. */
function createRequestBuilder(
  spec: ProviderModel,
  connector: ModelConnector,
  input: Pick<ModelInput, "tools" | "temperature">,
): Model["buildRequest"] {
  const { model, baseUrl, maxOutputTokens, parameters, name = model } = spec;
  const buildRequest: Model["buildRequest"] = ({ system, messages }) =>
    connector.buildRequest({ ...input, model, baseUrl, system, messages, maxOutputTokens });
  if (!parameters) return buildRequest;
  if (parameters.stream)
    throw createModelError(`${name}: parameters.stream is not supported.`, "Remove it: replies are not streamed.");
  const temperature = spec.temperature === undefined ? input.temperature : undefined;
  const bareRequest = connector.buildRequest({ model, baseUrl, messages: [], tools: [], temperature });
  const defaults = Object.fromEntries(Object.entries(bareRequest).filter(([, value]) => value !== model));
  const mergeOptions = { defaults, parametersKey: connector.parametersKey };
  const buildMergedRequest: Model["buildRequest"] = (prompt) => {
    const request = buildRequest(prompt);
    const conflict = findParameterConflict(request, parameters, mergeOptions);
    if (conflict === undefined) return mergeParameters(request, parameters, mergeOptions);
    throw createModelError(
      `${name}: ${conflict} would replace a value from the model's settings, the tools or the scenario.`,
      "Remove it from parameters.",
    );
  };
  // Reports a conflict that every scenario would have before any request is sent.
  buildMergedRequest({ messages: [{ role: "user", content: "" }] });
  return buildMergedRequest;
}

export function createProviderModel(spec: ProviderModel, tools: readonly JsonObject[], options: ModelOptions): Model {
  const { model, baseUrl, maxOutputTokens, parameters, name = model } = spec;
  const connector = findConnector(spec.provider, options.providers);
  const server = normalizeBaseUrl(baseUrl);
  const temperature = spec.temperature ?? (connector.capabilities(spec).temperature ? 0 : undefined);
  const aliasDetails = {
    message: `${model} may point at another model later.`,
    suggestion: "Name a dated snapshot.",
  };
  return {
    name,
    provider: connector.name,
    id: model,
    tools,
    settings: { server, temperature, maxOutputTokens, parameters },
    warnings: connector.isFloatingAlias(spec) ? [createRunFinding("model.floating-alias", aliasDetails)] : [],
    buildRequest: createRequestBuilder(spec, connector, { tools, temperature }),
    continueRequest: (request, reply, results) => connector.continueRequest(request, reply, results),
    readReply(reply) {
      const result = readCalls(reply, { providers: options.providers, exact: true });
      const { calls, ends, findings } = result;
      const metadata = connector.describeReply(reply);
      const errors = findings.filter(({ severity }) => severity === "error");
      const isEmpty = errors.length + calls.length + ends.length === 0 && !metadata.text;
      const message = "The reply has no text, no call and no stop reason.";
      if (isEmpty) errors.push(createRunFinding("run.unreadable-reply", { message }));
      return { ...metadata, ...result, findings: errors };
    },
    sendRequest: createRequestSender(spec, connector, options.timeoutMs),
  };
}
