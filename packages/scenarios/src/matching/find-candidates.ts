import { getValueAtPath, type JsonObject, type Path } from "@callpact/utils";
import { isNumeric, normalizeText } from "./match-leaf.ts";
import { isMatcher } from "./matcher.ts";
import { createRangeFilter, getMatcherRange, type ValueRange } from "./range-filter.ts";

/** Enough to distinguish most calls. */
const MAX_INDEXED_LEAF_COUNT = 12;

/** A path that accepts one value: a literal, or a `string` matcher, which is indexed by its normalized text. */
interface IndexedLeaf {
  path: Path;
  isNormalized: boolean;
}

/** Equal values give equal keys. A collision only costs one extra comparison. */
function toIndexKey(value: unknown, isNormalized: boolean): string {
  if (typeof value === "string") return `${isNormalized ? normalizeText(value) : value}\0`;
  return `${isNumeric(value) ? Number(value) : value === true}\0`;
}

interface IndexCriteria {
  leaves: IndexedLeaf[];
  ranges: ValueRange[];
  /** Whether a `text` matcher is indexed like a `string` matcher. */
  isTextLiteral: boolean;
}

/** Appends the leaves and ranges of `expected` to `criteria`, and returns the leaves' index key. */
function collectLeaves(expected: unknown, path: Path, criteria: IndexCriteria): string {
  const { leaves, ranges } = criteria;
  if (expected === undefined || leaves.length >= MAX_INDEXED_LEAF_COUNT) return "";
  if (isMatcher(expected)) {
    const range = getMatcherRange(expected, path);
    if (range) ranges.push(range);
    if (expected.$match !== "string" && !(criteria.isTextLiteral && expected.$match === "text")) return "";
    leaves.push({ path, isNormalized: true });
    return toIndexKey(expected.value, true);
  }
  if (typeof expected !== "object" || expected === null) {
    leaves.push({ path, isNormalized: false });
    return toIndexKey(expected, false);
  }
  let key = "";
  for (const segment of Object.keys(expected))
    key += collectLeaves((expected as JsonObject)[segment], [...path, segment], criteria);
  return key;
}

function buildLeafIndex(leaves: readonly IndexedLeaf[], actual: readonly unknown[]): Map<string, number[]> {
  return Map.groupBy(actual.keys(), (index) => {
    let key = "";
    for (const { path, isNormalized } of leaves) key += toIndexKey(getValueAtPath(actual[index], path), isNormalized);
    return key;
  });
}

/**
 * For each expected value, the ascending indexes of the actual values that have its literals and lie in its ranges.
 * This avoids comparing all pairs. `isTextLiteral` also excludes values whose text only a judge could accept.
 */
export function findCandidates(
  expected: readonly unknown[],
  actual: readonly unknown[],
  isTextLiteral = false,
): number[][] {
  const filterByRanges = createRangeFilter(actual);
  const indexes = new Map<string, Map<string, number[]>>();
  return expected.map((value) => {
    const criteria: IndexCriteria = { leaves: [], ranges: [], isTextLiteral };
    const key = collectLeaves(value, [], criteria);
    const { leaves, ranges } = criteria;
    let layout = "";
    for (const { path, isNormalized } of leaves) layout += `${JSON.stringify(path)}${isNormalized}`;
    const index = indexes.getOrInsertComputed(layout, () => buildLeafIndex(leaves, actual));
    return filterByRanges(index.get(key) ?? [], ranges);
  });
}
