import { formatSteps } from "./create-change.ts";
import type { NarrowingFinder, SchemaNarrowing } from "./narrowings/schema-narrowing.ts";
import type { ComparedSchema } from "./schema/compared-schema.ts";
import { describeTypes, getPartitions } from "./schema/type-partition.ts";
import { computeJaccardIndex, computeNameScore, matchBestPairs, splitWords } from "./similarity.ts";

export const getPropertyKey = ({ path }: SchemaNarrowing): string => String(path.at(-1));

function groupByParentPath(narrowings: readonly SchemaNarrowing[]): Map<string, SchemaNarrowing[]> {
  const properties = narrowings.filter(({ kind }) => kind === "property");
  return Map.groupBy(properties, ({ path }) => formatSteps(path.slice(0, -1)));
}

function computeRenameScore(
  removed: SchemaNarrowing,
  added: SchemaNarrowing,
  isOnlyPair: boolean,
  findNarrowings: NarrowingFinder,
): number {
  const [before, after] = [removed.propertySchema, added.propertySchema];
  // In a union, one key can leave a branch and join another.
  if (!before || !after || getPropertyKey(removed) === getPropertyKey(added)) return 0;
  const getWords = ({ resolved }: ComparedSchema): Set<string> =>
    splitWords(resolved.getStrings("description").join(" "));
  const descriptionScore = computeJaccardIndex(getWords(before), getWords(after));
  const nameScore = computeNameScore(getPropertyKey(removed), getPropertyKey(added));
  const sameType = describeTypes(getPartitions(before) ?? []) === describeTypes(getPartitions(after) ?? []);
  if (!sameType) return nameScore >= 0.85 || descriptionScore >= 0.8 ? 1 + (nameScore + descriptionScore) / 10 : 0;
  const isReplacement = isOnlyPair && findNarrowings(before, after).length + findNarrowings(after, before).length === 0;
  return nameScore >= 0.6 || descriptionScore >= 0.6 || isReplacement ? 1 + nameScore + descriptionScore : 0;
}

/** Maps each removed property that was probably renamed to the added sibling that replaces it. */
export function findPropertyRenames(
  narrowed: readonly SchemaNarrowing[],
  widened: readonly SchemaNarrowing[],
  findNarrowings: NarrowingFinder,
): Map<SchemaNarrowing, SchemaNarrowing> {
  const additions = groupByParentPath(widened);
  const renames = new Map<SchemaNarrowing, SchemaNarrowing>();
  for (const [parent, removed] of groupByParentPath(narrowed)) {
    const added = additions.get(parent) ?? [];
    const isOnlyPair = removed.length === 1 && added.length === 1;
    const pairs = matchBestPairs(removed, added, (...pair) => computeRenameScore(...pair, isOnlyPair, findNarrowings));
    for (const [before, after] of pairs) renames.set(before, after);
  }
  return renames;
}
