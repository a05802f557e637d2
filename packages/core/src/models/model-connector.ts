import type { JsonObject } from "@callpact/utils";
import type { ToolResult } from "../responding/tool-result.ts";
import type { ModelFailure } from "./model-failure.ts";

/**
 * Calls one vendor's models. Only `connect` may load an SDK, read the environment or use the network. The
 * rest is pure and deterministic, so a request can be hashed and a recorded reply replayed without a key.
 *
 * A run is: `buildRequest`, `send`, core's `readCalls` and `describeReply`, then `continueRequest` and `send`
 * again for each further turn. The runner owns time-outs and concurrency; the SDK owns auth and retries.
 */
export interface ModelConnector {
  /** The value of `--provider`. */
  readonly name: string;
  /** The export target whose definitions `buildRequest` is given. */
  readonly target: string;
  /** Used instead when strict tools are asked for and the model can take them. */
  readonly strictTarget?: string;
  /** For a connector with no `strictTarget`: the definition of a tool that itself asks for strict mode. */
  markStrict?(definition: JsonObject): JsonObject;
  /** The request key into which `send` moves the user's top-level `parameters`, if it moves them. */
  readonly parametersKey?: string;
  /** Called once per model. Report only known support: an unknown model, or another server, takes no temperature. */
  capabilities(model: ModelName): ModelCapabilities;
  /** Whether the vendor may point this name at another model later. */
  isFloatingAlias(model: ModelName): boolean;
  /** The whole first request as plain JSON, model included, with no credential. Tool choice stays on auto. */
  buildRequest(input: ModelInput): JsonObject;
  /**
   * The next request: `request`, the model's turn exactly as it came (thinking blocks and signatures too),
   * then the results, which are in call order. It changes none of its arguments.
   */
  continueRequest(request: JsonObject, reply: unknown, results: readonly ToolResult[]): JsonObject;
  /** A reply's text, usage and model. Any field may be missing or of the wrong type. */
  describeReply(reply: unknown): ReplyMetadata;
  /** Called once per model, before its first live request. Throws `CallpactError` for a missing SDK or key. */
  connect(connection: ModelConnection): Promise<SendRequest>;
  /** Classifies an error that `send` threw. Return nothing to leave it to `classifyModelError`. */
  classifyError?(error: unknown): ModelFailure | undefined;
}

export interface ModelName {
  /** As the vendor's API takes it. */
  model: string;
  /** Set when the server is not the vendor's own, or is a proxy for it. */
  baseUrl?: string;
}

export interface ModelConnection extends ModelName {
  /** The user's ready SDK client (for `ai-sdk`, the language model). No SDK is loaded and no key is needed. */
  client?: unknown;
}

export interface ModelCapabilities {
  strictTools: boolean;
  temperature: boolean;
}

export interface ModelMessage {
  role: "user" | "assistant";
  content: string;
}

export interface ModelInput extends ModelName {
  system?: string;
  messages: readonly ModelMessage[];
  /** What `export` gives for the target. Send them unchanged. Never empty. */
  tools: readonly JsonObject[];
  /** Absent unless the model takes one or the user set it. */
  temperature?: number;
  /** Absent unless the user set it. A connector whose API requires one supplies a default. */
  maxOutputTokens?: number;
}

/**
 * Sends a request, not streamed, and resolves to the reply as plain JSON. The reply is recorded, so leave out
 * HTTP headers and SDK metadata. `readCalls` reads its calls and its stop reason, with the provider's formats.
 * The request may also hold the user's own `parameters` at its top level: pass those through.
 */
export type SendRequest = (request: JsonObject, options: SendOptions) => Promise<unknown>;

export interface SendOptions {
  signal: AbortSignal;
  /** When `signal` will abort, in milliseconds from the call. */
  timeoutMs?: number;
}

export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
}

export interface ReplyMetadata {
  /** What the model said to the user, without its thinking. */
  text?: string;
  usage?: TokenUsage;
  /** The model id that the server says answered. */
  servedModel?: string;
}
