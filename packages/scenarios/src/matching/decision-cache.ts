import { type Finding, isCallpactError } from "@callpact/core";
import { getErrorMessage, getOwnProperty } from "@callpact/utils";
import type { Comparator } from "../scenario/scenario.ts";
import { normalizeText } from "./match-leaf.ts";
import type { MatchDecision } from "./match-status.ts";
import { createMismatch, createUndecided, MATCH, MISMATCH, toDecision, UNDECIDED } from "./match-status.ts";
import type { CustomMatcher } from "./matcher.ts";

export interface TextQuestion {
  tool: string;
  /** The argument, as a dotted path. */
  path: string;
  expected: string;
  actual: string;
  /** One of the texts holds a redacted value. The judge's reason could quote it, and must be discarded. */
  sensitive: boolean;
}

export interface Judgement {
  verdict: "same" | "different" | "unsure";
  reason: string;
}

/** Decides whether two texts mean the same. If it throws, the match stays inconclusive. */
export type Judge = (question: TextQuestion) => Judgement | Promise<Judgement>;

const toTextPairKey = (expected: string, actual: string): string => `${expected.length} ${expected}${actual}`;

const UNJUDGED_DECISION: MatchDecision = { status: UNDECIDED, needsJudge: true };

const createDecisionMap = (): Map<unknown, MatchDecision> => new Map();

const toComparatorDecision = (result: unknown): MatchDecision =>
  result === "inconclusive" ? createUndecided("The comparator could not decide.") : toDecision(result === true);

const toErrorDecision = (error: unknown): MatchDecision =>
  createMismatch(`The comparator threw: ${getErrorMessage(error)}`);

/**
 * Caches the decisions of comparators and the judge. Matching stays synchronous: a pending decision counts as
 * `UNDECIDED`, and the caller matches again after it resolves.
 */
export class DecisionCache {
  readonly #comparators: Readonly<Record<string, Comparator>>;
  readonly #comparatorDecisions = new Map<CustomMatcher, Map<unknown, MatchDecision>>();
  readonly #judgeDecisions = new Map<string, MatchDecision>();
  readonly #pending: Promise<unknown>[] = [];

  /** Set when the judge's model gave no complete reply. */
  judgeFailure: Finding | undefined;

  constructor(comparators: Readonly<Record<string, Comparator>> = {}) {
    this.#comparators = comparators;
  }

  get hasJudged(): boolean {
    return this.#judgeDecisions.size > 0;
  }

  getComparator(name: string): Comparator | undefined {
    return getOwnProperty(this.#comparators, name) as Comparator | undefined;
  }

  decideCustom(matcher: CustomMatcher, actual: unknown): MatchDecision {
    const decisions = this.#comparatorDecisions.getOrInsertComputed(matcher, createDecisionMap);
    if (decisions.has(actual)) return decisions.get(actual) as MatchDecision;
    const store = (decision: MatchDecision): MatchDecision => (decisions.set(actual, decision), decision);
    try {
      const result = this.getComparator(matcher.name)?.(actual, matcher.params);
      if (!(result instanceof Promise)) return store(toComparatorDecision(result));
      this.#pending.push(result.then(toComparatorDecision, toErrorDecision).then(store));
      return store(toComparatorDecision("inconclusive"));
    } catch (error) {
      return store(toErrorDecision(error));
    }
  }

  decideText(expected: string, actual: string): MatchDecision {
    const [left, right] = [normalizeText(expected), normalizeText(actual)];
    if (left === right || left === "" || right === "") return toDecision(left === right);
    return this.#judgeDecisions.get(toTextPairKey(expected, actual)) ?? UNJUDGED_DECISION;
  }

  async askJudge(judge: Judge, question: TextQuestion): Promise<void> {
    const key = toTextPairKey(question.expected, question.actual);
    if (this.#judgeDecisions.has(key)) return;
    try {
      const { verdict, reason } = await judge(question);
      const status = verdict === "same" ? MATCH : verdict === "different" ? MISMATCH : UNDECIDED;
      const summary = status === UNDECIDED ? "is unsure" : `found it ${status === MATCH ? "the same" : "different"}`;
      const detail = reason && !question.sensitive ? `: ${reason}` : ".";
      this.#judgeDecisions.set(key, { status, reason: `The judge ${summary}${detail}` });
    } catch (error) {
      if (isCallpactError(error) && error.finding.preventsRun) this.judgeFailure ??= error.finding;
      this.#judgeDecisions.set(key, createUndecided(`The judge gave no answer: ${getErrorMessage(error)}`));
    }
  }

  /** Awaits the pending asynchronous comparators. Returns false when there is none. */
  async waitForComparators(): Promise<boolean> {
    return (await Promise.all(this.#pending.splice(0))).length > 0;
  }
}
