import type { ToolCall } from "@callpact/core";
import type { Redactor } from "@callpact/redact";
import { formatPath, getValueAtPath } from "@callpact/utils";
import { isPathRedacted } from "../redaction/is-path-redacted.ts";
import type { ScenarioFinding } from "../running/scenario-result.ts";
import type { ExpectedCall } from "../scenario/scenario.ts";
import type { CallMatcher } from "./call-matcher.ts";
import {
  describeCall,
  describeExpectedCall,
  describeExpectedValue,
  describeValue,
  REDACTED_TEXT,
  truncateForDisplay,
} from "./describe-calls.ts";
import { createMatchFinding } from "./findings.ts";
import { normalizeText } from "./match-leaf.ts";
import { type Difference, MISMATCH, UNDECIDED } from "./match-status.ts";
import { UNPAIRED } from "./pairing.ts";

const MAX_DIFFERENCES_PER_CALL = 20;

function getFindingId({ status, expected, actual }: Difference): Parameters<typeof createMatchFinding>[0] {
  if (status !== MISMATCH) return status === UNDECIDED ? "match.undecided" : "match.judged";
  if (actual === undefined) return "match.missing-argument";
  return expected === undefined ? "match.extra-argument" : "match.wrong-value";
}

function getDifferenceReason({ needsJudge, reason, expected, actual }: Difference): string | undefined {
  if (needsJudge) return "No judge is set to compare their meaning.";
  if (typeof expected !== "string" || typeof actual !== "string") return reason;
  if (normalizeText(expected) !== normalizeText(actual)) return reason;
  // These strings can render identically.
  return "They differ only in case, Unicode form or spacing, which a string matcher allows.";
}

/** Converts a match outcome to findings. Every actual value in them comes from the redacted calls. */
export class MatchExplainer {
  readonly #matcher: CallMatcher;
  readonly #redactor: Redactor;
  #redacted: ToolCall[] | undefined;

  constructor(matcher: CallMatcher, redactor: Redactor) {
    this.#matcher = matcher;
    this.#redactor = redactor;
  }

  /** Redacts all calls on first use, so that the redactor has collected every secret before it redacts any text. */
  getRedactedCall(actual: number): ToolCall {
    this.#redacted ??= this.#matcher.calls.map((call) => this.#redactor.redactCall(call));
    return this.#redacted[actual] as ToolCall;
  }

  isRedacted(actual: number, { path }: Difference): boolean {
    const original = this.#matcher.calls[actual]?.arguments;
    return isPathRedacted(original, this.getRedactedCall(actual).arguments, path);
  }

  /** Whether a judge's reason could quote a secret from either text of this difference. */
  containsSecret(actual: number, difference: Difference, expectedText: string): boolean {
    return this.isRedacted(actual, difference) || this.#redactor.redactText(expectedText) !== expectedText;
  }

  /** The field-level diff of a pair, or a missing call when `actual` is `UNPAIRED`. */
  explainPair(expected: number, actual: number): ScenarioFinding[] {
    if (actual === UNPAIRED) return [this.#explainMissingCall(expected)];
    return this.#matcher
      .findDifferences(expected, actual)
      .sort((left, right) => left.status - right.status)
      .slice(0, MAX_DIFFERENCES_PER_CALL)
      .map((difference) => this.#explainDifference(actual, difference));
  }

  #explainDifference(actual: number, difference: Difference): ScenarioFinding {
    const { name, arguments: redacted } = this.getRedactedCall(actual);
    const isRedacted = this.isRedacted(actual, difference);
    const redactForDisplay = (text: string): string => truncateForDisplay(this.#redactor.redactText(text));
    const expected =
      isRedacted && difference.expected !== undefined
        ? REDACTED_TEXT
        : truncateForDisplay(describeExpectedValue(difference.expected, this.#redactor));
    const value = difference.actual === undefined ? undefined : getValueAtPath(redacted, difference.path);
    const received = isRedacted && typeof value !== "object" ? REDACTED_TEXT : truncateForDisplay(describeValue(value));
    const path = redactForDisplay(formatPath(difference.path));
    const reason = getDifferenceReason(difference);
    const message = `${path ? `${path}: ` : ""}Expected ${expected}, received ${received}.`;
    const suggestion = reason && redactForDisplay(reason);
    const details = { message, suggestion, contractName: name, path: path || undefined };
    return { ...createMatchFinding(getFindingId(difference), details), expected, received };
  }

  #explainMissingCall(expected: number): ScenarioFinding {
    const call = this.#matcher.expect.calls[expected] as ExpectedCall;
    if (this.#matcher.calls.length > 0) this.getRedactedCall(0);
    const text = truncateForDisplay(describeExpectedCall(call, this.#redactor));
    const details = { message: `Expected ${text}, and no such call was made.`, contractName: call.name };
    return { ...createMatchFinding("match.missing-call", details), expected: text };
  }

  explainUnexpectedCall(actual: number, id: "match.extra-call" | "match.forbidden-call"): ScenarioFinding {
    const call = this.getRedactedCall(actual);
    const received = describeCall(call);
    const message = `${received} was ${id === "match.extra-call" ? "not expected" : "called, which is forbidden"}.`;
    return { ...createMatchFinding(id, { message, contractName: call.name }), received };
  }

  explainWrongOrder(partners: Int32Array): ScenarioFinding {
    const { calls } = this.#matcher.expect;
    const formatOrder = (indexes: number[]): string =>
      truncateForDisplay(indexes.map((index) => `${calls[index]?.name} (${index + 1})`).join(", "));
    const indexes = [...partners.keys()];
    const expected = formatOrder(indexes);
    const received = formatOrder(indexes.sort((left, right) => Number(partners[left]) - Number(partners[right])));
    const message = `Expected ${expected}; received ${received}.`;
    return { ...createMatchFinding("match.wrong-order", { message }), expected, received };
  }
}
