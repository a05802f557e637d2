import { compareText } from "@callpact/utils";
import {
  getPartitionRange,
  indexByCanonicalJson,
  isContainer,
  mayContain,
  type TypePartition,
} from "../schema/type-partition.ts";
import { generateProbes } from "../witness/generate-probes.ts";
import { isConditional } from "./condition-narrowings.ts";
import { createNarrowing, type SchemaNarrowing } from "./schema-narrowing.ts";

const MAX_ENUMERATED_INTEGER_COUNT = 256;

const formatValues = (values: ReadonlyMap<string, unknown>): string => [...values.keys()].sort(compareText).join(", ");

/** The scalar values of `from`, if it is an enum or a short integer range that a target may enumerate. */
export function enumerateValues(from: TypePartition, targets: readonly TypePartition[]): TypePartition["values"] {
  if (isContainer(from.kind)) return undefined;
  if (from.values || from.kind !== "number" || !from.isInteger) return from.values;
  const { low, high } = getPartitionRange(from);
  const length = high.value - low.value + 1;
  if (!(length <= MAX_ENUMERATED_INTEGER_COUNT) || !targets.some((target) => target.values)) return undefined;
  const integers = Array.from({ length }, (_, offset) => low.value + offset);
  return indexByCanonicalJson(integers.filter((value) => mayContain(from, value)));
}

/** The narrowing when `to` enumerates its values and `from` has others. */
export function findAddedEnumNarrowings(from: TypePartition, to: TypePartition): SchemaNarrowing[] {
  const allowed = to.values;
  if (!allowed || from.values?.keys().every((text) => allowed.has(text))) return [];
  const subject = `values other than ${formatValues(allowed)}`;
  const isCertain = !from.schema.resolved.hasKeyword("pattern");
  const isRejected = (value: unknown): boolean => !mayContain(to, value);
  return [createNarrowing("enum", () => generateProbes(from).filter(isRejected), { subject, isCertain })];
}

const isDeprecatedBranch = ({ schema }: TypePartition): boolean =>
  schema.choices.some(({ branches, index }) => (branches[index] as { deprecated?: unknown }).deprecated === true);

/** Matches each enumerated value to the targets that may accept it. `compare` checks formats and conditions. */
export function findEnumValueNarrowings(
  partitions: readonly TypePartition[],
  targets: readonly TypePartition[],
  compare: (from: TypePartition, to: TypePartition) => SchemaNarrowing[],
): SchemaNarrowing[] {
  if (partitions.length === 0) return [];
  const openTargets = targets.filter((target) => !target.values);
  const targetsByValue = new Map<string, TypePartition[]>();
  for (const target of targets)
    for (const text of target.values?.keys() ?? []) targetsByValue.getOrInsert(text, []).push(target);
  const rejectedValues = new Map<string, unknown>();
  const owners = new Set<TypePartition>();
  const narrowings: SchemaNarrowing[] = [];
  for (const partition of partitions) {
    for (const [text, value] of partition.values ?? []) {
      const accepting = openTargets.filter((target) => mayContain(target, value));
      const outcomes = [...(targetsByValue.get(text) ?? []), ...accepting].map((target) =>
        compare({ ...partition, values: new Map([[text, value]]) }, target),
      );
      if (outcomes.every(({ length }) => length > 0)) narrowings.push(...(outcomes[0] ?? []));
      if (outcomes.length > 0) continue;
      rejectedValues.set(text, value);
      owners.add(partition);
    }
  }
  if (rejectedValues.size === 0) return narrowings;
  const subject = formatValues(rejectedValues);
  const [isCertain, deprecated] = [![...owners].every(isConditional), [...owners].every(isDeprecatedBranch)];
  return [createNarrowing("enum", () => rejectedValues.values(), { subject, isCertain, deprecated }), ...narrowings];
}
