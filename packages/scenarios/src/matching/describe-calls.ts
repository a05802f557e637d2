import type { ToolCall } from "@callpact/core";
import type { Redactor } from "@callpact/redact";
import { getOwnProperty, isArray, isObject, stringifyJson, truncateText } from "@callpact/utils";
import { isPathRedacted } from "../redaction/is-path-redacted.ts";
import type { ExpectedCall } from "../scenario/scenario.ts";
import { createExpectedSample } from "./create-expected-sample.ts";
import { isMatcher, type Matcher } from "./matcher.ts";

const MAX_DISPLAY_LENGTH = 400;

export const REDACTED_TEXT = "[REDACTED]";

/** Call this after redaction: the redactor does not recognise a truncated secret. */
export const truncateForDisplay = (text: string): string => truncateText(text, MAX_DISPLAY_LENGTH);

function describeMatcher(matcher: Matcher, formatValue: (value: unknown) => string): string {
  const formatList = (values: readonly unknown[]): string => values.map(formatValue).join(", ");
  const formatFields = (prefixes: Record<string, string>): string[] =>
    Object.entries(prefixes).flatMap(([key, prefix]) => {
      const value = getOwnProperty(matcher, key);
      return value === undefined ? [] : `${prefix}${formatValue(value)}`;
    });
  switch (matcher.$match) {
    case "number":
      return formatFields({ value: "", tolerance: "± ", min: "≥ ", max: "≤ " }).join(" ");
    case "date":
      return ["a date", ...formatFields({ value: "", after: "from ", before: "until " })].join(" ");
    case "string":
      return `${formatValue(matcher.value)} in any case`;
    case "text":
      return `text that means ${formatValue(matcher.value)}`;
    case "contains":
      return `text with ${formatList(matcher.terms)}`;
    case "pattern":
      return `text that matches /${matcher.value}/`;
    case "oneOf":
      return `one of (${formatList(matcher.values)})`;
    case "unordered":
      return `[${formatList(matcher.items)}] in any order`;
    case "optional":
      return `nothing or ${formatValue(matcher.value)}`;
    case "custom":
      return [`what ${matcher.name} accepts`, ...formatFields({ params: "for " })].join(" ");
    default:
      return matcher.$match === "any" ? "any value" : "nothing";
  }
}

/** Formats the defined members of `object` as an object literal. */
export function formatObject(
  object: object,
  formatValue: (value: unknown, key: string) => string,
  formatKey = (key: string): string => (/^[\w$]+$/.test(key) ? key : JSON.stringify(key)),
): string {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined);
  const members = entries.map(([key, value]) => `${formatKey(key)}: ${formatValue(value, key)}`);
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}

export function describeValue(value: unknown): string {
  if (isArray(value)) return `[${value.map(describeValue).join(", ")}]`;
  if (isObject(value)) return formatObject(value, describeValue);
  return value === undefined ? "nothing" : stringifyJson(value);
}

export function describeExpectedValue(expected: unknown, redactor: Redactor): string {
  const formatValue = (value: unknown): string => describeExpectedValue(value, redactor);
  if (isMatcher(expected)) return describeMatcher(expected, formatValue);
  if (isArray(expected)) return `[${expected.map(formatValue).join(", ")}]`;
  if (isObject(expected)) return formatObject(expected, formatValue);
  return describeValue(typeof expected === "string" ? redactor.redactText(expected) : expected);
}

/** `call` must already be redacted. */
export const describeCall = (call: ToolCall): string =>
  truncateForDisplay(`${call.name}(${describeValue(call.arguments)})`);

/** The top-level keys of the expected arguments whose values the redactor would replace in a call. */
export function findRedactedKeys(call: ExpectedCall, redactor: Redactor): Set<string> {
  const [name, sample] = [call.name, createExpectedSample(call.arguments)];
  if (!isObject(sample)) return new Set();
  const redacted = redactor.redactCall({ name, arguments: sample, source: "normalized" }).arguments;
  return new Set(Object.keys(sample).filter((key) => isPathRedacted(sample, redacted, [key])));
}

export function describeExpectedCall(call: ExpectedCall, redactor: Redactor): string {
  const { name, arguments: expected } = call;
  if (!isObject(expected)) return `${name}(…)`;
  const redactedKeys = findRedactedKeys(call, redactor);
  if (isMatcher(expected))
    return `${name}(${redactedKeys.size > 0 ? REDACTED_TEXT : describeExpectedValue(expected, redactor)})`;
  const formatValue = (value: unknown, key: string): string =>
    redactedKeys.has(key) ? REDACTED_TEXT : describeExpectedValue(value, redactor);
  return redactor.redactText(`${name}(${formatObject(expected, formatValue)})`);
}
