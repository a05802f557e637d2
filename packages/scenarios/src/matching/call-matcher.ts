import type { Contracts, ToolCall, ToolContract, ValidateOptions } from "@callpact/core";
import {
  ContractRegistry,
  findContractProblem,
  findKeyViolations,
  getInputShape,
  omitPaths,
} from "@callpact/core/internal";
import type { Redactor, RedactorOptions } from "@callpact/redact";
import type { Shape } from "@callpact/schema";
import { isObject, type Path } from "@callpact/utils";
import type { CallExpectation, Comparator, ExpectedCall } from "../scenario/scenario.ts";
import { ArgumentComparison, type ComparisonContext } from "./argument-comparison.ts";
import { DecisionCache, type Judge } from "./decision-cache.ts";
import { findCandidates } from "./find-candidates.ts";
import { type Difference, MATCH, type MatchStatus, MISMATCH } from "./match-status.ts";
import { type Pairing, pairInOrder, pairUnordered, UNPAIRED } from "./pairing.ts";
import { parseDate } from "./parse-date.ts";

export interface MatchOptions extends ValidateOptions, Pick<RedactorOptions, "redaction" | "secrets"> {
  /** When set, every call is also validated, and an argument at its schema default need not be expected. */
  contracts?: Contracts | ContractRegistry;
  /** The functions that `custom` matchers refer to, by name. */
  comparators?: Readonly<Record<string, Comparator>>;
  judge?: Judge;
  /** The time that `"now"` resolves to in a date matcher. */
  now?: string | Date;
  /** Replaces the default redaction of findings' values. Credentials are still removed. */
  redactor?: Redactor;
}

export function toContractRegistry(options: Omit<MatchOptions, "judge">): ContractRegistry | undefined {
  const { contracts, namePrefix } = options;
  if (!contracts || contracts instanceof ContractRegistry) return contracts;
  return new ContractRegistry(contracts, { namePrefix });
}

/** The limit on comparisons when searching for the closest call to each unpaired expected call. */
const MAX_CLOSEST_COMPARISON_COUNT = 50_000;

const inputShapeCache = new WeakMap<ToolContract, Shape | undefined>();

const computeInputShape = (contract: ToolContract): Shape | undefined =>
  findContractProblem(contract) ? undefined : getInputShape(contract);

/** Matches one expectation against one list of calls. Methods identify expected and actual calls by index. */
export class CallMatcher {
  readonly expect: CallExpectation;
  readonly calls: readonly ToolCall[];
  /** The calls as a handler would receive them: without `namePrefix`, and without nulls under `nullAsAbsent`. */
  readonly actual: readonly { name: string; arguments: unknown; shape?: Shape }[];
  readonly registry: ContractRegistry | undefined;
  readonly decisions: DecisionCache;
  readonly #prefix: string;
  readonly #context: ComparisonContext;
  /** The name and arguments of each expected call, with the name resolved as in `actual`. */
  readonly #expected: readonly ExpectedCall[];
  readonly #candidatesCache = new Map<boolean, number[][]>();

