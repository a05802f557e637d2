import { intersectRanges, isEmptyRange } from "@callpact/schema";
import type { ComparedSchema } from "./compared-schema.ts";
import { getPartitionRange, getPartitions, mayContain, type TypePartition } from "./type-partition.ts";

const MAX_LOOKAHEAD_DEPTH = 2;

function areSchemasDisjoint(left: ComparedSchema, right: ComparedSchema, depth: number): boolean {
  if (left.isNever || right.isNever) return true;
  const partitions = depth < 0 ? undefined : getPartitions(left);
  return partitions?.every((partition) => isDisjointFromSchema(partition, right, depth)) ?? false;
}

/** True only when no value can be in both. */
export function arePartitionsDisjoint(
  left: TypePartition,
  right: TypePartition,
  depth: number = MAX_LOOKAHEAD_DEPTH,
): boolean {
  if (left.kind !== right.kind) return true;
  if (left.values) return !left.values.values().some((value) => mayContain(right, value));
  if (right.values) return arePartitionsDisjoint(right, left, depth);
  if (left.kind === "object") {
    return [...left.schema.required, ...right.schema.required].some((key) =>
      areSchemasDisjoint(left.schema.getProperty(key), right.schema.getProperty(key), depth - 1),
    );
  }
  const range = intersectRanges(getPartitionRange(left), getPartitionRange(right));
  if (isEmptyRange(range)) return true;
  const hasFirstItem = left.kind === "array" && range.low.value > 0;
  return hasFirstItem && areSchemasDisjoint(left.schema.getItem(0), right.schema.getItem(0), depth - 1);
}

/** True only when `right` allows no value of `left`. */
export function isDisjointFromSchema(left: TypePartition, right: ComparedSchema, depth?: number): boolean {
  return getPartitions(right)?.every((partition) => arePartitionsDisjoint(left, partition, depth)) ?? false;
}
