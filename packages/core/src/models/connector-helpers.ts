import {
  CallpactError,
  getErrorMessage,
  getOwnProperty,
  getValueAtPath,
  isArray,
  isObject,
  type JsonObject,
  type Path,
} from "@callpact/utils";
import { createModelFinding } from "./findings.ts";
import type { ReplyMetadata } from "./model-connector.ts";

/**
 * Loads an optional peer. `load` is the caller's own `import`, so that the name resolves from its package.
 * It takes the name as a variable, so that a bundler neither follows it nor fails on it.
 */
export async function loadSdk<Sdk>(name: string, load: (name: string) => Promise<unknown>): Promise<Sdk> {
  try {
    return (await load(name)) as Sdk;
  } catch (cause) {
    const [reason = ""] = getErrorMessage(cause).split("\n");
    const isMissing = reason.includes(`'${name}'`) || reason.includes(`"${name}"`);
    const message = `The ${name} package ${isMissing ? "is not installed." : `could not be loaded: ${reason}`}`;
    const suggestion = `Run: npm install --save-dev ${name}`;
    throw new CallpactError(createModelFinding("model.sdk-missing", { message, suggestion }), { cause });
  }
}

/** The first of these variables that is set. CI gives a secret that does not exist as an empty string. */
export function readEnvironmentVariable(...names: string[]): string | undefined {
  return names.map((name) => process.env[name]?.trim()).find(Boolean);
}

export function createMissingKeyError(variable: string): CallpactError {
  const suggestion = "Set it, or give the model a ready client in the config.";
  return new CallpactError(createModelFinding("model.key-missing", { message: `${variable} is not set.`, suggestion }));
}

/** The user's client, once it is known to have the method at `path`. */
export function requireClient<Client>(client: unknown, path: readonly string[], expected: string): Client {
  const method = path.reduce((parent, key) => (parent as JsonObject | undefined)?.[key], client);
  if (typeof method === "function") return client as Client;
  const message = `The model's client has no ${path.join(".")} method.`;
  throw new CallpactError(createModelFinding("model.client-invalid", { message, suggestion: `Pass ${expected}.` }));
}

/** The default `timeout` of OpenAI's and Anthropic's clients, after which they send the request again. */
const SDK_DEFAULT_TIMEOUT_MS = 600_000;
/** The largest delay that `setTimeout` accepts. */
export const MAX_TIMEOUT_MS: number = 2 ** 31 - 1;

/** The `timeout` for one SDK request: the user's own if `client` has one, else none before the run's. */
export function getSdkTimeout(client: unknown): number {
  const timeout = getOwnProperty(client, "timeout");
  return typeof timeout === "number" && timeout !== SDK_DEFAULT_TIMEOUT_MS ? timeout : MAX_TIMEOUT_MS;
}

/** The objects in the list at `path`, ignoring values of other types. */
export function getObjectsAtPath(root: unknown, ...path: Path): JsonObject[] {
  const list = getValueAtPath(root, path);
  return isArray(list) ? list.filter(isObject) : [];
}

/** Builds metadata from fields that may be missing or of the wrong type. Each list is summed. */
export function createReplyMetadata(fields: {
  text: readonly unknown[];
  inputTokens: readonly unknown[];
  outputTokens: readonly unknown[];
  servedModel?: unknown;
}): ReplyMetadata {
  const text = fields.text.filter((fragment) => typeof fragment === "string").join("");
  const input = fields.inputTokens.filter((count) => typeof count === "number");
  const output = fields.outputTokens.filter((count) => typeof count === "number");
  const sumCounts = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const { servedModel } = fields;
  return {
    ...(text !== "" && { text }),
    ...(input.length + output.length > 0 && {
      usage: { inputTokens: sumCounts(input), outputTokens: sumCounts(output) },
    }),
    ...(typeof servedModel === "string" && servedModel !== "" && { servedModel }),
  };
}

/** A JSON round trip of `value`: no `undefined`, class instance or shared reference. */
export function toPlainJson(value: object): JsonObject {
  return JSON.parse(JSON.stringify(value)) as JsonObject;
}
