import type { ToolCall } from "@callpact/core";
import type { ReplyRedactor } from "@callpact/redact";
import {
  getOwnProperty,
  getValueAtPath,
  isArray,
  isJsonEqual,
  isObject,
  type JsonObject,
  type Path,
  patchJson,
  setOwnProperty,
  toCanonicalJson,
  tryParseJson,
} from "@callpact/utils";
import { normalizeText } from "../matching/match-leaf.ts";
import { getChildValues, isMatcher } from "../matching/matcher.ts";
import type { ModelResponse } from "../models/model.ts";
import { isPathRedacted } from "../redaction/is-path-redacted.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** A leaf of a call's arguments that redaction replaced. */
export interface Placeholder {
  /** The index in the run's calls. */
  callIndex: number;
  /** The top-level argument. */
  key: string;
  path: Path;
  /** The original value. Undefined under a key that was itself replaced. */
  value: unknown;
  replacement: unknown;
}

function listLeaves(value: unknown, path: Path = []): [Path, unknown][] {
  if (isArray(value)) return value.flatMap((item, index) => listLeaves(item, [...path, index]));
  if (!isObject(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, item]) => listLeaves(item, [...path, key]));
}

export function findPlaceholders(live: readonly ToolCall[], redacted: readonly ToolCall[]): Placeholder[] {
  return redacted.flatMap(({ arguments: args, fault }, callIndex) =>
    (fault ? [] : listLeaves(args))
      .map(([path, replacement]) => ({
        callIndex,
        key: String(path[0]),
        path,
        replacement,
        value: getValueAtPath(live[callIndex]?.arguments, path),
      }))
      .filter(({ value, replacement }) => !isJsonEqual(value, replacement)),
  );
}

/** A shorter value could occur in a scenario's text by coincidence. */
const MIN_SUBSTRING_LENGTH = 5;

const includesLiteral = (expected: unknown, value: unknown): boolean =>
  isJsonEqual(isMatcher(expected) && "value" in expected ? expected.value : expected, value) ||
  getChildValues(expected).some((child) => includesLiteral(child, value));

/** Tests whether the scenario contains a value: anywhere in its text or, if short, as that argument's expected value. */
function createValueFilter(scenario: Scenario): (placeholder: Placeholder) => boolean {
  const { system, messages, expect, toolResults } = scenario;
  const leaves = listLeaves([system, messages, expect, toolResults]);
  const text = leaves.map(([, leaf]) => normalizeText(String(leaf))).join("\0");
  return ({ key, value }) => {
    if (value === undefined || typeof value === "object") return false;
    const needle = normalizeText(String(value as string));
    if (typeof value !== "boolean" && needle.length >= MIN_SUBSTRING_LENGTH) return text.includes(needle);
    return (expect?.calls ?? []).some((call) => includesLiteral(getOwnProperty(call.arguments, key), value));
  };
}

/** A copy of `value` in which each object, or JSON text of one, is replaced by `replace`'s result, if it has one. */
function replaceArguments(value: unknown, replace: (args: JsonObject) => unknown): unknown {
  if (typeof value === "string") {
    const parsed = tryParseJson(value, true);
    const replaced = isObject(parsed) && replace(parsed);
    return replaced ? patchJson(value, replaced) : value;
  }
  if (isArray(value)) return value.map((item) => replaceArguments(item, replace));
  if (!isObject(value)) return value;
  const replaceMember = ([key, item]: [string, unknown]): unknown[] => [key, replaceArguments(item, replace)];
  return replace(value) ?? Object.fromEntries(Object.entries(value).map(replaceMember));
}

/** Restores the argument values that the scenario already contains in redacted `responses`, except credentials. */
export function restoreScenarioValues(
  responses: readonly ModelResponse[],
  { live, redacted }: Record<"live" | "redacted", readonly ToolCall[]>,
  scenario: Scenario,
  redactor: ReplyRedactor,
): ModelResponse[] {
  const restored = redacted.map((call) => structuredClone(call.arguments));
  const credentialFreeArguments = live.map((call) => redactor.redactCredentials(call).arguments);
  const placeholders = findPlaceholders(live, redacted).filter(createValueFilter(scenario));
  for (const { callIndex, path, value } of placeholders) {
    if (isPathRedacted(live[callIndex]?.arguments, credentialFreeArguments[callIndex], path)) continue;
    const parent = getValueAtPath(restored[callIndex], path.slice(0, -1)) as JsonObject;
    setOwnProperty(parent, String(path.at(-1)), value);
  }
  // Calls can be equal after redaction, so their restored arguments are queued in call order.
  const queues = Map.groupBy(restored, (_, index) => toCanonicalJson(redacted[index]?.arguments));
  return replaceArguments(responses, (args) => queues.get(toCanonicalJson(args))?.shift()) as ModelResponse[];
}
