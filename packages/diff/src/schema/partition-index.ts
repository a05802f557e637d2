import { computeJaccardIndex } from "../similarity.ts";
import { getPartitionLabel, getTags } from "./discriminators.ts";
import type { TypePartition } from "./type-partition.ts";

const MAX_LINEAR_SCAN_COUNT = 16;

/** The key `undefined` represents the undeclared keys that an open object accepts. */
function groupByAcceptedKey(partitions: readonly TypePartition[]): Map<string | undefined, TypePartition[]> {
  const groups = new Map<string | undefined, TypePartition[]>();
  for (const partition of partitions) {
    const { keys, shape } = partition.schema;
    const isClosed = shape?.closed && shape.parts.every((part) => !part.patternProperties);
    for (const key of isClosed ? keys : [...keys, undefined]) groups.getOrInsert(key, []).push(partition);
  }
  return groups;
}

/** Indexes one schema's partitions, so that a partition of the other version finds its counterpart without a scan. */
export class PartitionIndex {
  readonly #byKind: Map<string, TypePartition[]>;
  readonly #byLabel: Map<string, TypePartition[]>;
  readonly #byTag = new Map<string, Map<string | undefined, TypePartition[]>>();
  #byKey: Map<string | undefined, TypePartition[]> | undefined;

  constructor(partitions: readonly TypePartition[]) {
    this.#byKind = Map.groupBy(partitions, ({ kind }) => kind);
    this.#byLabel = Map.groupBy(partitions, getPartitionLabel);
  }

  getSameKind({ kind }: TypePartition): readonly TypePartition[] {
    return this.#byKind.get(kind) ?? [];
  }

  getSameLabel(partition: TypePartition): readonly TypePartition[] {
    return this.#byLabel.get(getPartitionLabel(partition)) ?? [];
  }

  /** The partitions whose tags do not contradict those of `partition`, the most similar first. */
  findRelated(partition: TypePartition): TypePartition[] {
    const tags = [...getTags(partition)];
    const { keys, required } = partition.schema;
    const computeSimilarity = (other: TypePartition): number =>
      (getPartitionLabel(other) === getPartitionLabel(partition) ? 2 : 0) +
      computeJaccardIndex(keys, other.schema.keys) +
      computeJaccardIndex(required, other.schema.required) / 2;
    return this.#findCandidates(partition)
      .filter((other) => tags.every(([key, text]) => (getTags(other).get(key) ?? text) === text))
      .map((other) => ({ other, score: computeSimilarity(other) }))
      .sort((left, right) => right.score - left.score)
      .map(({ other }) => other);
  }

  /** The smallest indexed subset that includes every partition that could overlap `partition`. */
  #findCandidates(partition: TypePartition): readonly TypePartition[] {
    const all = this.getSameKind(partition);
    if (partition.kind !== "object" || all.length <= MAX_LINEAR_SCAN_COUNT) return all;
    const byKey = (this.#byKey ??= groupByAcceptedKey(all));
    const sharing = [...partition.schema.required].map((key): (TypePartition[] | undefined)[] => {
      const tag = getTags(partition).get(key);
      if (tag === undefined) return byKey.has(key) ? [byKey.get(key), byKey.get(undefined)] : [[...all]];
      const byValue = this.#byTag.getOrInsertComputed(key, () => Map.groupBy(all, (other) => getTags(other).get(key)));
      return [byValue.get(tag), byValue.get(undefined)];
    });
    const countPartitions = (lists: (TypePartition[] | undefined)[]): number =>
      lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
    const [smallest] = sharing.sort((left, right) => countPartitions(left) - countPartitions(right));
    return smallest ? [...new Set(smallest.flatMap((list) => list ?? []))] : all;
  }
}
