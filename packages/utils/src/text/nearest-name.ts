import { distance } from "fastest-levenshtein";
import { BoundedCache } from "../bounded-cache.ts";

const MAX_NAME_LENGTH = 200;
const MIN_SIMILARITY = 0.6;

// Each unknown name is compared with every candidate, and normalizing costs more than comparing.
const normalizedNames = new BoundedCache<string, string>(20_000);

const stripCaseAndSeparators = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, "");
const normalizeName = (name: string): string => normalizedNames.getOrInsertComputed(name, stripCaseAndSeparators);

/** From 0 to 1. Case and separators are ignored, so `dry_run` and `dryRun` score 1. */
export function computeNameSimilarity(left: string, right: string): number {
  if (left.length > MAX_NAME_LENGTH || right.length > MAX_NAME_LENGTH) return 0;
  const [a, b] = [normalizeName(left), normalizeName(right)];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (longer === "") return 0;
  // A transposition counts as one edit, although its Levenshtein distance is 2.
  const editDistance = distance(a, b);
  const isTransposition = editDistance === 2 && a.split("").sort().join("") === b.split("").sort().join("");
  const editSimilarity = 1 - (isTransposition ? 1 : editDistance) / longer.length;
  const isAffix = shorter.length > 1 && (longer.startsWith(shorter) || longer.endsWith(shorter));
  return isAffix ? Math.max(editSimilarity, MIN_SIMILARITY) : editSimilarity;
}

/** The candidate most similar to `name`, if any reaches `MIN_SIMILARITY`. */
export function findNearestName(name: string, candidates: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let bestScore = 0;
  for (const candidate of candidates) {
    const score = computeNameSimilarity(name, candidate);
    if (score > bestScore) [nearest, bestScore] = [candidate, score];
  }
  return bestScore >= MIN_SIMILARITY ? nearest : undefined;
}

/** `Did you mean "x"?`, or undefined when nothing is close. */
export function suggestName(name: string, candidates: Iterable<string>): string | undefined {
  const nearest = findNearestName(name, candidates);
  return nearest === undefined ? undefined : `Did you mean ${JSON.stringify(nearest)}?`;
}
