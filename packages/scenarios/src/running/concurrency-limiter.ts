/** Returns a function that runs at most `maxConcurrency` tasks at once, in FIFO order. */
export function createConcurrencyLimiter(
  maxConcurrency: number,
): <Result>(task: () => Promise<Result>) => Promise<Result> {
  const queue: (() => void)[] = [];
  let [activeCount, queueHead] = [0, 0];
  return async (task) => {
    if (activeCount < maxConcurrency) activeCount++;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await task();
    } finally {
      if (queueHead < queue.length) queue[queueHead++]?.();
      else activeCount--;
    }
  };
}
