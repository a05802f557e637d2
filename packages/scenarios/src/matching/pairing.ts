import { MATCH, type MatchStatus, MISMATCH, UNDECIDED } from "./match-status.ts";

export const UNPAIRED = -1;

/** For each expected value, the ascending indexes of the actual values that might match it. */
type CandidateLists = readonly (readonly number[])[];

export type PairComparator = (expected: number, actual: number) => MatchStatus;

export interface Pairing {
  /** For each expected value, the index of its paired actual value, or `UNPAIRED`. */
  partners: Int32Array;
  /** The highest status at which every expected value is paired. */
  status: MatchStatus;
}

/** A maximum bipartite matching by augmenting paths. A pair is compared only when the search needs it. */
class BipartiteMatching {
  readonly partners: Int32Array;
  readonly #expectedByActual: Int32Array;
  #candidates: CandidateLists = [];
  readonly #comparePair: PairComparator;
  /** Indexed by expected value, then candidate position: the status plus one, or 0 when not yet compared. */
  #statusCache: Uint8Array[] = [];

  constructor(expectedCount: number, actualCount: number, comparePair: PairComparator) {
    this.partners = new Int32Array(expectedCount).fill(UNPAIRED);
    this.#expectedByActual = new Int32Array(actualCount).fill(UNPAIRED);
    this.#comparePair = comparePair;
  }

  /** Maximizes the number of pairs of at least `minStatus`. Returns whether every expected value is paired. */
  maximizePairs(minStatus: MatchStatus, candidates: CandidateLists): boolean {
    if (candidates !== this.#candidates) [this.#candidates, this.#statusCache] = [candidates, []];
    this.#pairGreedily(minStatus);
    let freeCount = this.#expectedByActual.filter((expected) => expected === UNPAIRED).length;
    const reachedFrom = new Int32Array(this.#expectedByActual.length).fill(UNPAIRED);
    for (const [expected, partner] of this.partners.entries()) {
      if (partner !== UNPAIRED || freeCount === 0 || !this.#augmentFrom(expected, minStatus, reachedFrom)) continue;
      // Nodes visited by a failed search have no augmenting path, so they are reset only when the pairs change.
      reachedFrom.fill(UNPAIRED);
      freeCount--;
    }
    return !this.partners.includes(UNPAIRED);
  }

  #pairGreedily(minStatus: MatchStatus): void {
    // Equal expected values share one candidate list, whose paired prefix is skipped.
    const startOffsets = new Map<readonly number[], number>();
    for (const [expected, list] of this.#candidates.entries()) {
      if (this.partners[expected] !== UNPAIRED) continue;
      let start = startOffsets.get(list) ?? 0;
      while (start < list.length && this.#expectedByActual[list[start] as number] !== UNPAIRED) start++;
      if (start > 0) startOffsets.set(list, start);
      for (let position = start; position < list.length; position++) {
        const actual = list[position] as number;
        if (this.#expectedByActual[actual] !== UNPAIRED || this.#comparePair(expected, actual) < minStatus) continue;
        this.partners[expected] = actual;
        this.#expectedByActual[actual] = expected;
        break;
      }
    }
  }

  #augmentFrom(start: number, minStatus: MatchStatus, reachedFrom: Int32Array): boolean {
    const queue = [start];
    for (const expected of queue) {
      const list = this.#candidates[expected] as readonly number[];
      const statuses = (this.#statusCache[expected] ??= new Uint8Array(list.length));
      for (let position = 0; position < list.length; position++) {
        const actual = list[position] as number;
        if (reachedFrom[actual] !== UNPAIRED) continue;
        if ((statuses[position] ||= this.#comparePair(expected, actual) + 1) <= minStatus) continue;
        reachedFrom[actual] = expected;
        if (this.#expectedByActual[actual] === UNPAIRED) return this.#flipPath(actual, reachedFrom);
        queue.push(this.#expectedByActual[actual] as number);
      }
    }
    return false;
  }

  #flipPath(endActual: number, reachedFrom: Int32Array): true {
    for (let actual = endActual; actual !== UNPAIRED;) {
      const expected = reachedFrom[actual] as number;
      const released = this.partners[expected] as number;
      this.partners[expected] = actual;
      this.#expectedByActual[actual] = expected;
      actual = released;
    }
    return true;
  }
}

/**
 * Pairs one to one, in any order. First fit would let a loose expectation consume the value that a strict one needs.
 * `exactCandidates` is the subset of `candidates` that could reach `MATCH`.
 */
export function pairUnordered(
  candidates: CandidateLists,
  actualCount: number,
  comparePair: PairComparator,
  exactCandidates: CandidateLists = candidates,
): Pairing {
  const matching = new BipartiteMatching(candidates.length, actualCount, comparePair);
  const { partners } = matching;
  if (matching.maximizePairs(MATCH, exactCandidates)) return { partners, status: MATCH };
  return { partners, status: matching.maximizePairs(UNDECIDED, candidates) ? UNDECIDED : MISMATCH };
}

/** Pairs one to one, in order, with gaps allowed. The greedy choice is optimal here. */
export function pairInOrder(candidates: CandidateLists, comparePair: PairComparator): Pairing | undefined {
  for (const minStatus of [MATCH, UNDECIDED] as const) {
    const partners = new Int32Array(candidates.length);
    const startOffsets = new Map<readonly number[], number>();
    let lastActual = -1;
    const isComplete = candidates.every((list, expected) => {
      let position = startOffsets.get(list) ?? 0;
      const isAcceptable = (actual: number): boolean =>
        actual > lastActual && comparePair(expected, actual) >= minStatus;
      while (position < list.length && !isAcceptable(list[position] as number)) position++;
      startOffsets.set(list, position);
      lastActual = list[position] ?? UNPAIRED;
      partners[expected] = lastActual;
      return lastActual !== UNPAIRED;
    });
    if (isComplete) return { partners, status: minStatus };
  }
  return undefined;
}
