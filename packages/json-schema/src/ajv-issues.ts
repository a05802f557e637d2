import type { LibraryIssue } from "@callpact/core/internal";
import {
  describeConstraint,
  type JsonSchema,
  parsePointer,
  type RefResolver,
  selectIntendedBranches,
} from "@callpact/schema";
import { getOwnProperty, isArray, type Path, type PathSegment } from "@callpact/utils";
import type { ErrorObject } from "ajv";
import { FORMAT_HINTS } from "./formats.ts";

export interface BranchRunner {
  resolve: RefResolver;
  getErrors(branch: JsonSchema, value: unknown): ErrorObject[];
}

const ISSUE_CODE_BY_KEYWORD = new Map([
  ["type", "schema.invalid-type"],
  ["enum", "schema.invalid-enum-value"],
  ["const", "schema.invalid-enum-value"],
  ["anyOf", "schema.invalid-union"],
  ["oneOf", "schema.invalid-union"],
  ["propertyNames", "schema.invalid-key"],
  ["contains", "schema.invalid-element"],
  ["uniqueItems", "schema.invalid-element"],
  ["items", "schema.too-big"],
  ["additionalItems", "schema.too-big"],
]);
/** Ajv reports the errors of these keywords' subschemas immediately before the keyword's error. */
const SUMMARY_KEYWORDS = new Set(["anyOf", "oneOf", "contains"]);

function getErrorPath(error: ErrorObject, root: unknown): PathSegment[] {
  let holder = root;
  return parsePointer(error.instancePath).map((key) => {
    const segment = isArray(holder) ? Number(key) : key;
    holder = getOwnProperty(holder, segment);
    return segment;
  });
}

function toIssue({ keyword, params, schema, message }: ErrorObject, path: Path): LibraryIssue {
  const { missingProperty, additionalProperty, propertyName } = params as Record<string, string | undefined>;
  const sentence = `The value ${message?.replace("NOT", "not")}.`;
  if (missingProperty !== undefined) {
    return { code: "schema.required-field-missing", message: sentence, path: [...path, missingProperty] };
  }
  if (additionalProperty !== undefined)
    return { code: "schema.undeclared-key", message: sentence, path: [...path, additionalProperty] };
  if (propertyName !== undefined) {
    return {
      code: "schema.invalid-key",
      message: "This key's name is not allowed.",
      path: [...path, propertyName],
    };
  }
  if (keyword === "false schema" || keyword === "not") {
    return { code: "schema.custom", message: "The schema forbids this value.", path };
  }
  const constraint = describeConstraint(keyword, schema);
  if (constraint) {
    const hint = (keyword === "format" && FORMAT_HINTS.get(schema)) || "";
    return { code: constraint.code, message: `Expected ${constraint.phrase}.${hint}`, path };
  }
  return { code: ISSUE_CODE_BY_KEYWORD.get(keyword) ?? "schema.custom", message: sentence, path };
}

function toUnevaluatedIssues(
  { params, schema, data }: ErrorObject,
  parentPath: Path,
  runner: BranchRunner,
): LibraryIssue[] {
  const key = params.member as PathSegment;
  const [path, member] = [[...parentPath, key], getOwnProperty(data, key)];
  const inner = runner.getErrors(schema as JsonSchema, member);
  if (inner.length > 0) return toIssues(inner, member, runner, path);
  const code = typeof key === "string" ? "schema.undeclared-key" : "schema.invalid-element";
  return [{ code, message: "The schema does not declare this member.", path }];
}

/** Converts Ajv's `errors` to issues, omitting those from union branches that `value` was not intended for. */
export function toIssues(errors: ErrorObject[], value: unknown, runner: BranchRunner, base: Path = []): LibraryIssue[] {
  const relevantErrors: ErrorObject[] = [];
  for (const error of errors) {
    // Errors from `if` and from `propertyNames` subschemas duplicate another error.
    if (error.keyword === "if" || error.propertyName !== undefined) continue;
    const isInside = (inner: ErrorObject | undefined): boolean =>
      inner !== undefined && `${inner.instancePath}/`.startsWith(`${error.instancePath}/`);
    while (SUMMARY_KEYWORDS.has(error.keyword) && isInside(relevantErrors.at(-1))) relevantErrors.pop();
    relevantErrors.push(error);
  }
  return relevantErrors.flatMap((error) => {
    const path = [...base, ...getErrorPath(error, value)];
    if (error.keyword.startsWith("unevaluated")) return toUnevaluatedIssues(error, path, runner);
    const branches = error.keyword.endsWith("Of") && isArray(error.schema) ? (error.schema as JsonSchema[]) : [];
    const [branch, ...others] = selectIntendedBranches(branches, error.data, runner.resolve);
    const inner = branch !== undefined && others.length === 0 ? runner.getErrors(branch, error.data) : [];
    return inner.length > 0 ? toIssues(inner, error.data, runner, path) : [toIssue(error, path)];
  });
}
