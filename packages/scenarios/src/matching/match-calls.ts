import { type Finding, formatIssue, readCalls, type ToolCall, type ValidationResult } from "@callpact/core";
import { buildCall, validateCallByName } from "@callpact/core/internal";
import { formatPath, isArray, isObject, suggestName } from "@callpact/utils";
import { addRedactor, collectRunSecrets, type WithRedactor } from "../redaction/scenario-redactors.ts";
import { findIncompleteReply, getStopVerdict, redactFinding, splitChoices } from "../running/incomplete-reply.ts";
import type { ScenarioFinding, ScenarioVerdict } from "../running/scenario-result.ts";
import { checkExpectation } from "../scenario/check-expectation.ts";
import { collectIssues } from "../scenario/check-fields.ts";
import { createScenarioFinding } from "../scenario/findings.ts";
import { createInvalidScenarioFinding } from "../scenario/parse-scenario.ts";
import type { CallExpectation } from "../scenario/scenario.ts";
import { CallMatcher, type MatchOptions } from "./call-matcher.ts";
import type { Judge } from "./decision-cache.ts";
import { createMatchFinding } from "./findings.ts";
import { MatchExplainer } from "./match-explainer.ts";
import { MATCH, UNDECIDED } from "./match-status.ts";
import { collectComparatorNames } from "./matcher.ts";

export interface MatchResult {
  /** `error` means that a reply, or the judge's, was incomplete. */
  verdict: ScenarioVerdict;
  findings: ScenarioFinding[];
}

type ResolvedOptions = WithRedactor<MatchOptions>;
type JudgeContext = { judge: Judge; explainer: MatchExplainer };
type CallPairing = ReturnType<CallMatcher["pairCalls"]>;

/** A finding for each parse fault or schema violation in the calls. */
async function findInvalidCalls(matcher: CallMatcher, options: ResolvedOptions): Promise<Finding[]> {
  const { registry } = matcher;
  const findings: Finding[] = [];
  for (const call of matcher.calls) {
    let result: ValidationResult | Promise<ValidationResult> | undefined;
    if (registry) result = validateCallByName(registry, call, { ...options, exact: true });
    else if (call.fault) result = { ok: false, call, issues: [{ ...call.fault, path: [] }] };
    if (result instanceof Promise) result = await result;
    if (!result || result.ok) continue;
    const redacted = options.redactor.redactResult(result);
    const contractName = redacted.call?.name;
    for (const issue of redacted.ok ? [] : redacted.issues) {
      const message = `${formatIssue(issue)} (${issue.code})`;
      const path = formatPath(issue.path) || undefined;
      findings.push(createMatchFinding("match.invalid-call", { message, contractName, path }));
    }
  }
  return findings;
}

function findUnknownComparators({ expect, decisions }: CallMatcher): Finding[] {
  const names = new Set<string>();
  for (const call of expect.calls) collectComparatorNames(call.arguments, names);
  return [...names]
    .filter((name) => typeof decisions.getComparator(name) !== "function")
    .map((name) =>
      createMatchFinding("match.unknown-comparator", { message: `No comparator is registered as ${name}.` }),
    );
}

/** A misspelt name in `never` forbids nothing, so a call to the intended tool must not pass as an extra call. */
function findMisspeltNeverNames({ expect, registry, actual }: CallMatcher): Finding[] {
  const unknownNames = registry ? (expect.never ?? []).filter((name) => !registry.get(name)) : [];
  return unknownNames.flatMap((name) => {
    const extras = new Set(actual.map((call) => call.name).filter((calledName) => registry?.get(calledName)));
    for (const call of expect.calls) extras.delete(call.name);
    const suggestion = suggestName(name, extras);
    const message = `No tool is named ${name}, which never lists, and one with a similar name was called.`;
    return suggestion ? createScenarioFinding("scenario.never-unknown", { message, suggestion }) : [];
  });
}

/** Sends each undecided text of the pairing to `judge`. Returns false when there is none. */
async function askJudge(matcher: CallMatcher, partners: Int32Array, context: JudgeContext): Promise<boolean> {
  const { judge, explainer } = context;
  let hasAsked = false;
  for (const [expected, actual] of partners.entries()) {
    for (const difference of matcher.findDifferences(expected, actual)) {
      if (!difference.needsJudge) continue;
      hasAsked = true;
      const expectedText = (difference.expected as { value: string }).value;
      await matcher.decisions.askJudge(judge, {
        tool: explainer.getRedactedCall(actual).name,
        path: formatPath(difference.path),
        expected: expectedText,
        actual: difference.actual as string,
        sensitive: explainer.containsSecret(actual, difference, expectedText),
      });
    }
  }
  return hasAsked;
}

/** Repeats the pairing after each round of asynchronous decisions, which can change the best pairs. */
export async function resolvePairing(matcher: CallMatcher, context?: JudgeContext): Promise<CallPairing> {
  for (;;) {
    const pairing = matcher.pairCalls();
    if (await matcher.decisions.waitForComparators()) continue;
    if (!context || pairing.status !== UNDECIDED) return pairing;
    if (!(await askJudge(matcher, pairing.partners, context))) return pairing;
  }
}

