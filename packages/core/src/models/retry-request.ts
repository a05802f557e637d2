import type { SendOptions } from "./model-connector.ts";

/** The delay before each retry when the server names none. */
const DEFAULT_DELAYS_MS = [500, 2000];

/** The delay in `retry-after-ms` or `Retry-After` (seconds or an HTTP date), in milliseconds. */
export function parseRetryAfter(headers: Headers | undefined): number | undefined {
  const retryAfter = headers?.get("retry-after") ?? "";
  return [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^\d+(?:\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now(),
  ].find((delayMs) => delayMs >= 0);
}

function sleep(delayMs: number, signal: AbortSignal): Promise<void> {
  return process.getBuiltinModule("node:timers/promises").setTimeout(delayMs, undefined, { signal });
}

/**
 * Calls `send` up to three times, for an SDK that does not retry or ignores `Retry-After`. `planRetry` returns
 * undefined for an error that is final. A delay that would exceed `timeoutMs` rethrows the error at once.
 */
export async function retryRequest<Reply>(
  send: () => PromiseLike<Reply>,
  planRetry: (error: unknown) => { delayMs: number | undefined } | undefined,
  { signal, timeoutMs = Number.POSITIVE_INFINITY }: SendOptions,
): Promise<Reply> {
  const deadline = performance.now() + timeoutMs;
  for (const defaultDelayMs of DEFAULT_DELAYS_MS) {
    try {
      return await send();
    } catch (error) {
      const retry = signal.aborted ? undefined : planRetry(error);
      const delayMs = retry?.delayMs ?? defaultDelayMs;
      if (!retry || performance.now() + delayMs >= deadline) throw error;
      await sleep(delayMs, signal);
    }
  }
  return send();
}
