import type { Issue } from "@callpact/core";
import { describeConstraint, findViolatedKeyword, getDeclaredTypes, type Shape } from "@callpact/schema";
import { getOwnProperty, isArray, isObject, type JsonObject, type PathSegment, suggestName } from "@callpact/utils";
import { isMatcher, type Matcher, type NumberMatcher } from "../matching/matcher.ts";

interface ConflictContext {
  shape: Shape;
  path: PathSegment[];
  allowsExtraKeys: boolean;
  allowsUndeclaredKeys: boolean;
}

const toIssues = (path: PathSegment[], message: string): Issue[] => [{ code: "refused", message, path }];

function findTypeConflicts({ shape, path }: ConflictContext, ...types: string[]): Issue[] {
  const isAllowed = shape.parts.every((part) => getDeclaredTypes(part)?.some((type) => types.includes(type)) ?? true);
  return isAllowed ? [] : toIssues(path, `The schema allows no ${types[0]} at this path.`);
}

function findRangeConflicts(matcher: NumberMatcher, { shape, path }: ConflictContext): Issue[] {
  const { value, tolerance = 0, min, max } = matcher;
  const low = Number(min ?? (value === undefined ? -Infinity : Number(value) - tolerance));
  const high = Number(max ?? (value === undefined ? Infinity : Number(value) + tolerance));
  const getLimit = (keyword: string): number => Number(shape.keyword(keyword) ?? Number.NaN);
  const isBelow = high < getLimit("minimum") || high <= getLimit("exclusiveMinimum");
  const isAbove = low > getLimit("maximum") || low >= getLimit("exclusiveMaximum");
  return isBelow || isAbove ? toIssues(path, "The schema allows no number in this range.") : [];
}

function findMatcherConflicts(matcher: Matcher, context: ConflictContext): Issue[] {
  switch (matcher.$match) {
    case "number":
      return [...findTypeConflicts(context, "number", "integer"), ...findRangeConflicts(matcher, context)];
    case "date":
      return findTypeConflicts(context, "string", "number", "integer");
    case "string":
    case "text":
    case "contains":
    case "pattern":
      return findTypeConflicts(context, "string");
    case "oneOf":
      return checkAlternatives(matcher.values, (value) => findConflicts(value, context));
    case "unordered":
      return context.shape.item(0) === context.shape.item(matcher.items.length)
        ? findConflicts(matcher.items, context)
        : findTypeConflicts(context, "array");
    case "optional":
      return findConflicts(matcher.value, context);
    default:
      return [];
  }
}

/** No issue if any alternative has none, and otherwise those of the first. */
function checkAlternatives<Item>(alternatives: readonly Item[], check: (item: Item) => Issue[]): Issue[] {
  let firstIssues: Issue[] | undefined;
  for (const alternative of alternatives) {
    const issues = check(alternative);
    if (issues.length === 0) return [];
    firstIssues ??= issues;
  }
  return firstIssues ?? [];
}

function findObjectConflicts(expected: JsonObject, context: ConflictContext): Issue[] {
  const { shape, path } = context;
  const typeIssues = findTypeConflicts(context, "object");
  if (typeIssues.length > 0) return typeIssues;
  const issues = Object.entries(expected).flatMap(([key, value]) => {
    const kind = isMatcher(value) ? value.$match : undefined;
    const [child, childPath] = [shape.property(key), [...path, key]];
    if (kind === "absent" && shape.required.has(key)) return toIssues(childPath, "The schema requires it.");
    if (value === undefined || (kind === "optional" && !shape.required.has(key))) return [];
    if (child) return findConflicts(value, { ...context, shape: child, path: childPath });
    if (kind === "absent" || context.allowsUndeclaredKeys) return [];
    const suggestion = suggestName(key, shape.declaredNames) ?? "";
    return toIssues(childPath, `The schema has no such key. ${suggestion}`.trim());
  });
  for (const key of context.allowsExtraKeys ? [] : shape.required)
    if (getOwnProperty(expected, key) === undefined && shape.property(key)?.keyword("default") === undefined)
      issues.push(...toIssues([...path, key], "The schema requires it, and the scenario does not expect it."));
  return issues;
}

function findLiteralConflicts(literal: unknown, { shape, path }: ConflictContext): Issue[] {
  for (const part of shape.parts) {
    const keyword = findViolatedKeyword(part, literal);
    if (keyword === undefined) continue;
    const phrase = describeConstraint(keyword, part[keyword])?.phrase;
    if (phrase) return toIssues(path, `The schema requires ${phrase}.`);
    return toIssues(path, `The schema does not allow this ${keyword === "type" ? "type of value" : "value"}.`);
  }
  return [];
}

/** The reasons why no value can both match `expected` and satisfy the schema. Only certain conflicts are reported. */
export function findConflicts(expected: unknown, context: ConflictContext): Issue[] {
  const { shape, path } = context;
  if (shape.branches) {
    const branches = isMatcher(expected)
      ? shape.branches.map((branch) => shape.narrow(branch))
      : shape.candidates(expected);
    return checkAlternatives(branches, (branch) => findConflicts(expected, { ...context, shape: branch }));
  }
  if (isMatcher(expected)) return findMatcherConflicts(expected, context);
  if (isObject(expected)) return findObjectConflicts(expected, context);
  const items = isArray(expected) ? expected : [];
  return [
    ...findLiteralConflicts(expected, context),
    ...items.flatMap((item, index) =>
      findConflicts(item, { ...context, shape: shape.item(index), path: [...path, index] }),
    ),
  ];
}
