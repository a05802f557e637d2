import { getPartitionRange, hasUniqueItems } from "../schema/type-partition.ts";
import { generateArraysOfLength, generateArraysWithItem } from "../witness/container-candidates.ts";
import { generateSchemaSamples } from "../witness/partition-samples.ts";
import { findBoundNarrowings } from "./bound-narrowings.ts";
import { ANY_ITEM, createNarrowing, type PartitionComparator, prependStep } from "./schema-narrowing.ts";

export const findArrayNarrowings: PartitionComparator = (from, to, findNarrowings) => {
  const [counts, allowed] = [getPartitionRange(from), getPartitionRange(to)];
  const createArrays = (length: number): Iterable<unknown> => generateArraysOfLength(from, length);
  const narrowings = findBoundNarrowings(counts, allowed, !hasUniqueItems(from), createArrays);

  const restIndex = Math.max(from.schema.tupleLength, to.schema.tupleLength);
  const maxCount = Math.min(counts.high.value, allowed.high.value);
  for (let index = 0; index <= restIndex && index < maxCount; index++) {
    const embed = (value: unknown): Iterable<unknown> => generateArraysWithItem(from, index, value);
    for (const narrowing of findNarrowings(from.schema.getItem(index), to.schema.getItem(index)))
      narrowings.push(prependStep(index === restIndex ? ANY_ITEM : index, narrowing, embed));
  }

  function* generateDuplicates(): Generator {
    for (const index of new Set([restIndex, 0])) {
      const samples = generateSchemaSamples(from.schema.getItem(index));
      yield* samples.flatMap((value) => generateArraysWithItem(from, index, value, 2));
    }
  }
  if (hasUniqueItems(to) && !hasUniqueItems(from) && counts.high.value > 1)
    narrowings.push(createNarrowing("unique", generateDuplicates, { isCertain: restIndex === 0 }));
  return narrowings;
};
