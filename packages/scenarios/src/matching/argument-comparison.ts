import type { Shape } from "@callpact/schema";
import {
  formatCount,
  getOwnProperty,
  isArray,
  isJsonEqual,
  isObject,
  type JsonObject,
  type PathSegment,
} from "@callpact/utils";
import type { DecisionCache } from "./decision-cache.ts";
import { findCandidates } from "./find-candidates.ts";
import { matchDate } from "./match-date.ts";
import { isPrimitiveEqual, matchNumber, matchPattern, matchTerms, normalizeText } from "./match-leaf.ts";
import type { Difference, MatchDecision, MatchStatus } from "./match-status.ts";
import { createMismatch, MATCH, MISMATCH, toDecision, UNDECIDED } from "./match-status.ts";
import { isMatcher, type Matcher } from "./matcher.ts";
import { pairUnordered } from "./pairing.ts";
import type { ParsedDate } from "./parse-date.ts";

export interface ComparisonSubject {
  /** The root of the call's arguments. */
  arguments: unknown;
  /** The tool's input schema, used to look up defaults. */
  shape?: Shape;
  extraArguments: boolean;
}

export interface ComparisonContext {
  decisions: DecisionCache;
  now: ParsedDate;
}

const MISMATCH_DECISION: MatchDecision = toDecision(false);
const DEFAULT_VALUE_HINT =
  "The schema's default would match. Wrap the value in an optional matcher to allow leaving it out.";

/** Compares expected values with one call's arguments. */
export class ArgumentComparison {
  readonly #subject: ComparisonSubject;
  readonly #context: ComparisonContext;
  readonly #path: PathSegment[];
  /** While undefined, nothing is recorded and the first mismatch ends the comparison. */
  #differences: Difference[] | undefined;

  /** `path` locates the compared values within `subject.arguments`. */
  constructor(subject: ComparisonSubject, context: ComparisonContext, path: readonly PathSegment[] = []) {
    this.#subject = subject;
    this.#context = context;
    this.#path = [...path];
  }

  /** Every mismatch, every undecided value, and every match that has a `reason`. */
  findDifferences(expected: unknown, actual: unknown): Difference[] {
    const result: Difference[] = (this.#differences = []);
    this.compareValues(expected, actual);
    this.#differences = undefined;
    return result;
  }

  compareValues(expected: unknown, actual: unknown): MatchStatus {
    if (isMatcher(expected)) return this.#applyMatcher(expected, actual);
    if (isObject(expected) && isObject(actual)) return this.#compareObjects(expected, actual);
    if (isArray(expected) && isArray(actual)) return this.#compareArrays(expected, actual);
    if (isPrimitiveEqual(expected, actual)) return MATCH;
    return this.#recordDecision(MISMATCH_DECISION, expected, actual);
  }

  /** The schema's default for a key of the value being compared. */
  getDefaultValue(key: string): unknown {
    return this.#subject.shape?.at([...this.#path, key], this.#subject.arguments)?.keyword("default");
  }

  #recordDecision(decision: MatchDecision, expected: unknown, actual: unknown): MatchStatus {
    if (decision.status !== MATCH || decision.reason)
      this.#differences?.push({ ...decision, path: [...this.#path], expected, actual });
    return decision.status;
  }

