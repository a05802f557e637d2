import type { Issue } from "@callpact/core";
import { getOwnProperty, isArray, isObject, type JsonObject, type Path, suggestName } from "@callpact/utils";

type ValuePredicate = (value: unknown) => boolean;

export interface FieldRule {
  /** Completes "Expected …". */
  expected: string;
  accepts: ValuePredicate;
  required?: boolean;
}

export type FieldRules = Readonly<Record<string, FieldRule>>;

/** Receives the path and message of one issue. */
export type IssueReporter = (path: Path, message: string) => void;

export const defineField = (expected: string, accepts: ValuePredicate): FieldRule => ({ expected, accepts });
export const requireField = (rule: FieldRule): FieldRule => ({ ...rule, required: true });

export const isName = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
export const isPositiveInteger: ValuePredicate = (value) => Number.isInteger(value) && (value as number) > 0;

export const hasStringFields = (value: unknown, keys: readonly string[]): boolean =>
  keys.every((key) => typeof getOwnProperty(value, key) === "string");

/** Omits undefined values, so that the object equals its own JSON round trip. */
export const fromDefinedEntries = (entries: readonly (readonly [string, unknown])[]): JsonObject =>
  Object.fromEntries(entries.filter(([, value]) => value !== undefined));

export const ANY_FIELD: FieldRule = defineField("a value", () => true);
export const STRING_FIELD: FieldRule = defineField("a string", (value) => typeof value === "string");
export const NAME_FIELD: FieldRule = defineField("a string that is not empty", isName);
export const LIST_FIELD: FieldRule = defineField("a list", isArray);
export const OBJECT_FIELD: FieldRule = defineField("an object", isObject);
export const defineEnumField = (...names: string[]): FieldRule =>
  defineField(names.map((name) => `"${name}"`).join(" or "), (value) => names.includes(value as string));

/** Whether `value` is an object that satisfies `fields` and has no other key. A mistyped key would disable a check. */
export function checkFields(value: unknown, fields: FieldRules, path: Path, reportIssue: IssueReporter): boolean {
  if (!isObject(value)) {
    reportIssue(path, "Expected an object.");
    return false;
  }
  let isValid = true;
  const rejectKey = (key: string, message: string): void => {
    isValid = false;
    reportIssue([...path, key], message);
  };
  for (const key of Object.keys(value)) {
    const rule = getOwnProperty(fields, key) as FieldRule | undefined;
    if (value[key] === undefined || rule?.accepts(value[key])) continue;
    const names = Object.keys(fields);
    if (rule) rejectKey(key, `Expected ${rule.expected}.`);
    else rejectKey(key, `Unknown key. ${suggestName(key, names) ?? `The keys are: ${names.join(", ")}.`}`);
  }
  for (const key in fields) {
    const rule = fields[key] as FieldRule;
    if (rule.required && value[key] === undefined) rejectKey(key, `Missing. Expected ${rule.expected}.`);
  }
  return isValid;
}

export function collectIssues(check: (reportIssue: IssueReporter) => void): Issue[] {
  const issues: Issue[] = [];
  check((path, message) => issues.push({ code: "scenario.invalid", message, path: [...path] }));
  return issues;
}
