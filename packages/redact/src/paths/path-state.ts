import { BoundedCache, findNearestName } from "@callpact/utils";
import { getKeyTraits } from "../key-traits.ts";
import { ANY_DEPTH, ANY_KEY, type Segment } from "./parse-path.ts";

export interface PathPattern {
  /** The configured path that the pattern was compiled from. */
  source: object;
  segments: readonly Segment[];
}

/** A position in a pattern: `segment` is the next one to match. */
interface PatternPosition {
  id: number;
  source: object;
  segment: Segment | undefined;
  next: PatternPosition | undefined;
}

const NEAREST_KEY_CACHE_SIZE = 1000;

interface Automaton {
  starts: PatternPosition[];
  states: Map<string, PathState>;
}

/**
 * A state of the automaton that matches all patterns at once, starting at any depth. States are built lazily and
 * shared, so a transition is one lookup regardless of the pattern count.
 */
export class PathState {
  /** The sources of the patterns that end here. */
  readonly matches: readonly object[];
  readonly isSelected: boolean;
  readonly #automaton: Automaton;
  readonly #positions: readonly PatternPosition[];
  /** The next state, once computed, for each key that a pattern names at this position. */
  readonly #transitions = new Map<string, PathState | undefined>();
  readonly #hasIndexSegments: boolean;
  readonly #nearestKeyCache = new BoundedCache<string, string>(NEAREST_KEY_CACHE_SIZE);
  #defaultState: PathState | undefined;

  static fromPatterns(patterns: readonly PathPattern[]): PathState {
    let id = 0;
    const starts = patterns.map(({ source, segments }) => {
      let next: PatternPosition = { id: id++, source, segment: undefined, next: undefined };
      for (const segment of segments.toReversed()) next = { id: id++, source, segment, next };
      return next;
    });
    return PathState.#getState({ starts, states: new Map() }, []);
  }

  static #getState(automaton: Automaton, reached: readonly PatternPosition[]): PathState {
    const positions = new Set([...automaton.starts, ...reached]);
    // `**` may match zero levels, except as the last segment, where it matches every descendant.
    for (const { segment, next } of positions) if (segment === ANY_DEPTH && next?.next) positions.add(next);
    const key = Uint32Array.from(positions, ({ id }) => id)
      .sort()
      .join();
    return automaton.states.getOrInsertComputed(key, () => new PathState(automaton, [...positions]));
  }

  private constructor(automaton: Automaton, positions: PatternPosition[]) {
    this.#automaton = automaton;
    this.#positions = positions;
    this.matches = positions.filter(({ next }) => !next).map(({ source }) => source);
    this.isSelected = this.matches.length > 0;
    for (const { segment } of positions) if (typeof segment === "string") this.#transitions.set(segment, undefined);
    this.#hasIndexSegments = [...this.#transitions.keys()].some((key) => /^\d+$/.test(key));
  }

  /** A flattened key, as OpenTelemetry writes `user.email`, also counts as the keys that it joins. */
  followKey(key: string): PathState {
    if (this.#transitions.size === 0) return this.#followDefault();
    const next = this.#followSegment(key);
    if (next !== this.#defaultState || !key.includes(".")) return next;
    const joined = key.split(".").reduce<PathState>((state, part) => {
      return state !== this && state.isSelected ? state : state.#followSegment(part);
    }, this);
    return next.isSelected ? next : joined;
  }

  /** The pattern key that `key` may be a misspelling of, or the empty string. */
  findNearestKey(key: string): string {
    if (this.#transitions.size === 0 || this.#transitions.has(key)) return "";
    let nearest = this.#nearestKeyCache.get(key);
    if (nearest !== undefined) return nearest;
    nearest = findNearestName(key, this.#transitions.keys()) ?? "";
    if (getKeyTraits(key).isPlainWord) this.#nearestKeyCache.set(key, nearest);
    return nearest;
  }

  followItem(index: number): PathState {
    return this.#hasIndexSegments ? this.#followSegment(String(index)) : this.#followDefault();
  }

  #followDefault(): PathState {
    return (this.#defaultState ??= this.#advance(undefined));
  }

  #followSegment(key: string): PathState {
    if (!this.#transitions.has(key)) return this.#followDefault();
    let state = this.#transitions.get(key);
    if (!state) this.#transitions.set(key, (state = this.#advance(key)));
    return state;
  }

  #advance(key: string | undefined): PathState {
    const reached = this.#positions.flatMap((position) => {
      const { segment, next } = position;
      if (!next) return [];
      if (segment === ANY_DEPTH) return [position, next];
      return segment === ANY_KEY || segment === key ? [next] : [];
    });
    return PathState.#getState(this.#automaton, reached);
  }
}
