import type { Path } from "@callpact/utils";

/** Ordered, so that "all of" is a minimum and "any of" a maximum. */
export const MISMATCH = 0;
export const UNDECIDED = 1;
export const MATCH = 2;
export type MatchStatus = typeof MISMATCH | typeof UNDECIDED | typeof MATCH;

export interface MatchDecision {
  status: MatchStatus;
  reason?: string;
  /** Undecided until a judge compares the two texts. */
  needsJudge?: true;
}

export const toDecision = (isMatch: boolean): MatchDecision => ({ status: isMatch ? MATCH : MISMATCH });
export const createMismatch = (reason: string): MatchDecision => ({ status: MISMATCH, reason });
export const createUndecided = (reason: string): MatchDecision => ({ status: UNDECIDED, reason });

/** The comparison result at one path of a call's arguments. `undefined` is an absent value. */
export interface Difference extends MatchDecision {
  /** Relative to the actual arguments. */
  path: Path;
  expected: unknown;
  actual: unknown;
}
