import { type SampleOptions, sampleValue } from "@callpact/samples";
import type { SchemaObject } from "@callpact/schema";
import { toCanonicalJson } from "@callpact/utils";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import { getPartitions, type TypePartition } from "../schema/type-partition.ts";

export function* deduplicateValues<Value>(values: Iterable<Value>): Generator<Value> {
  const seen = new Set<string>();
  for (const value of values) {
    if (value !== undefined && seen.size < seen.add(toCanonicalJson(value)).size) yield value;
  }
}

const sampleCache = new WeakMap<ComparedSchema, Map<string, unknown>>();

/** Cached, because searching an unsatisfiable schema is slow, and every nested narrowing repeats the search. */
export function samplePartition(
  partition: TypePartition,
  extra: SchemaObject = {},
  options: SampleOptions = {},
): unknown {
  const { schema, kind, isInteger } = partition;
  const type = kind === "number" && isInteger ? "integer" : kind;
  const samples = sampleCache.getOrInsert(schema, new Map());
  return samples.getOrInsertComputed(JSON.stringify([type, extra, options]), () =>
    sampleValue(schema.resolved.intersect({ type }, extra), options),
  );
}

/** A few unchecked samples of `partition`, smallest first. */
export function getPartitionSamples(partition: TypePartition): IteratorObject<unknown> {
  if (partition.values) return partition.values.values().take(8);
  const optionSets: SampleOptions[] = [{}, { index: 2, hints: false }, { fill: "full", hints: false }];
  return deduplicateValues(optionSets.values().map((options) => samplePartition(partition, {}, options)));
}

export function* generateSchemaSamples(schema: ComparedSchema): Generator {
  const partitions = getPartitions(schema);
  if (partitions) for (const partition of partitions) yield* getPartitionSamples(partition);
  else yield* deduplicateValues([sampleValue(schema.resolved), sampleValue(schema.resolved, { fill: "full" })]);
}
