import { CallpactError, exportTools, type NormalizedCall, type Provider, type ToolCall } from "@callpact/core";
import {
  buildCall,
  ContractRegistry,
  createContractFinding,
  type HostedCall,
  type HostedCallOptions,
  toNormalizedCall,
} from "@callpact/core/internal";
import type { ToolHost, ToolResult } from "@callpact/core/provider";
import { createRedactor } from "@callpact/redact";
import { combineSignals, raceWithSignal } from "./abort.ts";
import { buildParsedCall } from "./build-parsed-call.ts";
import { copyArguments } from "./copy-arguments.ts";
import { createHandlerError } from "./create-call-errors.ts";
import { GUARDED_HANDLER_KEY, type Tool, type ToolCallOptions } from "./create-tool.ts";
import { isToolError, ToolCancelledError, type ToolError, ToolNotFoundError } from "./errors.ts";
import type { GuardOptions } from "./guard-handler.ts";
import { readReply } from "./read-reply.ts";
import { createMessageRedactor, logHookError } from "./redact-message.ts";
import { toModelContent } from "./tool-output.ts";

export interface ToolErrorContext {
  callId: string | undefined;
  /** Makes `respond` start no further call, abort the running ones and reject with `ToolCancelledError`. */
  cancel: (reason?: unknown) => void;
}

export interface ToolSetOptions extends GuardOptions {
  providers?: readonly Provider[];
  /** Called for every failed call. Throwing has the same effect as `cancel`. */
  onToolError?(error: ToolError, context: ToolErrorContext): unknown;
  /** Gets each call, valid or not, redacted and in the shape that `callpact validate` reads. */
  onCall?(capture: NormalizedCall): unknown;
}

export interface RespondOptions extends ToolSetOptions {
  /** The reply's format, for a partial reply whose format cannot be detected. */
  format?: string;
  /** The maximum number of concurrent calls. The default is 1, so side effects happen in call order. */
  concurrency?: number;
}

type AnsweredCall = ToolResult & { error?: Error };
type CancelCallback = ToolErrorContext["cancel"];

const createErrorResult = (call: ToolCall, text: string): ToolResult => ({
  call,
  content: [{ type: "text", text }],
  isError: true,
});

const isAbortReason = (thrown: unknown, { signal }: ToolSetOptions): boolean =>
  signal?.aborted === true && thrown === signal.reason;

const ignoreCancel: CancelCallback = () => {};

/** A collection of tools by name, which dispatches a model's calls to their guarded handlers. */
export class ToolSet<Member extends Tool = Tool> implements ToolHost<Member> {
  readonly tools: readonly Member[];
  readonly #registry: ContractRegistry;
  readonly #options: ToolSetOptions;

  constructor(tools: readonly Member[] | Readonly<Record<string, Member>>, options: ToolSetOptions = {}) {
    this.#registry = new ContractRegistry(tools);
    this.#options = options;
    this.tools = this.#registry.contracts as readonly Member[];
    // Validates the redaction paths now, instead of on the first call that needs redaction.
    if (options.redaction) createRedactor(options);
    const [duplicate] = this.#registry.findings;
    if (duplicate) throw new CallpactError(duplicate);
    const unbound = this.tools.find((tool) => !tool[GUARDED_HANDLER_KEY]);
    if (unbound) {
      const message = `${unbound.name} is a contract with no handler.`;
      const suggestion = "Bind one with createTool(contract, handler).";
      throw new CallpactError(createContractFinding("contract.invalid", { message, suggestion }));
    }
    for (const tool of this.tools) tool[GUARDED_HANDLER_KEY].verify(tool);
  }

  get(name: string): Member | undefined {
    return this.#registry.get(name) as Member | undefined;
  }

