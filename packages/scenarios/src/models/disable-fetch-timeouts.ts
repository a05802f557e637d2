import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe, unsubscribe } from "node:diagnostics_channel";

const REQUEST_CREATE_CHANNEL = "undici:request:create";

/**
 * Runs `task` with fetch's 300 s header and body timeouts disabled, only for the requests that `task` makes. A user's
 * SDK client or AI SDK model accepts no dispatcher from the caller, so the timeouts are cleared on each request as
 * undici creates it. That preserves the client's proxy and TLS settings.
 */
export async function runWithoutFetchTimeouts<Result>(task: () => Promise<Result>): Promise<Result> {
  const scope = new AsyncLocalStorage<true>();
  const clearTimeouts = (message: unknown): void => {
    if (scope.getStore())
      Object.assign((message as { request: object }).request, { headersTimeout: 0, bodyTimeout: 0 });
  };
  subscribe(REQUEST_CREATE_CHANNEL, clearTimeouts);
  try {
    return await scope.run(true, task);
  } finally {
    unsubscribe(REQUEST_CREATE_CHANNEL, clearTimeouts);
  }
}
