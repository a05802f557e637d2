/** A signal that aborts when either one does. */
export function combineSignals(
  first: AbortSignal | undefined,
  second: AbortSignal | undefined,
): AbortSignal | undefined {
  return first && second ? AbortSignal.any([first, second]) : (first ?? second);
}

/**
 * Settles as `task` does, or rejects with the signal's reason one timer tick after it aborts. The delay lets a task
 * that resolves in response to the abort keep its result.
 */
export function raceWithSignal<Result>(task: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return task;
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const onAbort = (): void => void setTimeout(() => reject(signal.reason));
  if (signal.aborted) onAbort();
  else signal.addEventListener("abort", onAbort, { once: true });
  void task.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  return promise;
}
