import type { ToolCall, ToolContract } from "@callpact/core";
import type { HostedCallOptions, ToolProgress } from "@callpact/core/internal";
import type { RedactorOptions } from "@callpact/redact";
import { createMessageRedactor, logHookError } from "./redact-message.ts";

export interface ToolCallContext {
  /** The provider's id for this call. Some send none. */
  readonly callId: string | undefined;
  readonly signal: AbortSignal;
  /** Sends a progress event to the caller's `onProgress`. It is never sent to the model. */
  readonly emitProgress: (progress: ToolProgress) => void;
}

/** A class, because an object literal with a getter takes a fifth of a small call's time to create. */
export class CallContext implements ToolCallContext {
  /** An own enumerable property, so that a spread context keeps it. */
  static readonly #signalDescriptor: PropertyDescriptor = {
    enumerable: true,
    // A controller costs more than the rest of a call, and few handlers look at the signal.
    get(this: CallContext) {
      return (this.#signal ??= new AbortController().signal);
    },
  };

  readonly callId: string | undefined;
  declare readonly signal: AbortSignal;
  readonly emitProgress: ToolCallContext["emitProgress"];
  #signal: AbortSignal | undefined;

  constructor(contract: ToolContract, call: ToolCall, options: HostedCallOptions & RedactorOptions) {
    this.callId = call.id;
    this.#signal = options.signal;
    this.emitProgress = (progress) => {
      if (!options.onProgress) return;
      const event = { ...progress, toolName: call.name, callId: call.id };
      Promise.try(() => options.onProgress?.(event)).catch((error) =>
        logHookError("onProgress failed.", error, createMessageRedactor(contract, call, options)),
      );
    };
    Object.defineProperty(this, "signal", CallContext.#signalDescriptor);
  }
}

type AnyGenerator = AsyncGenerator | Generator;

/** Tests for the methods, because a transpiled generator has no `Symbol.toStringTag`. */
export function isGenerator(value: unknown): value is AnyGenerator {
  const candidate = value as Partial<AnyGenerator> | null | undefined;
  return typeof candidate?.next === "function" && typeof candidate.throw === "function";
}

/** Runs a generator to its end, emitting each yielded value as progress. Returns its return value, else the last one. */
export async function runGenerator(generator: AnyGenerator, context: ToolCallContext): Promise<unknown> {
  let lastValue: unknown;
  for (let step = await generator.next(); ; step = await generator.next()) {
    if (step.done) return step.value === undefined ? lastValue : step.value;
    lastValue = step.value;
    context.emitProgress({ data: lastValue });
    if (context.signal.aborted) {
      await generator.return(undefined);
      throw context.signal.reason;
    }
  }
}