  #compareChild(segment: PathSegment, expected: unknown, actual: unknown): MatchStatus {
    this.#path.push(segment);
    const status = this.compareValues(expected, actual);
    this.#path.pop();
    return status;
  }

  #runUnrecorded<Result>(callback: () => Result): Result {
    const differences = this.#differences;
    this.#differences = undefined;
    const result = callback();
    this.#differences = differences;
    return result;
  }

  #compareObjects(expected: JsonObject, actual: JsonObject): MatchStatus {
    let minStatus: number = MATCH;
    for (const key of Object.keys(expected)) {
      if (expected[key] === undefined) continue;
      const actualValue = getOwnProperty(actual, key);
      const status = this.#compareChild(key, expected[key], actualValue);
      if (status === MISMATCH && !this.#differences) return MISMATCH;
      if (status === MISMATCH && actualValue === undefined) this.#addDefaultValueHint(key, expected[key]);
      minStatus = Math.min(minStatus, status);
    }
    for (const key of this.#subject.extraArguments ? [] : Object.keys(actual)) {
      if (getOwnProperty(expected, key) !== undefined || isJsonEqual(this.getDefaultValue(key), actual[key])) continue;
      minStatus = this.#compareChild(key, undefined, actual[key]);
      if (!this.#differences) break;
    }
    return minStatus as MatchStatus;
  }

  #addDefaultValueHint(key: string, expected: unknown): void {
    const status = this.#runUnrecorded(() => this.#compareChild(key, expected, this.getDefaultValue(key)));
    const lastDifference = this.#differences?.at(-1);
    if (lastDifference && status === MATCH) lastDifference.reason = DEFAULT_VALUE_HINT;
  }

  #compareArrays(expected: unknown[], actual: unknown[]): MatchStatus {
    if (expected.length !== actual.length)
      return this.#recordDecision(createLengthMismatch(expected, actual), expected, actual);
    let minStatus: number = MATCH;
    for (let index = 0; index < expected.length && (minStatus !== MISMATCH || this.#differences); index++)
      minStatus = Math.min(minStatus, this.#compareChild(index, expected[index], actual[index]));
    return minStatus as MatchStatus;
  }

  #compareUnordered(matcher: Matcher, items: readonly unknown[], actual: unknown[]): MatchStatus {
    if (items.length !== actual.length)
      return this.#recordDecision(createLengthMismatch(items, actual), matcher, actual);
    const compareItems = (item: number, index: number): MatchStatus =>
      this.#compareChild(index, items[item], actual[index]);
    const { partners, status } = this.#runUnrecorded(() =>
      pairUnordered(findCandidates(items, actual), actual.length, compareItems),
    );
    if (!this.#differences) return status;
    const pairedIndexes = new Set(partners);
    const unpairedIndexes = [...actual.keys()].filter((index) => !pairedIndexes.has(index)).reverse();
    for (const [item, partner] of partners.entries())
      compareItems(item, partner < 0 ? (unpairedIndexes.pop() as number) : partner);
    return status;
  }

  #compareOneOf(matcher: Matcher, values: readonly unknown[], actual: unknown): MatchStatus {
    let [best, status]: [unknown, MatchStatus] = [undefined, MISMATCH];
    for (const value of values) {
      const result = this.#runUnrecorded(() => this.compareValues(value, actual));
      if (result > status) [best, status] = [value, result];
      if (result === MATCH) break;
    }
    if (status === MISMATCH) return this.#recordDecision(MISMATCH_DECISION, matcher, actual);
    // Records every undecided alternative, because the judge may accept any of them.
    for (const value of !this.#differences ? [] : status === UNDECIDED ? values : [best])
      if (this.#runUnrecorded(() => this.compareValues(value, actual)) === status) this.compareValues(value, actual);
    return status;
  }

  #applyMatcher(matcher: Matcher, actual: unknown): MatchStatus {
    if (matcher.$match === "optional") return actual === undefined ? MATCH : this.compareValues(matcher.value, actual);
    if (matcher.$match === "oneOf") return this.#compareOneOf(matcher, matcher.values, actual);
    if (matcher.$match === "unordered" && isArray(actual))
      return this.#compareUnordered(matcher, matcher.items, actual);
    return this.#recordDecision(matchLeaf(matcher, actual, this.#context), matcher, actual);
  }
}

const createLengthMismatch = (expected: readonly unknown[], actual: unknown[]): MatchDecision =>
  createMismatch(`It has ${formatCount(actual.length, "item")}, not ${expected.length}.`);

function matchLeaf(matcher: Matcher, actual: unknown, { decisions, now }: ComparisonContext): MatchDecision {
  if (actual === undefined) return toDecision(matcher.$match === "absent");
  if (matcher.$match === "number") return matchNumber(matcher, actual);
  if (matcher.$match === "date") return matchDate(matcher, actual, now);
  if (matcher.$match === "custom") return decisions.decideCustom(matcher, actual);
  if (matcher.$match === "any" || typeof actual !== "string") return toDecision(matcher.$match === "any");
  if (matcher.$match === "text") return decisions.decideText(matcher.value, actual);
  if (matcher.$match === "contains") return matchTerms(matcher.terms, actual);
  if (matcher.$match === "pattern") return matchPattern(matcher.value, actual);
  return toDecision(matcher.$match === "string" && normalizeText(matcher.value) === normalizeText(actual));
}
