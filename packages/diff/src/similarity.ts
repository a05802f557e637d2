import { computeNameSimilarity } from "@callpact/utils";

/** Above this many candidate pairs, rename detection is skipped. */
const MAX_PAIR_COUNT = 250_000;

export function splitWords(text: string): Set<string> {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return new Set(spaced.match(/[\p{L}\p{N}]+/gu));
}

/** From 0 to 1. Two empty sets score 0. */
export function computeJaccardIndex(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let sharedCount = 0;
  for (const word of left) if (right.has(word)) sharedCount++;
  return sharedCount === 0 ? 0 : sharedCount / (left.size + right.size - sharedCount);
}

/** The greater of the spelling and word-set similarities, so that `issue_list` matches `list_issue`. */
export const computeNameScore = (left: string, right: string): number =>
  Math.max(computeNameSimilarity(left, right), computeJaccardIndex(splitWords(left), splitWords(right)));

/** Greedily pairs each removal with at most one addition, highest score first. Ignores scores below 1. */
export function matchBestPairs<Item>(
  removed: readonly Item[],
  added: readonly Item[],
  computeScore: (before: Item, after: Item) => number,
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  if (removed.length * added.length > MAX_PAIR_COUNT) return pairs;
  const scored = removed
    .flatMap((before) => added.map((after) => ({ before, after, points: computeScore(before, after) })))
    .filter(({ points }) => points >= 1)
    .sort((left, right) => right.points - left.points);
  const matched = new Set<Item>();
  for (const { before, after } of scored) {
    if (pairs.has(before) || matched.has(after)) continue;
    pairs.set(before, after);
    matched.add(after);
  }
  return pairs;
}
