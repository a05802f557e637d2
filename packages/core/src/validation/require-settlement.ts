const TIMEOUT_MS = 30_000;

/** Rejects one pending check with the given reason. */
const pendingChecks = new Set<(reason: string) => void>();

/** With an empty event loop nothing can settle a check. The immediate keeps the process alive for what follows. */
function rejectPendingChecks(): void {
  setImmediate(() => {
    for (const reject of pendingChecks) reject("never settled");
  });
}

/** Rejects when an asynchronous check exceeds the timeout or, in Node, as soon as it can no longer settle. */
export function requireSettlement<Result>(check: Promise<Result>): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const rejectCheck = (reason: string): void => reject(new Error(`An asynchronous refinement or transform ${reason}.`));
  const timer = setTimeout(rejectCheck, TIMEOUT_MS, `exceeded the ${TIMEOUT_MS / 1000} s timeout`);
  // A browser's timer is a number.
  timer.unref?.();
  if (pendingChecks.size === 0) globalThis.process?.on?.("beforeExit", rejectPendingChecks);
  pendingChecks.add(rejectCheck);
  check.then(resolve, reject);
  return promise.finally(() => {
    clearTimeout(timer);
    pendingChecks.delete(rejectCheck);
    if (pendingChecks.size === 0) globalThis.process?.off?.("beforeExit", rejectPendingChecks);
  });
}
