import { BoundedCache } from "@callpact/utils";

const CACHE_CAPACITY = 10_000;
const MAX_CACHED_TEXT_LENGTH = 1000;

/** Caches `compute` by its argument, because pairing compares each text with many others. */
export function memoizeByString<Result>(compute: (text: string) => Result): (text: string) => Result {
  const cache = new BoundedCache<string, Result>(CACHE_CAPACITY);
  return (text) => (text.length > MAX_CACHED_TEXT_LENGTH ? compute(text) : cache.getOrInsertComputed(text, compute));
}
