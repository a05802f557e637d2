import type { ComparedSchema } from "../schema/compared-schema.ts";
import { getPartitionLabel } from "../schema/discriminators.ts";
import { arePartitionsDisjoint } from "../schema/disjointness.ts";
import { PartitionIndex } from "../schema/partition-index.ts";
import { describeTypes, getPartitions, isContainer, type TypePartition } from "../schema/type-partition.ts";
import { generateProbes } from "../witness/generate-probes.ts";
import { generateSchemaSamples, getPartitionSamples } from "../witness/partition-samples.ts";
import { findArrayNarrowings } from "./array-narrowings.ts";
import { findConditionNarrowings, isConditional } from "./condition-narrowings.ts";
import { enumerateValues, findAddedEnumNarrowings, findEnumValueNarrowings } from "./enum-narrowings.ts";
import { findObjectNarrowings } from "./object-narrowings.ts";
import { findFormatNarrowings, findNumberNarrowings, findStringNarrowings } from "./scalar-narrowings.ts";
import {
  createNarrowing,
  generateAllCandidates,
  markUncertain,
  type NarrowingFinder,
  type PartitionComparator,
  type SchemaNarrowing,
} from "./schema-narrowing.ts";

const COMPARATORS_BY_KIND: Partial<Record<string, PartitionComparator>> = {
  object: findObjectNarrowings,
  array: findArrayNarrowings,
  number: findNumberNarrowings,
  string: findStringNarrowings,
};

const findPartitionNarrowings: PartitionComparator = (from, to, findNarrowings) => {
  const isEnumeratedScalar = from.values && !isContainer(from.kind);
  const structural = isEnumeratedScalar ? [] : [findAddedEnumNarrowings, COMPARATORS_BY_KIND[from.kind]];
  const comparators = [...structural, findFormatNarrowings, findConditionNarrowings];
  const narrowings = comparators.flatMap((compare) => compare?.(from, to, findNarrowings) ?? []);
  return narrowings.length > 0 && isConditional(from) ? narrowings.map(markUncertain) : narrowings;
};

/** A removed union branch. `closest` are the narrowings against the most similar remaining branch. */
function createBranchNarrowing(from: TypePartition, closest: SchemaNarrowing[]): SchemaNarrowing {
  const { choices, resolved } = from.schema;
  const chosen = resolved.resolveSchemas(choices.map(({ branches, index }) => branches[index] ?? true));
  const generateCandidates = (): Iterable<unknown> =>
    Iterator.concat(getPartitionSamples(from), generateAllCandidates(closest));
  return createNarrowing("branch", generateCandidates, {
    subject: getPartitionLabel(from),
    isCertain: (closest.length === 0 || closest.some(({ isCertain }) => isCertain)) && !isConditional(from),
    deprecated: chosen.getValues("deprecated").includes(true),
  });
}

/** The narrowings of `from` against the most similar target. Empty when any target is a superset of it. */
function findUnionNarrowings(
  from: TypePartition,
  siblings: PartitionIndex,
  targets: PartitionIndex,
  findNarrowings: NarrowingFinder,
): SchemaNarrowing[] {
  const [sameKind, siblingCount] = [targets.getSameKind(from), siblings.getSameKind(from).length];
  const [only] = sameKind;
  if (only && sameKind.length === 1 && siblingCount === 1) return findPartitionNarrowings(from, only, findNarrowings);

  const narrowingsByTarget = new Map<TypePartition, SchemaNarrowing[]>();
  const compareTo = (target: TypePartition): SchemaNarrowing[] =>
    narrowingsByTarget.getOrInsertComputed(target, () => findPartitionNarrowings(from, target, findNarrowings));
  const sameLabel = targets.getSameLabel(from);
  if (sameLabel.some((target) => compareTo(target).length === 0)) return [];
  const related = targets.findRelated(from);
  if (related.some((target) => compareTo(target).length === 0)) return [];

  const [best = related[0]] = sameLabel.toSorted((left, right) => compareTo(left).length - compareTo(right).length);
  if (!best) return [createBranchNarrowing(from, [])];
  const isCertain = related.every((other) => other === best || arePartitionsDisjoint(from, other));
  const belongsToSibling =
    sameLabel.length === 0 && (siblings.getSameLabel(best).length > 0 || siblings.findRelated(best)[0] !== from);
  const narrowings = isCertain ? compareTo(best) : compareTo(best).map(markUncertain);
  const isRemoved = belongsToSibling && sameKind.length < siblingCount;
  return isRemoved ? [createBranchNarrowing(from, narrowings)] : narrowings;
}

/** A schema that cannot be compared. `subject` gives the reason. */
export const createOpaqueNarrowing = (subject: string, schema: ComparedSchema): SchemaNarrowing =>
  createNarrowing("opaque", () => generateSchemaSamples(schema), { subject });

export function findSchemaNarrowings(
  from: ComparedSchema,
  to: ComparedSchema,
  findNarrowings: NarrowingFinder,
): SchemaNarrowing[] {
  const [sources, targets] = [getPartitions(from), getPartitions(to)];
  if (!sources || !targets) return [createOpaqueNarrowing("Its unions are too many, or depend on a condition.", from)];
  const [sourceIndex, targetIndex] = [new PartitionIndex(sources), new PartitionIndex(targets)];
  const unmatched: TypePartition[] = [];
  const enumerated: TypePartition[] = [];
  const groups: SchemaNarrowing[][] = [];
  for (const source of sources) {
    const sameKind = targetIndex.getSameKind(source);
    const values = sameKind.length > 0 && enumerateValues(source, sameKind);
    if (sameKind.length === 0) unmatched.push(source);
    else if (values) enumerated.push({ ...source, values });
    else groups.push(findUnionNarrowings(source, sourceIndex, targetIndex, findNarrowings));
  }
  const comparePartitions = (source: TypePartition, target: TypePartition): SchemaNarrowing[] =>
    findPartitionNarrowings(source, target, findNarrowings);
  groups.push(findEnumValueNarrowings(enumerated, targets, comparePartitions));
  if (unmatched.length === 0) return groups.flat();
  function* generateCandidates(): Generator {
    for (const source of unmatched) yield* getPartitionSamples(source);
    for (const source of unmatched) yield* generateProbes(source);
  }
  const [subject, alternative] = [describeTypes(targets), describeTypes(sources)];
  const fields = { subject, alternative, isCertain: !unmatched.every(isConditional) };
  const narrowings = groups.flat().filter(({ kind, path }) => kind !== "type" || path.length > 0);
  return [createNarrowing("type", generateCandidates, fields), ...narrowings];
}
