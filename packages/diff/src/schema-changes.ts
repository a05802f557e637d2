import type { ToolContract } from "@callpact/core";
import { findContractProblem, type SchemaSide } from "@callpact/core/internal";
import { findUnenforcedKeyword, type JsonSchema } from "@callpact/schema";
import { getErrorMessage } from "@callpact/utils";
import { findAnnotationChanges } from "./annotation-changes.ts";
import type { BehaviorComparison } from "./behavior/behavior-comparison.ts";
import type { Change } from "./change.ts";
import { createChange, downgradeDeprecated, type LocatedChange, markUndecided } from "./create-change.ts";
import { filterRedundantNarrowings } from "./filter-redundant-narrowings.ts";
import { createOpaqueNarrowing } from "./narrowings/find-schema-narrowings.ts";
import { createNarrowingFinder } from "./narrowings/narrowing-finder.ts";
import type { SchemaNarrowing } from "./narrowings/schema-narrowing.ts";
import { findPropertyRenames, getPropertyKey } from "./property-renames.ts";
import type { ChangeDirection } from "./rules/change-rule.ts";
import { getBreakingDirection, getSchemaRule } from "./rules/schema-rules.ts";
import { ComparedSchema } from "./schema/compared-schema.ts";
import { findStrictObjectChanges } from "./strict-object-changes.ts";
import { walkSchemaPairs } from "./walk-schema-pairs.ts";
import { findWitness, type WitnessSearchResult } from "./witness/find-witness.ts";

/** One version of an input or an output. The contract's input is the schema, whichever side it is. */
export interface SchemaVersion {
  schema: JsonSchema;
  contract: ToolContract;
}

/** Both versions of one side of a tool. */
export interface SideComparison {
  tool: string;
  side: SchemaSide;
  before: SchemaVersion;
  after: SchemaVersion;
  behavior: BehaviorComparison;
}

export const NO_WITNESS_MESSAGE = "No example could be built to show it.";
export const UNCONFIRMED_MESSAGE =
  "No example is shown, since validation code may have refused each one that was built.";
const OPEN_OBJECT_MESSAGE = "Its object is open, so the key is still allowed, but no longer means anything.";

/** The version that accepts a witness, and the version that rejects it. */
const orderVersions = ({ side, before, after }: SideComparison): [SchemaVersion, SchemaVersion] =>
  side === "input" ? [before, after] : [after, before];

function searchWitness(comparison: SideComparison, narrowing: SchemaNarrowing): WitnessSearchResult {
  const [allowing, rejecting] = orderVersions(comparison);
  return findWitness(narrowing, allowing.contract, rejecting.contract, comparison.behavior);
}

const toWitnessFields = (side: SchemaSide, witness: unknown): Partial<Change> =>
  side === "input" ? { witness } : { outputWitness: witness };

/** Breaking when there is a witness, or when `narrowing` is certain and uncontested. Otherwise undecided. */
function classifyChange(comparison: SideComparison, change: Change, narrowing: SchemaNarrowing): void {
  const { witness, isContested, isUnconfirmed } = searchWitness(comparison, narrowing);
  const isDoubtful = narrowing.kind !== "property" && (isContested || comparison.behavior.mayOffset(narrowing.path));
  if (witness !== undefined) Object.assign(change, { level: "breaking" }, toWitnessFields(comparison.side, witness));
  else if (!narrowing.isCertain || isDoubtful) markUndecided(change);
  else if (isContested) change.message += ` ${OPEN_OBJECT_MESSAGE}`;
  else change.message += ` ${isUnconfirmed ? UNCONFIRMED_MESSAGE : NO_WITNESS_MESSAGE}`;
}

