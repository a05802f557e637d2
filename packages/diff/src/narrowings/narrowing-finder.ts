import { findSchemaNarrowings } from "./find-schema-narrowings.ts";
import type { NarrowingFinder, SchemaNarrowing } from "./schema-narrowing.ts";

const MAX_STEP_COUNT = 2_000_000;
/** Definitions that each refer to the next twice reach one narrowing by exponentially many paths. */
const MAX_PATH_COUNT_PER_NARROWING = 100;

function limitPathCount(narrowings: readonly SchemaNarrowing[]): SchemaNarrowing[] {
  const counts = new Map<SchemaNarrowing, number>();
  return narrowings.filter((narrowing) => {
    const count = counts.get(narrowing.origin ?? narrowing) ?? 0;
    counts.set(narrowing.origin ?? narrowing, count + 1);
    return count < MAX_PATH_COUNT_PER_NARROWING;
  });
}

/**
 * Returns a finder whose empty result means that `to` allows every value that `from` allows. A pair that recurs
 * during its own comparison is assumed compatible, which is sound because values are finite.
 */
export function createNarrowingFinder(): NarrowingFinder {
  const results = new Map<string, readonly SchemaNarrowing[]>();
  const compatiblePairs: string[] = [];
  const reusedResults = new Set<readonly SchemaNarrowing[]>();
  let stepCount = 0;

  return function findNarrowings(from, to) {
    if (from.isNever || to.allowsAnything) return [];
    if (++stepCount > MAX_STEP_COUNT) throw new Error("They are too large.");
    const pair = `${from.constraintKey} ${to.constraintKey}`;
    const cached = results.get(pair);
    if (cached) {
      reusedResults.add(cached);
      return cached;
    }
    const assumption: SchemaNarrowing[] = [];
    results.set(pair, assumption);
    const initialCompatibleCount = compatiblePairs.length;
    const found = findSchemaNarrowings(from, to, findNarrowings);
    const isFalsePositive =
      found.length > 0 && found.every(({ isCertain }) => !isCertain) && from.isStructurallyEqual(to);
    const narrowings = isFalsePositive ? [] : limitPathCount(found);
    results.set(pair, narrowings);
    if (narrowings.length === 0) compatiblePairs.push(pair);
    // Invalidates the results that depended on the false assumption.
    else if (reusedResults.has(assumption))
      for (const stale of compatiblePairs.splice(initialCompatibleCount)) results.delete(stale);
    return narrowings;
  };
}
