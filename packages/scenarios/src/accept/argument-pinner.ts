import { getAllowedValues } from "@callpact/schema";
import { getOwnProperty, getValueAtPath, isArray, isJsonEqual, isObject, type Path } from "@callpact/utils";
import type { CallMatcher } from "../matching/call-matcher.ts";
import { findCandidates } from "../matching/find-candidates.ts";
import { isNumeric } from "../matching/match-leaf.ts";
import { MATCH, MISMATCH } from "../matching/match-status.ts";
import { isMatcher, type Matcher } from "../matching/matcher.ts";
import { pairUnordered, UNPAIRED } from "../matching/pairing.ts";
import { parseDate } from "../matching/parse-date.ts";
import { isPathRedacted } from "../redaction/is-path-redacted.ts";
import type { ExpectedCall } from "../scenario/scenario.ts";

const MIN_PROSE_WORD_COUNT = 4;

/** Whether `text` is prose, which a model may reword. Scripts without spaces are measured in characters. */
function isProse(text: string): boolean {
  if (parseDate(text).length > 0) return false;
  const words = text.split(/\s+/).filter((word) => /^\P{L}?\p{L}[\p{L}\p{M}'’-]*\P{L}{0,2}$/u.test(word));
  const unspacedCharacters = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]/gu) ?? [];
  return words.length >= MIN_PROSE_WORD_COUNT || unspacedCharacters.length >= 12;
}

/** Pins one call's arguments, keeping each part of the previous expectation that still matches. */
export class ArgumentPinner {
  readonly #matcher: CallMatcher;
  readonly #previousCall: ExpectedCall;
  readonly #index: number;
  readonly #redacted: unknown;

  constructor(matcher: CallMatcher, previous: ExpectedCall, index: number, redacted: unknown) {
    this.#matcher = matcher;
    this.#previousCall = previous;
    this.#index = index;
    this.#redacted = redacted;
  }

  /** The new expected value, or undefined to omit the key. */
  pinValue(previous: unknown, actual: unknown, path: Path): unknown {
    if (previous !== undefined && this.#isMatch(previous, actual, path)) return previous;
    if (actual === undefined) return undefined;
    const matcher = isMatcher(previous) ? previous : undefined;
    if (matcher?.$match === "optional") return { ...matcher, value: this.pinValue(matcher.value, actual, path) };
    if (isObject(actual) && this.#hasRedactedKey(actual, path)) return { $match: "any" };
    if (isObject(actual)) return this.#pinObject(matcher ? undefined : previous, actual, path);
    if (isArray(actual)) {
      if (matcher?.$match === "unordered")
        return { ...matcher, items: this.#pinUnordered(matcher.items, actual, path) };
      return actual.map((item, index) =>
        this.pinValue(isArray(previous) ? previous[index] : undefined, item, [...path, index]),
      );
    }
    // Scenario files are committed, so neither a sensitive value nor a trace's placeholder is pinned.
    const isSensitive = isPathRedacted(this.#matcher.calls[this.#index]?.arguments, this.#redacted, path);
    if (isSensitive || (typeof actual === "string" && actual.includes("[REDACTED"))) return { $match: "any" };
    return this.#pinLeaf(matcher, actual, path);
  }

  /** A map may be keyed by a secret, such as an address that another argument marks as sensitive. */
  #hasRedactedKey(actual: object, path: Path): boolean {
    const redacted = getValueAtPath(this.#redacted, path);
    return isObject(redacted) && Object.keys(actual).some((key) => !Object.hasOwn(redacted, key));
  }

  #isMatch(expected: unknown, actual: unknown, path: Path): boolean {
    const comparison = this.#matcher.createComparison(this.#previousCall, this.#index, path);
    return comparison.compareValues(expected, actual) === MATCH;
  }

  #pinObject(previous: unknown, actual: Record<string, unknown>, path: Path): unknown {
    const previousKeys = isObject(previous) ? Object.keys(previous) : [];
    const omitsExtraKeys = this.#previousCall.extraArguments === "allow" && isObject(previous);
    const comparison = this.#matcher.createComparison(this.#previousCall, this.#index, path);
    const keys = new Set([...previousKeys, ...(omitsExtraKeys ? [] : Object.keys(actual))]);
    const members = [...keys].flatMap((key) => {
      const [previousValue, actualValue] = [getOwnProperty(previous, key), getOwnProperty(actual, key)];
      const value = this.pinValue(previousValue, actualValue, [...path, key]);
      if (value === undefined) return [];
      // Omitting a value that equals the schema default does not change the handler's input.
      if (previousValue === undefined && isJsonEqual(comparison.getDefaultValue(key), actualValue))
        return isObject(previous) ? [] : [[key, { $match: "optional", value }]];
      // A literal string under `$match` would be parsed as a matcher.
      const needsEscape = key === "$match" && typeof value === "string";
      return [[key, needsEscape ? { $match: "oneOf", values: [value] } : value]];
    });
    return Object.fromEntries(members);
  }

  #pinUnordered(items: readonly unknown[], actual: unknown[], path: Path): unknown[] {
    const { partners } = pairUnordered(findCandidates(items, actual), actual.length, (item, index) =>
      this.#isMatch(items[item], actual[index], [...path, index]) ? MATCH : MISMATCH,
    );
    const matchedItems = new Map([...partners].map((index, item) => [index, items[item]]));
    matchedItems.delete(UNPAIRED);
    return actual.map((item, index) => this.pinValue(matchedItems.get(index), item, [...path, index]));
  }

  #pinLeaf(previous: Matcher | undefined, actual: unknown, path: Path): unknown {
    if (previous?.$match === "number" && previous.tolerance !== undefined && isNumeric(actual))
      return { $match: "number", value: actual, tolerance: previous.tolerance };
    if (typeof actual !== "string") return actual;
    if (previous?.$match === "string" || previous?.$match === "text") return { ...previous, value: actual };
    if (previous?.$match === "date" && parseDate(actual).length === 1) return { $match: "date", value: actual };
    const subject = this.#matcher.actual[this.#index];
    const parts = subject?.shape?.at(path, subject.arguments)?.settle(actual).parts ?? [];
    const isConstrained = parts.some((part) => getAllowedValues(part) ?? part.pattern ?? part.format);
    return !isConstrained && isProse(actual) ? { $match: "text", value: actual } : actual;
  }
}
