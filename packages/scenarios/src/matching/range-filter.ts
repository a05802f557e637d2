import { getValueAtPath, type Path } from "@callpact/utils";
import { isNumeric } from "./match-leaf.ts";
import type { Matcher } from "./matcher.ts";
import { parseDate } from "./parse-date.ts";

/** Bounds outside which a matcher cannot match. Bounds that are too wide only cost extra comparisons. */
export interface ValueRange {
  path: Path;
  scale: "number" | "date";
  low: number;
  high: number;
}

/** An upper bound on the difference between the wall-clock times of one instant in two time zones. */
const TIME_ZONE_MARGIN_MS = 2 * 86_400_000;
/** Up to this many candidates, comparing is faster than sorting. */
const MAX_UNSORTED_COUNT = 16;

export function getMatcherRange(matcher: Matcher, path: Path): ValueRange | undefined {
  if (matcher.$match === "date") {
    const center = parseDate(matcher.value)[0]?.wallClockMs;
    if (center === undefined) return undefined;
    return { path, scale: "date", low: center - TIME_ZONE_MARGIN_MS, high: center + TIME_ZONE_MARGIN_MS };
  }
  if (matcher.$match !== "number") return undefined;
  const { value, tolerance = 0, min = -Infinity, max = Infinity } = matcher;
  if (value === undefined) return { path, scale: "number", low: Number(min), high: Number(max) };
  const radius = tolerance + 1e-12 * (Math.abs(Number(value)) + tolerance);
  return { path, scale: "number", low: Number(value) - radius, high: Number(value) + radius };
}

/** Undefined when `value` has no single sort key, such as "tomorrow" or an ambiguous date. */
function getSortKey(value: unknown, scale: ValueRange["scale"]): number | undefined {
  if (scale === "number") return isNumeric(value) ? Number(value) : undefined;
  const parsedDates = parseDate(value);
  return parsedDates.length === 1 ? parsedDates[0]?.wallClockMs : undefined;
}

interface SortedIndex {
  entries: { actualIndex: number; sortKey: number }[];
  unsortable: number[];
}

function buildSortedIndex(list: number[], actual: readonly unknown[], range: ValueRange): SortedIndex {
  const sortedIndex: SortedIndex = { entries: [], unsortable: [] };
  for (const actualIndex of list) {
    const sortKey = getSortKey(getValueAtPath(actual[actualIndex], range.path), range.scale);
    if (sortKey === undefined || !Number.isFinite(sortKey)) sortedIndex.unsortable.push(actualIndex);
    else sortedIndex.entries.push({ actualIndex, sortKey });
  }
  sortedIndex.entries.sort((left, right) => left.sortKey - right.sortKey);
  return sortedIndex;
}

/** Binary search for the index of the first entry that satisfies `isPastBound`. */
function findPartitionPoint({ entries }: SortedIndex, isPastBound: (sortKey: number) => boolean): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPastBound(entries[middle]?.sortKey as number)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Returns a function that filters a list of indexes into `actual` by the most selective of `ranges`. */
export function createRangeFilter(
  actual: readonly unknown[],
): (list: number[], ranges: readonly ValueRange[]) => number[] {
  const sortedIndexCache = new Map<number[], Map<string, SortedIndex>>();
  return (list, ranges) => {
    let result = list;
    for (const range of list.length > MAX_UNSORTED_COUNT ? ranges : []) {
      const indexes = sortedIndexCache.getOrInsertComputed(list, () => new Map());
      const key = JSON.stringify([range.scale, range.path]);
      const sortedIndex = indexes.getOrInsertComputed(key, () => buildSortedIndex(list, actual, range));
      const start = findPartitionPoint(sortedIndex, (sortKey) => sortKey >= range.low);
      const end = findPartitionPoint(sortedIndex, (sortKey) => sortKey > range.high);
      // A wide range keeps the shared list, since a copy for each expected value would be quadratic.
      const maxLength = Math.min(result.length, MAX_UNSORTED_COUNT * Math.sqrt(list.length), list.length / 2);
      if (end - start + sortedIndex.unsortable.length > maxLength) continue;
      const inRange = sortedIndex.entries.slice(start, end).map(({ actualIndex }) => actualIndex);
      result = [...inRange, ...sortedIndex.unsortable].sort((left, right) => left - right);
    }
    return result;
  };
}