  constructor(expect: CallExpectation, calls: readonly ToolCall[], options: MatchOptions) {
    const { now = new Date(), nullAsAbsent } = options;
    this.expect = expect;
    this.calls = calls;
    this.registry = toContractRegistry(options);
    this.decisions = new DecisionCache(options.comparators);
    this.#prefix = options.namePrefix ?? "";
    const [parsedNow] = parseDate(typeof now === "string" ? now : now.toISOString());
    if (!parsedNow) throw new RangeError("The now option is not a date.");
    this.#context = { decisions: this.decisions, now: parsedNow };
    this.actual = calls.map(({ name, arguments: args }) => {
      const contract = this.registry?.get(name);
      const shape = contract && inputShapeCache.getOrInsertComputed(contract, computeInputShape);
      const violations = nullAsAbsent && shape && isObject(args) ? findKeyViolations(shape, args) : undefined;
      const nullPaths = violations?.filter(({ kind }) => kind === "absent-null").map(({ path }) => path);
      return {
        name: this.resolveName(name),
        arguments: nullPaths ? omitPaths(args, nullPaths) : args,
        shape,
      };
    });
    this.#expected = expect.calls.map((call) => ({
      name: this.resolveName(call.name),
      arguments: call.arguments,
    }));
  }

  resolveName(name: string): string {
    if (this.#prefix === "" || !name.startsWith(this.#prefix)) return name;
    return this.registry?.get(name)?.name ?? name.slice(this.#prefix.length);
  }

  createComparison(call: ExpectedCall, actual: number, path?: Path): ArgumentComparison {
    const { arguments: args, shape } = this.actual[actual] as (typeof this.actual)[number];
    const subject = { arguments: args, shape, extraArguments: call.extraArguments === "allow" };
    return new ArgumentComparison(subject, this.#context, path);
  }

  readonly comparePair = (expected: number, actual: number): MatchStatus => {
    const [call, actualCall] = [this.expect.calls[expected] as ExpectedCall, this.actual[actual]];
    if (actualCall?.name !== this.resolveName(call.name) || this.calls[actual]?.fault) return MISMATCH;
    if (call.arguments === undefined) return MATCH;
    return this.createComparison(call, actual).compareValues(call.arguments, actualCall.arguments);
  };

  /** Empty for a call with a `fault`, whose arguments could not be parsed. */
  findDifferences(expected: number, actual: number): Difference[] {
    const call = this.expect.calls[expected] as ExpectedCall;
    if (call.arguments === undefined || this.calls[actual]?.fault) return [];
    return this.createComparison(call, actual).findDifferences(call.arguments, this.actual[actual]?.arguments);
  }

  #getCandidates(isTextLiteral: boolean): number[][] {
    const compute = (): number[][] => findCandidates(this.#expected, this.actual, isTextLiteral);
    return this.#candidatesCache.getOrInsertComputed(isTextLiteral, compute);
  }

  /** `isMisordered` is true when every expected call is present but `order: "exact"` is violated. */
  pairCalls(): Pairing & { isMisordered?: boolean } {
    const [candidates, isOrdered] = [this.#getCandidates(false), this.expect.order === "exact"];
    const orderedPairing = isOrdered ? pairInOrder(candidates, this.comparePair) : undefined;
    if (orderedPairing) return orderedPairing;
    const exactCandidates = this.decisions.hasJudged ? candidates : this.#getCandidates(true);
    const pairing = pairUnordered(candidates, this.calls.length, this.comparePair, exactCandidates);
    return isOrdered ? { ...pairing, status: MISMATCH, isMisordered: pairing.status !== MISMATCH } : pairing;
  }

  /** A copy of `partners` that gives each unpaired expected call the least different unpaired call to its tool. */
  addClosestPairs(partners: Int32Array): Int32Array {
    const unpaired = [...partners.keys()].filter((expected) => partners[expected] === UNPAIRED);
    if (unpaired.length === 0) return partners;
    const pairedActual = new Set(partners);
    const freeCallsByName = new Map<string, Set<number>>();
    for (const [actual, { name }] of this.actual.entries())
      if (!pairedActual.has(actual)) freeCallsByName.getOrInsertComputed(name, () => new Set()).add(actual);
    const getFreeCalls = (expected: number): Set<number> =>
      freeCallsByName.get(this.#expected[expected]?.name as string) ?? new Set();

    const scoredPairs: { expected: number; actual: number; distance: number }[] = [];
    const limit = Math.ceil(MAX_CLOSEST_COMPARISON_COUNT / unpaired.length);
    for (const expected of unpaired) {
      for (const actual of getFreeCalls(expected).values().take(limit)) {
        const mismatches = this.findDifferences(expected, actual).filter(({ status }) => status === MISMATCH);
        const distance = this.calls[actual]?.fault ? Number.MAX_VALUE : mismatches.length;
        scoredPairs.push({ expected, actual, distance });
      }
    }
    const closest = partners.slice();
    const assignPair = (expected: number, actual = UNPAIRED): void => {
      if (closest[expected] === UNPAIRED && getFreeCalls(expected).delete(actual)) closest[expected] = actual;
    };
    for (const { expected, actual } of scoredPairs.sort((left, right) => left.distance - right.distance))
      assignPair(expected, actual);
    for (const expected of unpaired) assignPair(expected, getFreeCalls(expected).values().next().value);
    return closest;
  }
}
