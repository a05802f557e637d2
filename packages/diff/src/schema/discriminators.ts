import { compareText, formatPath } from "@callpact/utils";
import { getPartitions, type TypePartition } from "./type-partition.ts";

const tagCache = new WeakMap<TypePartition, Map<string, string>>();

function computeTags({ kind, schema }: TypePartition): Map<string, string> {
  const tags = new Map<string, string>();
  for (const key of kind === "object" ? [...schema.required].sort(compareText) : []) {
    const [only, second] = getPartitions(schema.getProperty(key)) ?? [];
    if (only?.values?.size === 1 && !second) tags.set(key, [...only.values.keys()].join());
  }
  return tags;
}

/** The required keys that have one value, such as `kind: "card"`. They discriminate a union's branches. */
export const getTags = (partition: TypePartition): Map<string, string> =>
  tagCache.getOrInsertComputed(partition, computeTags);

/** Whether all are closed objects that each require a key that no other declares, as `{circle}` and `{square}`. */
function haveUniqueRequiredKeys(partitions: readonly TypePartition[]): boolean {
  const declaredKeys = partitions.flatMap(({ schema }) => [...schema.keys]);
  const declarationsByKey = Map.groupBy(declaredKeys, (key) => key);
  return partitions.every(
    ({ kind, schema }) =>
      kind === "object" &&
      schema.parts.some((part) => part.additionalProperties === false && !part.patternProperties) &&
      [...schema.required].some((key) => declarationsByKey.get(key)?.length === 1),
  );
}

/** A linear-time check that `partitions` of one kind are disjoint: each has a distinct tag, key or value set. */
export function areDiscriminated(partitions: readonly TypePartition[]): boolean {
  const [first] = partitions;
  if (!first || partitions.length === 1) return true;
  const areDistinct = (discriminators: (string | undefined)[]): boolean =>
    !discriminators.includes(undefined) && new Set(discriminators).size === discriminators.length;
  return (
    areDistinct(partitions.flatMap(({ values }) => (values ? [...values.keys()] : [undefined]))) ||
    [...getTags(first).keys()].some((key) => areDistinct(partitions.map((partition) => getTags(partition).get(key)))) ||
    haveUniqueRequiredKeys(partitions)
  );
}

/** Describes a branch as `kind: "card"`, `{id, name}` or `string`. */
export function getPartitionLabel(partition: TypePartition): string {
  const tags = [...getTags(partition)].map(([key, text]) => `${formatPath([key])}: ${text}`);
  if (tags.length > 0) return tags.join(", ");
  const { keys, required } = partition.schema;
  if (partition.kind !== "object" || keys.size === 0) return partition.kind;
  const names = [...keys].sort(compareText).map((key) => (required.has(key) ? key : `${key}?`));
  return `{${names.join(", ")}}`;
}
