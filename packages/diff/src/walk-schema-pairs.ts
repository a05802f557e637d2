import { ANY_ITEM, ANY_KEY, type PathStep } from "./narrowings/schema-narrowing.ts";
import type { ComparedSchema } from "./schema/compared-schema.ts";
import { getPartitionLabel } from "./schema/discriminators.ts";
import { createUnusedKey } from "./schema/object-keys.ts";
import { PartitionIndex } from "./schema/partition-index.ts";
import { getPartitions, type TypePartition } from "./schema/type-partition.ts";

/** An old partition and its new counterpart. */
export type PartitionPair = readonly [TypePartition, TypePartition];

/** A path that both versions have. */
interface PairedSchemas {
  steps: readonly PathStep[];
  pairs: PartitionPair[];
}

interface QueueEntry {
  steps: PathStep[];
  before: Set<ComparedSchema>;
  after: Set<ComparedSchema>;
}

const MAX_SAME_LABEL_COUNT = 16;

function pairPartitions(before: readonly TypePartition[], after: readonly TypePartition[]): PartitionPair[] {
  const [siblings, targets] = [new PartitionIndex(before), new PartitionIndex(after)];
  const targetsByValue = new Map<string, TypePartition>();
  for (const target of after) for (const text of target.values?.keys() ?? []) targetsByValue.set(text, target);
  return before.flatMap((partition): PartitionPair[] => {
    const texts = [...(partition.values?.keys() ?? [])];
    const sameValue = new Set(texts.flatMap((text) => targetsByValue.get(text) ?? []));
    if (sameValue.size > 0) return [...sameValue].map((other) => [partition, other]);
    const sameLabel = targets.getSameLabel(partition).filter((other) => !other.values);
    // Branches with the same label are compared as a group, so that their order does not matter.
    if (sameLabel.length > 0) return sameLabel.slice(0, MAX_SAME_LABEL_COUNT).map((other) => [partition, other]);
    const [related] =
      partition.values && siblings.getSameKind(partition).length > 1 ? [] : targets.findRelated(partition);
    return related ? [[partition, related]] : [];
  });
}

function* pairMembers([source, target]: PartitionPair): Generator<[PathStep, ComparedSchema, ComparedSchema]> {
  const [from, to] = [source.schema, target.schema];
  if (source.kind === "object") {
    for (const key of from.keys) if (to.keys.has(key)) yield [key, from.getProperty(key), to.getProperty(key)];
    const unusedKey = createUnusedKey(from.keys.union(to.keys));
    yield [ANY_KEY, from.getProperty(unusedKey), to.getProperty(unusedKey)];
  } else if (source.kind === "array") {
    const restIndex = Math.max(from.tupleLength, to.tupleLength);
    for (let index = 0; index <= restIndex; index++)
      yield [index === restIndex ? ANY_ITEM : index, from.getItem(index), to.getItem(index)];
  }
}

function listChildEntries({ steps, pairs }: PairedSchemas): QueueEntry[] {
  const byBranch = new Map<string, Map<PathStep, QueueEntry>>();
  for (const pair of pairs) {
    const entries = byBranch.getOrInsert(getPartitionLabel(pair[0]), new Map());
    for (const [step, old, current] of pairMembers(pair)) {
      const entry = entries.getOrInsert(step, {
        steps: [...steps, step],
        before: new Set(),
        after: new Set(),
      });
      entry.before.add(old);
      entry.after.add(current);
    }
  }
  return [...byBranch.values()].flatMap((entries) => [...entries.values()]);
}

/** Walks both versions in parallel. A definition that several paths share is visited only at the first. */
export function* walkSchemaPairs(oldRoot: ComparedSchema, newRoot: ComparedSchema): Iterable<PairedSchemas> {
  const seen = new Map<ComparedSchema, Set<ComparedSchema>>();
  const markVisited = (from: ComparedSchema, to: ComparedSchema): boolean => {
    const visited = seen.getOrInsert(from, new Set());
    return visited.size < visited.add(to).size;
  };
  const collectPartitions = (schemas: Set<ComparedSchema>): TypePartition[] =>
    [...schemas].flatMap((schema) => getPartitions(schema) ?? []);
  const queue: QueueEntry[] = [{ steps: [], before: new Set([oldRoot]), after: new Set([newRoot]) }];
  for (const { steps, before, after } of queue) {
    if ([...before].flatMap((from) => [...after].filter((to) => markVisited(from, to))).length === 0) continue;
    const paired = { steps, pairs: pairPartitions(collectPartitions(before), collectPartitions(after)) };
    yield paired;
    for (const entry of listChildEntries(paired)) queue.push(entry);
  }
}
