import type { Redactor } from "@callpact/redact";
import { isArray, isObject, stringifyJson } from "@callpact/utils";
import { findRedactedKeys, formatObject, REDACTED_TEXT } from "../matching/describe-calls.ts";
import { isMatcher, type Matcher } from "../matching/matcher.ts";
import type { ExpectedCall } from "../scenario/scenario.ts";

function getMatcherArguments(matcher: Matcher): unknown[] {
  const { $match: kind, ...fields } = matcher;
  if (matcher.$match === "custom") return [matcher.name, matcher.params].filter((value) => value !== undefined);
  return kind === "number" || kind === "date" ? [fields] : Object.values(fields);
}

const formatSourceKey = (key: string): string =>
  key === "__proto__" ? '["__proto__"]' : /^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key);

/** Formats `expected` as TypeScript source for `defineScenario`. */
export function formatExpectedSource(expected: unknown): string {
  if (isMatcher(expected))
    return `match.${expected.$match}(${getMatcherArguments(expected).map(formatExpectedSource).join(", ")})`;
  if (isArray(expected)) return `[${expected.map(formatExpectedSource).join(", ")}]`;
  if (!isObject(expected)) return typeof expected === "bigint" ? `${expected}n` : stringifyJson(expected);
  return formatObject(expected, formatExpectedSource, formatSourceKey);
}

export interface CallsSource {
  text: string;
  /** Some values in `text` are placeholders. */
  isRedacted: boolean;
}

function redactArguments(call: ExpectedCall, redactor: Redactor): ExpectedCall {
  const redactedKeys = findRedactedKeys(call, redactor);
  if (redactedKeys.size === 0) return call;
  if (isMatcher(call.arguments)) return { ...call, arguments: REDACTED_TEXT };
  const replacements = Object.fromEntries([...redactedKeys].map((key) => [key, REDACTED_TEXT]));
  return { ...call, arguments: { ...(call.arguments as object), ...replacements } };
}

/** The redacted source of the `calls` member of a `defineScenario` expectation. */
export function formatCallsSource(calls: readonly ExpectedCall[], redactor: Redactor): CallsSource {
  const formatCalls = (expectedCalls: readonly ExpectedCall[]): string =>
    ["calls: [", ...expectedCalls.map((call) => `  ${formatExpectedSource(call)},`), "],"].join("\n");
  const text = redactor.redactText(formatCalls(calls.map((call) => redactArguments(call, redactor))));
  return { text, isRedacted: text !== formatCalls(calls) };
}
