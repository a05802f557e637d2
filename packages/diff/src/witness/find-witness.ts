import type { ToolContract } from "@callpact/core";
import { findContractProblem } from "@callpact/core/internal";
import { isObject } from "@callpact/utils";
import type { BehaviorComparison } from "../behavior/behavior-comparison.ts";
import { arePathsOverlapping, type SchemaNarrowing } from "../narrowings/schema-narrowing.ts";

const MAX_CANDIDATE_COUNT = 400;

export interface WitnessSearchResult {
  /** A value that `allowing` accepts and `rejecting` rejects. */
  witness?: unknown;
  /** Both contracts accept some candidate, which is evidence against the narrowing. */
  isContested: boolean;
  /** The JSON Schemas disagree on some candidate, but validation code may decide it otherwise. */
  isUnconfirmed?: boolean;
}

/** Validates the candidates of `narrowing` with both contracts. Arguments must be an object. */
export function findWitness(
  narrowing: Pick<SchemaNarrowing, "path" | "generateCandidates">,
  allowing: ToolContract,
  rejecting: ToolContract | undefined,
  behavior: BehaviorComparison,
): WitnessSearchResult {
  let [candidateCount, isContested, isUnconfirmed] = [0, false, false];
  if (findContractProblem(allowing)) return { isContested };
  try {
    for (const value of narrowing.generateCandidates()) {
      if (++candidateCount > MAX_CANDIDATE_COUNT) break;
      if ((behavior.side === "input" && !isObject(value)) || !allowing.safeParse(value).success) continue;
      const result = rejecting?.safeParse(value);
      const issues = result?.success === false ? result.issues : [];
      if (!result || issues.some(({ path }) => arePathsOverlapping(narrowing.path, path))) {
        const verdict = behavior.confirmWitness(value, issues);
        if (verdict === "confirmed") return { witness: value, isContested };
        isContested ||= verdict === "refuted";
        isUnconfirmed ||= verdict === "unknown";
      }
      isContested ||= result?.success === true;
    }
  } catch {
    // A pattern timeout leaves the narrowing without a witness, which the caller reports.
  }
  return { isContested, isUnconfirmed };
}
