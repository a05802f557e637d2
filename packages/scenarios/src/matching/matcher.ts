import { isArray, isObject } from "@callpact/utils";

export type NumberMatcher = {
  $match: "number";
  value?: number | bigint;
  tolerance?: number;
  min?: number | bigint;
  max?: number | bigint;
};
export type DateMatcher = { $match: "date"; value?: string; after?: string; before?: string };
export type CustomMatcher = { $match: "custom"; name: string; params?: unknown };
export type StringMatcher =
  { $match: "string" | "text" | "pattern"; value: string } | { $match: "contains"; terms: readonly string[] };
export type PresenceMatcher = { $match: "any" | "absent" };

export type Matcher =
  | NumberMatcher
  | DateMatcher
  | CustomMatcher
  | StringMatcher
  | { $match: "oneOf"; values: readonly unknown[] }
  | { $match: "unordered"; items: readonly unknown[] }
  | { $match: "optional"; value: unknown }
  | PresenceMatcher;

/** `$match` must be a string, so MongoDB's `{ $match: { … } }` stage is an ordinary literal. */
export function isMatcher(value: unknown): value is Matcher {
  return isObject(value) && typeof value.$match === "string";
}

/** The direct children of `expected`: members, items, or a matcher's nested values. */
export function getChildValues(expected: unknown): readonly unknown[] {
  if (!isMatcher(expected)) return isArray(expected) || isObject(expected) ? Object.values(expected) : [];
  if (expected.$match === "oneOf") return expected.values;
  if (expected.$match === "unordered") return expected.items;
  return expected.$match === "optional" ? [expected.value] : [];
}

/** Adds the comparator name of each `custom` matcher in `expected` to `names`. */
export function collectComparatorNames(expected: unknown, names = new Set<string>()): Set<string> {
  if (typeof expected !== "object") return names;
  if (isMatcher(expected) && expected.$match === "custom") names.add(expected.name);
  for (const child of getChildValues(expected)) collectComparatorNames(child, names);
  return names;
}
