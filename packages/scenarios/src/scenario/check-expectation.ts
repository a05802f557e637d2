import { READING_LIMITS } from "@callpact/core/provider";
import { compilePattern } from "@callpact/schema";
import {
  getErrorMessage,
  getOwnProperty,
  isArray,
  isObject,
  type Path,
  type PathSegment,
  suggestName,
} from "@callpact/utils";
import { isMatcher, type Matcher } from "../matching/matcher.ts";
import { parseDate } from "../matching/parse-date.ts";
import {
  ANY_FIELD,
  checkFields,
  defineEnumField,
  defineField,
  type FieldRule,
  type FieldRules,
  type IssueReporter,
  isName,
  LIST_FIELD,
  NAME_FIELD,
  OBJECT_FIELD,
  requireField,
  STRING_FIELD,
} from "./check-fields.ts";
import type { CallExpectation } from "./scenario.ts";

const NUMBER_FIELD = defineField("a number", (value) => Number.isFinite(value) || typeof value === "bigint");
export const DATE_FIELD: FieldRule = defineField(
  'an unambiguous date, such as "2027-03-05" or "2027-03-05T09:00:00Z"',
  (value) => typeof value === "string" && parseDate(value).length === 1,
);
const DATE_OR_NOW_FIELD = defineField(
  `"now", or ${DATE_FIELD.expected}`,
  (value) => value === "now" || DATE_FIELD.accepts(value),
);
const NAME_LIST_FIELD = defineField("a list of names", (value) => isArray(value) && value.every(isName));
const isTolerance = (value: unknown): boolean => Number.isFinite(value) && (value as number) >= 0;
const requireNonEmpty = ({ expected, accepts }: FieldRule): FieldRule => ({
  expected: `${expected} that is not empty`,
  accepts: (list) => accepts(list) && (list as []).length > 0,
  required: true,
});

const MATCHER_FIELDS: Record<Matcher["$match"], FieldRules> = {
  number: {
    value: NUMBER_FIELD,
    tolerance: defineField("a number of at least 0", isTolerance),
    min: NUMBER_FIELD,
    max: NUMBER_FIELD,
  },
  date: { value: DATE_OR_NOW_FIELD, after: DATE_OR_NOW_FIELD, before: DATE_OR_NOW_FIELD },
  string: { value: requireField(STRING_FIELD) },
  text: { value: requireField(STRING_FIELD) },
  contains: { terms: requireNonEmpty({ ...NAME_LIST_FIELD, expected: "a list of terms" }) },
  pattern: { value: requireField(NAME_FIELD) },
  oneOf: { values: requireNonEmpty(LIST_FIELD) },
  unordered: { items: requireField(LIST_FIELD) },
  optional: { value: requireField(ANY_FIELD) },
  any: {},
  absent: {},
  custom: { name: requireField(NAME_FIELD), params: ANY_FIELD },
};

const CALL_FIELDS: FieldRules = {
  name: requireField(NAME_FIELD),
  arguments: OBJECT_FIELD,
  extraArguments: defineEnumField("fail", "allow"),
};
const EXPECTATION_FIELDS: FieldRules = {
  calls: requireField(LIST_FIELD),
  order: defineEnumField("any", "exact"),
  extraCalls: defineEnumField("fail", "allow"),
  never: NAME_LIST_FIELD,
};

function findMatcherProblem(matcher: Matcher): string | undefined {
  if (matcher.$match === "number") {
    const { value, tolerance, min, max } = matcher;
    if (tolerance !== undefined && value === undefined) return "A tolerance needs a value.";
    if ((value ?? min ?? max) === undefined) return "Give a value, or min or max.";
    if (min !== undefined && max !== undefined && min > max) return "min is above max.";
  }
  try {
    if (matcher.$match === "pattern") compilePattern(matcher.value);
  } catch (error) {
    return getErrorMessage(error);
  }
  return undefined;
}

function checkMatcher(matcher: Matcher, path: PathSegment[], reportIssue: IssueReporter): void {
  const { $match: kind, ...matcherFields } = matcher;
  const fields = getOwnProperty(MATCHER_FIELDS, kind) as FieldRules | undefined;
  const kinds = Object.keys(MATCHER_FIELDS);
  if (!fields) {
    const hint = suggestName(kind, kinds) ?? `The matchers are: ${kinds.join(", ")}.`;
    return reportIssue(path, `There is no ${JSON.stringify(kind)} matcher. ${hint}`);
  }
  if (!checkFields(matcherFields, fields, path, reportIssue)) return;
  const problem = findMatcherProblem(matcher);
  if (problem) reportIssue(path, problem);
  else if (kind === "oneOf" || kind === "unordered" || kind === "optional")
    checkExpectedValue(matcherFields, path, reportIssue);
}

function isJsonNode(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (!isObject(value)) return typeof value !== "function" && typeof value !== "symbol";
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** `path` is used as a stack, and is restored on return. */
function checkExpectedValue(expected: unknown, path: PathSegment[], reportIssue: IssueReporter): void {
  if (!isJsonNode(expected))
    return reportIssue(path, "Expected JSON or a matcher, such as match.date or match.pattern.");
  if (typeof expected !== "object" || expected === null) return;
  if (path.length > READING_LIMITS.depth)
    return reportIssue(path.slice(0, 5), `Nested deeper than the limit of ${READING_LIMITS.depth} levels.`);
  if (isMatcher(expected)) return checkMatcher(expected, path, reportIssue);
  for (const key of isArray(expected) ? expected.keys() : Object.keys(expected)) {
    path.push(key);
    checkExpectedValue(getOwnProperty(expected, key), path, reportIssue);
    path.pop();
  }
}

export function checkExpectation(value: unknown, path: Path, reportIssue: IssueReporter): void {
  if (!checkFields(value, EXPECTATION_FIELDS, path, reportIssue)) return;
  const { calls, never = [] } = value as CallExpectation;
  for (const [index, call] of calls.entries()) {
    const callPath = [...path, "calls", index];
    if (!checkFields(call, CALL_FIELDS, callPath, reportIssue)) continue;
    if (never.includes(call.name)) reportIssue(callPath, `${call.name} is both expected and listed under never.`);
    callPath.push("arguments");
    checkExpectedValue(call.arguments, callPath, reportIssue);
  }
}
