import { filterSchemas, type JsonSchema, listUnions } from "@callpact/schema";
import { isArray, isObject } from "@callpact/utils";
import type { Ajv } from "ajv";
import { replaceKeyword } from "./exact-numbers.ts";
import type { AjvInput } from "./prepare-for-ajv.ts";

type BranchPredicate = (branch: JsonSchema, value: unknown) => boolean;

const MAX_INLINE_BRANCH_COUNT = 64;

/** Returns the branches of all unions if any union has more than `MAX_INLINE_BRANCH_COUNT` branches. */
export function getWideUnionBranches({ locations }: AjvInput): JsonSchema[] | undefined {
  const unions = [...locations.keys()].filter(isObject).flatMap(listUnions);
  return unions.some((branches) => branches.length > MAX_INLINE_BRANCH_COUNT) ? unions.flat() : undefined;
}

/** Ajv nests each branch's code in the previous one's, which takes quadratic time and can overflow the stack. */
export function useBranchValidators(ajv: Ajv, accepts: BranchPredicate): void {
  replaceKeyword(ajv, "anyOf", isArray, (branches, value) =>
    filterSchemas(branches).some((branch) => accepts(branch, value)),
  );
  const countMatches = (branches: unknown, value: unknown): number =>
    filterSchemas(branches).filter((branch) => accepts(branch, value)).length;
  replaceKeyword(ajv, "oneOf", isArray, (branches, value) => countMatches(branches, value) === 1);
}
