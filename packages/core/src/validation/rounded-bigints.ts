import { getOwnProperty, isArray, type Path } from "@callpact/utils";
import type { LibraryIssue, LibraryOutcome } from "../adapters/schema-adapter.ts";

const ISSUE_MESSAGE = "This integer is too large to be read exactly as a number. Send its digits as a string.";

function findRoundedIntegers(input: unknown, parsed: unknown, path: Path): LibraryIssue[] {
  if (typeof input === "number" && typeof parsed === "bigint" && !Number.isSafeInteger(input)) {
    return [{ code: "schema.too-big", message: ISSUE_MESSAGE, path }];
  }
  if (typeof input !== "object" || input === null) return [];
  return Object.entries(input).flatMap(([key, member]) => {
    const step = isArray(input) ? Number(key) : key;
    return findRoundedIntegers(member, getOwnProperty(parsed, step), [...path, step]);
  });
}

/** Parsing JSON rounds an integer past 2^53, and a bigint made from it would look exact but have a different value. */
export function rejectRoundedBigints(input: unknown, outcome: LibraryOutcome): LibraryOutcome {
  const issues = outcome.issues ? [] : findRoundedIntegers(input, outcome.value, []);
  return issues.length > 0 ? { issues } : outcome;
}