  /** The definitions that `callpact export` gives for a target, ready to send. */
  definitions<Definition = object>(target?: string): Definition[] {
    return exportTools(this.tools, { ...this.#options, target }) as Definition[];
  }

  /** Runs one call from its argument text, and resolves to the checked output. Rejects with a `ToolError`. */
  async call(name: string, jsonText: string, options?: ToolSetOptions & ToolCallOptions): Promise<unknown> {
    const call = buildCall({ name, id: options?.callId, raw: jsonText, source: "normalized" });
    const merged = this.#mergeOptions(options);
    try {
      return await this.#runCall(call, merged, jsonText);
    } catch (error) {
      if (isToolError(error) && !isAbortReason(error, merged)) {
        await merged.onToolError?.(error, { callId: call.id, cancel: ignoreCancel });
      }
      throw error;
    }
  }

  /** For a bridge to a framework. The set's `onProgress` gets each event as well as the framework's. */
  answer(call: HostedCall, options?: HostedCallOptions): Promise<AnsweredCall> {
    const listeners = [this.#options.onProgress, options?.onProgress];
    const onProgress: HostedCallOptions["onProgress"] = (event) =>
      Promise.all(listeners.map(async (listener) => listener?.(event)));
    const merged = this.#mergeOptions({ ...options, onProgress });
    return this.#answerCall(buildParsedCall(call), merged, ignoreCancel);
  }

  /** Runs the calls in a provider's reply, and resolves to the messages to append after it. */
  async respond<Message = unknown>(reply: unknown, options?: RespondOptions): Promise<Message[]> {
    const merged: RespondOptions = this.#mergeOptions(options);
    const replyCalls = readReply(reply, merged);
    if (!replyCalls) return [];
    const controller = new AbortController();
    const signal = combineSignals(merged.signal, controller.signal) as AbortSignal;
    const results = replyCalls.calls.map((call) =>
      createErrorResult(call, `${call.name} did not run: it was cancelled.`),
    );

    const cancel: CancelCallback = (reason) => controller.abort(reason);
    const queue = replyCalls.calls.entries();
    const runWorker = async (): Promise<void> => {
      for (const [index, call] of queue) {
        if (signal.aborted) return;
        results[index] = await this.#answerCall(call, { ...merged, signal }, cancel, reply);
      }
    };
    const workers = Math.min(replyCalls.calls.length, Math.max(1, merged.concurrency || 1));
    await Promise.all(Array.from({ length: workers }, runWorker));

    const messages = replyCalls.responder.resultMessages(results, replyCalls.reply);
    if (signal.aborted) throw new ToolCancelledError(messages, signal.reason);
    return messages as Message[];
  }

  #mergeOptions(options: ToolSetOptions | undefined): ToolSetOptions {
    if (!options) return this.#options;
    const { providers, redaction, signal } = this.#options;
    return {
      ...this.#options,
      ...options,
      providers,
      redaction: options.redaction ?? redaction,
      signal: combineSignals(signal, options.signal),
    };
  }

  #runCall(call: ToolCall, options: ToolSetOptions, source: unknown): Promise<unknown> {
    const run = (): Promise<unknown> => {
      const tool = this.get(call.name);
      if (tool) return tool[GUARDED_HANDLER_KEY].run(tool, call, options, source);
      const name = createMessageRedactor(this.tools, call, options)(call.name);
      return Promise.reject(new ToolNotFoundError(name, this.#registry.suggestName(call.name)));
    };
    const task = options.onCall ? this.#captureCall(call, options).then(run) : run();
    return raceWithSignal(task, options.signal);
  }

  async #captureCall(call: ToolCall, options: ToolSetOptions): Promise<void> {
    try {
      // A redactor retains the secrets it removed, so each call gets a new one. A mistyped name needs all contracts.
      const redactor = createRedactor({ ...options, contracts: this.tools });
      const capture = toNormalizedCall(redactor.redactCall(call), { includeSource: true });
      // Arguments that needed no redaction are still the call's own object.
      await options.onCall?.({ ...capture, arguments: copyArguments(capture.arguments) });
    } catch (error) {
      // A failing hook, as on a full disk, is logged and does not fail the call.
      const redactText = createMessageRedactor(this.tools, call, options);
      logHookError("onCall failed, so a call was not captured.", error, redactText);
    }
  }

  /** Never rejects. */
  async #answerCall(
    call: ToolCall,
    options: ToolSetOptions,
    cancel: CancelCallback,
    source?: unknown,
  ): Promise<AnsweredCall> {
    try {
      const output = await this.#runCall(call, options, source);
      return { call, ...toModelContent(this.get(call.name) as Member, output), isError: false };
    } catch (thrown) {
      if (isAbortReason(thrown, options))
        return createErrorResult(call, `${call.name} was cancelled before it finished.`);
      const error = isToolError(thrown)
        ? thrown
        : createHandlerError(call, thrown, createMessageRedactor(this.tools, call, options));
      try {
        await options.onToolError?.(error, { callId: call.id, cancel: (reason = error) => cancel(reason) });
      } catch (reason) {
        cancel(reason);
      }
      return { ...createErrorResult(call, error.modelMessage), error };
    }
  }
}