/** `matchCalls` for an already validated expectation and already parsed calls. */
export async function matchReadCalls(
  expect: CallExpectation,
  calls: readonly ToolCall[],
  options: ResolvedOptions,
): Promise<MatchResult> {
  const matcher = new CallMatcher(expect, calls, options);
  const explainer = new MatchExplainer(matcher, options.redactor);
  const never = new Set(expect.never?.map((name) => matcher.resolveName(name)));
  const forbidden = new Set(matcher.actual.flatMap(({ name }, index) => (never.has(name) ? index : [])));
  const errors = [
    ...findUnknownComparators(matcher),
    ...[...forbidden].map((actual) => explainer.explainUnexpectedCall(actual, "match.forbidden-call")),
    ...(await findInvalidCalls(matcher, options)),
  ];
  const allowsExtra = expect.extraCalls === "allow";
  const hasFailed = errors.length > 0 || (!allowsExtra && calls.length > expect.calls.length);
  // `fail` takes precedence over `inconclusive`, so the judge could not change the verdict.
  const judge = hasFailed ? undefined : options.judge;
  const { partners, status, isMisordered } = await resolvePairing(matcher, judge && { judge, explainer });
  const warnings = allowsExtra ? findMisspeltNeverNames(matcher) : [];
  if (!hasFailed && status === MATCH && !judge && warnings.length === 0) return { verdict: "pass", findings: [] };

  const closest = [...matcher.addClosestPairs(partners)];
  const extraIndexes = new Set(allowsExtra ? [] : calls.keys()).difference(forbidden.union(new Set(closest)));
  const findings = [
    ...(isMisordered ? [explainer.explainWrongOrder(partners)] : []),
    ...closest.flatMap((actual, expected) => explainer.explainPair(expected, actual)),
    ...[...extraIndexes].map((actual) => explainer.explainUnexpectedCall(actual, "match.extra-call")),
    ...errors,
    ...warnings,
  ];
  if (hasFailed || status < UNDECIDED) return { verdict: "fail", findings };
  if (status === MATCH && warnings.length === 0) return { verdict: "pass", findings };
  const { judgeFailure } = matcher.decisions;
  if (!judgeFailure) return { verdict: "inconclusive", findings };
  return { verdict: "error", findings: [redactFinding(judgeFailure, options.redactor), ...findings] };
}

/** Whether `value` is `{name, arguments}` or a call that `readCalls` returned. */
const isPlainCall = (value: unknown): value is Omit<ToolCall, "source"> & { source?: string } =>
  isObject(value) && typeof value.name === "string" && (isObject(value.arguments) || isObject(value.fault));

/** Extracts the calls from a call list or any capture, with an error finding for each unreadable part. */
export function extractCalls(capture: unknown, options: MatchOptions): ReturnType<typeof readCalls> {
  if (isArray(capture) && capture.every(isPlainCall)) {
    const calls = capture.map(({ name, arguments: raw, id, fault, choice, source = "normalized" }) => ({
      ...(fault ? { name, arguments: raw, id, source, fault } : buildCall({ name, id, raw, source })),
      ...(Number.isInteger(choice) && { choice }),
    }));
    const choiceCount = calls.reduce((count, { choice = 0 }) => Math.max(count, choice + 1), 1);
    return { calls, findings: [], ends: [], ...(choiceCount > 1 && { choiceCount }) };
  }
  const reply = readCalls(capture, { ...options, exact: true });
  return { ...reply, findings: reply.findings.filter(({ severity }) => severity === "error") };
}

/** Matches `calls` against `expect`. `calls` is a call list, or a reply in any supported format. */
export async function matchCalls(
  expect: CallExpectation,
  calls: unknown,
  options: MatchOptions = {},
): Promise<MatchResult> {
  const issues = collectIssues((reportIssue) => checkExpectation(expect, [], reportIssue));
  if (issues.length > 0) return { verdict: "fail", findings: [createInvalidScenarioFinding(issues)] };
  const reply = extractCalls(calls, options);
  const secrets = await collectRunSecrets(options);
  const resolvedOptions = await addRedactor({ expect, captures: [calls] }, { ...options, secrets });
  const { redactor } = resolvedOptions;
  let result: MatchResult = { verdict: "pass", findings: [] };
  // Each choice of a reply must match independently.
  for (const choice of splitChoices(reply)) {
    const stopFinding = findIncompleteReply(choice);
    if (stopFinding?.id === "run.unreadable-reply")
      return { verdict: "fail", findings: reply.findings.map((error) => redactFinding(error, redactor)) };
    result = stopFinding
      ? getStopVerdict(stopFinding, choice.calls, redactor)
      : await matchReadCalls(expect, choice.calls, resolvedOptions);
    if (result.verdict !== "pass") break;
  }
  return result;
}