function toChange(comparison: SideComparison, narrowing: SchemaNarrowing, direction: ChangeDirection): LocatedChange {
  const { tool, side } = comparison;
  const rule = narrowing.kind === "opaque" ? "schema-undecided" : getSchemaRule(narrowing.kind, side, direction);
  const located = createChange(rule, { tool, side, steps: narrowing.path }, narrowing);
  if (direction !== getBreakingDirection(side)) return located;
  classifyChange(comparison, located.change, narrowing);
  return narrowing.deprecated && direction === "narrowed" ? downgradeDeprecated(located) : located;
}

function compareSchemas(comparison: SideComparison): LocatedChange[] {
  const { tool, side } = comparison;
  const before = ComparedSchema.fromRoot(comparison.before.schema, side);
  const after = ComparedSchema.fromRoot(comparison.after.schema, side);
  const findNarrowings = createNarrowingFinder();
  const narrowings = { narrowed: findNarrowings(before, after), widened: findNarrowings(after, before) };
  const renames = findPropertyRenames(narrowings.narrowed, narrowings.widened, findNarrowings);
  const changes = Array.from(renames, ([removed, added]) => {
    const rename = { from: getPropertyKey(removed), to: getPropertyKey(added), mentions: [] };
    const location = { tool, side, steps: removed.path };
    const located = createChange("property-renamed", location, { subject: rename.to }, { rename });
    located.alternateSteps = added.path;
    classifyChange(comparison, located.change, side === "input" ? removed : added);
    return removed.deprecated && side === "input" ? downgradeDeprecated(located) : located;
  });
  for (const [direction, group] of filterRedundantNarrowings(narrowings, getBreakingDirection(side), renames))
    for (const narrowing of group) changes.push(toChange(comparison, narrowing, direction));
  for (const { steps, pairs } of walkSchemaPairs(before, after)) {
    changes.push(...findAnnotationChanges(pairs, { tool, side, steps }));
    if (side === "input") changes.push(...findStrictObjectChanges(pairs, { tool, side, steps }));
  }
  return changes;
}

/** The changes between two versions of a tool's input or output. */
export function findSchemaChanges(comparison: SideComparison): LocatedChange[] {
  const { side, before, after } = comparison;
  const [allowing, rejecting] = orderVersions(comparison);
  const rootNarrowing = createOpaqueNarrowing("", ComparedSchema.fromRoot(allowing.schema, side));
  const createUndecidedChange = (subject: string): LocatedChange =>
    toChange(comparison, { ...rootNarrowing, subject }, getBreakingDirection(side));
  const [oldProblem, newProblem] = [before, after].map(({ contract }) => findContractProblem(contract));
  if (newProblem && !oldProblem) {
    const subject = newProblem.message.replace(/^.*? cannot be used\. /s, "");
    const witness = side === "input" ? searchWitness(comparison, rootNarrowing).witness : undefined;
    return [createChange("schema-unusable", comparison, { subject }, { witness })];
  }

  let changes: LocatedChange[];
  try {
    changes = compareSchemas(comparison);
  } catch (error) {
    return [
      createUndecidedChange(error instanceof RangeError ? "They are nested too deeply." : getErrorMessage(error)),
    ];
  }
  const unenforced = findUnenforcedKeyword(allowing.schema) ?? findUnenforcedKeyword(rejecting.schema);
  if (changes.some(({ change }) => change.level === "breaking")) return changes;
  if (oldProblem) return [...changes, createUndecidedChange("The old one does not compile.")];
  if (unenforced) return [...changes, createUndecidedChange(`Draft-07 ignores ${unenforced}.`)];
  if (changes.some(({ change }) => change.undecided || change.witness || change.outputWitness)) return changes;
  // A final check with the validator detects what schema comparison cannot, such as an infinitely recursive ref.
  const { witness, isUnconfirmed } = searchWitness(comparison, rootNarrowing);
  if (witness !== undefined)
    changes.push(createChange("call-rejected", comparison, undefined, toWitnessFields(side, witness)));
  else if (isUnconfirmed)
    changes.push(createUndecidedChange("They disagree on a sample that validation code may refuse."));
  return changes;
}
