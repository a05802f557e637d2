import { type BehaviorKind, findContractProblem, type SchemaSide } from "@callpact/core/internal";
import { createChange, type LocatedChange, markUndecided } from "../create-change.ts";
import type { SideComparison } from "../schema-changes.ts";
import { type Behavior, type BehaviorChange, canAccept, canChangeValue, canReject } from "./behavior-comparison.ts";
import { findBehaviorWitness } from "./behavior-witness.ts";
import { filterSharedChanges } from "./shared-changes.ts";

const BEHAVIOR_KIND_LABELS: Partial<Record<BehaviorKind, string>> = {
  constraint: "format option or bound",
  "branch-order": "overlap between union branches",
  overwrite: "rewrite of the value",
  "regex-flags": "regex flags",
};

function describeChange({ removed, added }: BehaviorChange): string {
  const hasKind = (behaviors: Behavior[], kind: BehaviorKind): boolean =>
    behaviors.some((behavior) => behavior.kind === kind);
  const phrases = [...new Set([...removed, ...added].map(({ kind }) => kind))].map((kind) => {
    const verb = !hasKind(removed, kind) ? "added" : hasKind(added, kind) ? "changed" : "removed";
    return `${BEHAVIOR_KIND_LABELS[kind] ?? kind} ${verb}`;
  });
  return phrases.join(", ") || "steps reordered";
}

/** Whether an input may now reject a valid call, or an output may now contain a value that it could not. */
function mayBreak({ removed, added, previous }: BehaviorChange, side: SchemaSide): boolean {
  if (removed.length + added.length === 0) return true;
  if (side === "output") return removed.some(canReject) || added.some(canChangeValue);
  // The steps after a removed transform receive another value.
  const isValueChanged = removed.some(({ kind }) => kind === "transform") && previous.length > removed.length;
  return added.some(canReject) || removed.some(canAccept) || isValueChanged;
}

/** The changes to validation that JSON Schema does not show. */
export function findBehaviorChanges(comparison: SideComparison): LocatedChange[] {
  const { tool, side, before, after, behavior } = comparison;
  return filterSharedChanges(behavior.changes, before.schema, after.schema).map((change) => {
    const hashes = [change.removed, change.added].map((behaviors) => behaviors.map(({ hash }) => hash));
    const params = { subject: describeChange(change), hashes };
    const located = createChange("validation-changed", { tool, side, steps: change.steps }, params);
    // A recursive schema repeats the change at deeper paths.
    if ([...change.previous, ...change.added].some(({ recursive }) => recursive)) located.alternateSteps = [];
    if (!mayBreak(change, side)) return located;
    const canSearch = side === "input" && !findContractProblem(before.contract);
    const witness = canSearch ? findBehaviorWitness(change, comparison) : undefined;
    if (witness === undefined) markUndecided(located.change);
    else Object.assign(located.change, { level: "breaking", witness });
    return located;
  });
}
