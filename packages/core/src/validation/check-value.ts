import { containsBigint } from "@callpact/schema";
import { CallpactError, convertBigintsToNumbers, getErrorMessage, type Path, toPathKey } from "@callpact/utils";
import { CUSTOM_ADAPTER_KEY, isLibrarySchema } from "../adapters/adapt-schema.ts";
import type { LibraryOutcome } from "../adapters/schema-adapter.ts";
import { createContractFinding } from "../contracts/findings.ts";
import { prepareSchema } from "../contracts/prepared-schema.ts";
import type { ToolSchema } from "../contracts/tool-contract.ts";
import type { ValueChecker } from "./checker.ts";
import { createKeyIssue, createUndeclaredKeyIssue, explainIssue } from "./explain-issue.ts";
import { type CheckSettings, createFailure, type Issue, type ValidationSettings } from "./issue.ts";
import { findKeyViolations, type KeyViolation, listPaths, omitPaths } from "./key-violations.ts";
import { requireSettlement } from "./require-settlement.ts";

export type CheckOutcome = { ok: true; value: unknown; warnings?: Issue[] } | { ok: false; issues: Issue[] };

const STRICT_MODE_HINT =
  "OpenAI's strict mode sends null for an omitted field: make the field nullable, or set nullAsAbsent.";
const CROSS_BRANCH_HINT = "Another branch of the union declares it, but not the one that takes this value.";
const PIPE_HINT = "The schema pipes this value into an object that does not declare it.";
const TRANSFORM_HINT = "The schema accepts it, but a transform discards it.";

const exactSchemas = new WeakMap<ToolSchema, boolean>();

function toThrownFailure(error: unknown): CheckOutcome {
  return error instanceof RangeError && /call stack/i.test(error.message)
    ? createFailure("call.too-deep", "The arguments are nested too deeply to be checked.")
    : createFailure("schema.check-failed", `The schema could not check this call. ${getErrorMessage(error)}`);
}

function combineOutcome(
  { shape, findCrossBranchKeys, findPipedKeys, findDiscardedKeys }: ValueChecker,
  value: unknown,
  outcome: LibraryOutcome,
  violations: KeyViolation[] | undefined,
  undeclaredKeys: ValidationSettings["undeclaredKeys"] = "error",
): CheckOutcome | Promise<CheckOutcome> {
  const issues = outcome.issues?.map((issue) => explainIssue(shape, value, issue)) ?? [];
  let undeclared: Issue[] = [];
  if (violations) {
    const nulls = new Set(listPaths(violations, "absent-null").map(toPathKey));
    for (const issue of issues) if (nulls.has(toPathKey(issue.path))) issue.message += ` ${STRICT_MODE_HINT}`;

    const reported = new Set(issues.map(({ path }) => toPathKey(path)));
    undeclared = (undeclaredKeys === "allow" ? [] : listPaths(violations, "undeclared"))
      .filter((path) => !reported.has(toPathKey(path)))
      .map((path) => createUndeclaredKeyIssue(shape, value, path));
  }
  if (!outcome.issues && undeclared.length === 0 && undeclaredKeys !== "allow") {
    for (const path of findCrossBranchKeys?.(value, outcome.value) ?? [])
      undeclared.push(createKeyIssue(path, CROSS_BRANCH_HINT));
    for (const path of findPipedKeys?.(value) ?? []) undeclared.push(createKeyIssue(path, PIPE_HINT));
    const discarded = undeclared.length === 0 && findDiscardedKeys?.(value, outcome.value);
    const finish = (paths: Path[]): CheckOutcome =>
      applyKeyPolicy(
        outcome,
        issues,
        paths.map((path) => createKeyIssue(path, TRANSFORM_HINT)),
        undeclaredKeys,
      );
    if (discarded)
      return discarded instanceof Promise
        ? requireSettlement(discarded).then(finish, toThrownFailure)
        : finish(discarded);
  }
  return applyKeyPolicy(outcome, issues, undeclared, undeclaredKeys);
}

function applyKeyPolicy(
  outcome: LibraryOutcome,
  issues: Issue[],
  undeclared: Issue[],
  undeclaredKeys: ValidationSettings["undeclaredKeys"],
): CheckOutcome {
  const errors = undeclaredKeys === "warn" ? issues : issues.concat(undeclared);
  if (outcome.issues || errors.length > 0) return { ok: false, issues: errors };
  return { ok: true, value: outcome.value, ...(undeclared.length > 0 && { warnings: undeclared }) };
}

// Separate from `checkValue`, where a closure would cost every synchronous call an allocation.
function combineAsyncOutcome(
  checker: ValueChecker,
  value: unknown,
  pending: Promise<LibraryOutcome>,
  violations: KeyViolation[] | undefined,
  settings: ValidationSettings | undefined,
): Promise<CheckOutcome> {
  return requireSettlement(pending)
    .then((outcome) => combineOutcome(checker, value, outcome, violations, settings?.undeclaredKeys))
    .catch(toThrownFailure);
}

/**
 * Checks a value against a schema and callpact's rules. It never throws, and it returns a promise only
 * when the schema is asynchronous.
 */
export function checkValue(
  schema: ToolSchema,
  args: unknown,
  settings?: CheckSettings,
): CheckOutcome | Promise<CheckOutcome> {
  let checker: ValueChecker;
  try {
    checker = prepareSchema(schema).getChecker();
  } catch (error) {
    return createFailure(
      "schema.json-schema-unsupported",
      `The tool's schema cannot be used. ${getErrorMessage(error)}`,
    );
  }
  const { shape, check } = checker;
  try {
    const input = settings?.exact && !checker.isExact ? convertBigintsToNumbers(args) : args;
    const violations = findKeyViolations(shape, input);
    const value = violations && settings?.nullAsAbsent ? omitPaths(input, listPaths(violations, "absent-null")) : input;
    const outcome = check(value);
    if (outcome instanceof Promise) return combineAsyncOutcome(checker, value, outcome, violations, settings);
    if (
      !violations &&
      !outcome.issues &&
      !checker.findCrossBranchKeys &&
      !checker.findPipedKeys &&
      !checker.findDiscardedKeys
    )
      return { ok: true, value: outcome.value };
    return combineOutcome(checker, value, outcome, violations, settings?.undeclaredKeys);
  } catch (error) {
    return toThrownFailure(error);
  }
}

/** Whether arguments for this schema should be read with `exact`, because it holds an integer past 2^53. */
export function needsExactIntegers(schema: ToolSchema): boolean {
  // Only plain JSON Schema can hold one, and its conversion costs nothing.
  if (!isLibrarySchema(schema) || !(CUSTOM_ADAPTER_KEY in schema)) return false;
  return exactSchemas.getOrInsertComputed(schema, () =>
    containsBigint(prepareSchema(schema).conversion.input().schema),
  );
}

/** For the synchronous functions, which cannot wait for an async refinement. */
export function requireSync<Result>(result: Result | Promise<Result>, contractName: string): Result {
  if (!(result instanceof Promise)) return result;
  const message = `The schema of ${contractName} is asynchronous.`;
  const suggestion = "Use validateToolCallAsync, validateToolCallsAsync, parseAsync or safeParseAsync.";
  throw new CallpactError(createContractFinding("contract.async-schema", { message, suggestion, contractName }));
}
