import { generateBoundaryStrings, listBoundaryNumbers } from "@callpact/samples/internal";
import { isObject } from "@callpact/utils";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import { getPartitionRange, getPartitions, mayContain, type TypePartition } from "../schema/type-partition.ts";
import { generateArrayProbes, generateObjectProbes } from "./container-candidates.ts";
import { deduplicateValues, getPartitionSamples } from "./partition-samples.ts";

/** Samples and boundary values of `partition`, including some that match the conditions in `triggers`. */
export function* generateProbes(partition: TypePartition, triggers: ComparedSchema[] = []): Generator {
  const { schema, kind, values } = partition;
  if (values) return yield* values.values();
  const examples = triggers
    .flatMap((trigger) => getPartitions(trigger) ?? [])
    .flatMap((trigger) => (trigger.kind === kind ? [...getPartitionSamples(trigger)] : []));
  function* generateAll(): Generator {
    yield* getPartitionSamples(partition);
    yield* kind === "object" ? generateObjectProbes(partition, examples.filter(isObject)) : examples;
    if (kind === "array") yield* generateArrayProbes(partition);
    if (kind === "number") yield* listBoundaryNumbers(schema.resolved, getPartitionRange(partition));
    if (kind === "string") yield* generateBoundaryStrings(schema.resolved);
  }
  yield* deduplicateValues(generateAll()).filter((value) => mayContain(partition, value));
}
