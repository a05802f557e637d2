import type { Finding } from "@callpact/core";
import { toCanonicalJson } from "@callpact/utils";
import { CallMatcher, type MatchOptions } from "../matching/call-matcher.ts";
import { describeExpectedCall } from "../matching/describe-calls.ts";
import { matchReadCalls, resolvePairing } from "../matching/match-calls.ts";
import { UNPAIRED } from "../matching/pairing.ts";
import type { WithRedactor } from "../redaction/scenario-redactors.ts";
import type { JudgedRun } from "../running/judge-observation.ts";
import type { CallExpectation, ExpectedCall, Scenario } from "../scenario/scenario.ts";
import { ArgumentPinner } from "./argument-pinner.ts";
import { createAcceptFinding } from "./findings.ts";
import { type CallsSource, formatCallsSource } from "./format-source.ts";

export type BaselineProposal =
  | { action: "unchanged" }
  | { action: "refused"; findings: Finding[] }
  | { action: "changed"; expect: CallExpectation; removed: string[]; added: string[]; source: CallsSource };

const BLOCKING_FINDING_IDS = [
  "match.invalid-call",
  "match.forbidden-call",
  "match.unknown-comparator",
  "run.turn-limit",
];

async function pinCalls(matcher: CallMatcher, options: WithRedactor<MatchOptions>): Promise<ExpectedCall[]> {
  const { expect, calls, actual } = matcher;
  const closest = [...matcher.addClosestPairs((await resolvePairing(matcher)).partners)];
  const previousByIndex = new Map(closest.map((index, expected) => [index, expect.calls[expected]]));
  const pinCall = (index: number): ExpectedCall => {
    const { name, arguments: args } = actual[index] as (typeof actual)[number];
    const previous = previousByIndex.get(index);
    if (previous && previous.arguments === undefined) return previous;
    const redacted = options.redactor.redactCall(calls[index] as (typeof calls)[number]).arguments;
    const pinner = new ArgumentPinner(matcher, previous ?? { name }, index, redacted);
    return { name, ...previous, arguments: pinner.pinValue(previous?.arguments, args, []) };
  };
  // Calls that were allowed as extras stay unpinned, unless one may have replaced an expected call.
  const pinsExtras = expect.extraCalls !== "allow" || closest.includes(UNPAIRED) || expect.calls.length === 0;
  const pairedIndexes = closest.filter((index) => index !== UNPAIRED);
  const extraIndexes = pinsExtras ? [...calls.keys()].filter((index) => !previousByIndex.has(index)) : [];
  const order = [...pairedIndexes, ...extraIndexes];
  return (expect.order === "exact" ? order.sort((left, right) => left - right) : order).map(pinCall);
}

/** The multiset difference of `calls` and `others`. */
function subtractCalls(calls: readonly ExpectedCall[], others: readonly ExpectedCall[]): ExpectedCall[] {
  const remainingByKey = Map.groupBy(others, (call) => toCanonicalJson(call));
  return calls.filter((call) => !remainingByKey.get(toCanonicalJson(call))?.pop());
}

/** Proposes the expectation closest to the scenario's current one under which `run` passes. */
export async function proposeBaseline(
  scenario: Scenario,
  { verdict, findings, observation, redactor }: JudgedRun,
  baseOptions: MatchOptions,
): Promise<BaselineProposal> {
  if (verdict === "pass") return { action: "unchanged" };
  const createRefusal = (causes: readonly Partial<Finding>[]): BaselineProposal => ({
    action: "refused",
    findings: causes.map(({ message, contractName, preventsRun, suggestion }) => ({
      ...createAcceptFinding("accept.refused", {
        message: `${scenario.id}: ${message}`,
        suggestion,
        contractName,
        essential: true,
      }),
      ...(preventsRun && { preventsRun }),
    })),
  });
  const hasStopError = observation.stopFinding?.severity === "error";
  const blockingFindings = findings.filter(
    ({ id, preventsRun }) => preventsRun || hasStopError || BLOCKING_FINDING_IDS.includes(id),
  );
  if (blockingFindings.length > 0) return createRefusal(blockingFindings);
  if (observation.redacted)
    return createRefusal([
      { message: "The recording has placeholders for redacted values.", suggestion: "Accept a live run." },
    ]);

  const options = {
    ...baseOptions,
    redactor,
    now: scenario.now ?? observation.observedAt ?? baseOptions.now,
  };
  const { calls } = observation;
  // A value that one call shows to be secret must not be pinned in an earlier one.
  for (const call of calls) redactor.redactCall(call);
  const previous = scenario.expect ?? { calls: [] };
  const expect = { ...previous, calls: await pinCalls(new CallMatcher(previous, calls, options), options) };
  const matchResult = await matchReadCalls(expect, calls, options);
  if (matchResult.verdict !== "pass") return createRefusal(matchResult.findings);

  const removed = subtractCalls(previous.calls, expect.calls);
  const added = subtractCalls(expect.calls, previous.calls);
  const isReordered = removed.length + added.length === 0;
  const describeCalls = (expectedCalls: readonly ExpectedCall[]): string[] =>
    expectedCalls.map((call) => describeExpectedCall(call, redactor));
  return {
    action: "changed",
    expect,
    source: formatCallsSource(expect.calls, redactor),
    removed: describeCalls(isReordered ? previous.calls : removed),
    added: describeCalls(isReordered ? expect.calls : added),
  };
}
