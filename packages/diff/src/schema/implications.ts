import { type Conditional, isSchema, type JsonSchema, listConditionals, type SchemaObject } from "@callpact/schema";
import { isObject, toCanonicalJson } from "@callpact/utils";
import { areDiscriminated } from "./discriminators.ts";
import { getPartitions, type PartitionKind, type TypePartition } from "./type-partition.ts";

/** `not` and the other branches of a `oneOf` are conditionals whose consequence is `false`. */
function listPartImplications(part: SchemaObject): Conditional[] {
  const negation = isSchema(part.not) ? [{ keyword: "not", condition: part.not, consequence: false }] : [];
  return [...negation, ...listConditionals(part)];
}

const exclusivityCache = new WeakMap<readonly JsonSchema[], Map<PartitionKind, boolean>>();

/** Discriminated branches cannot overlap, which avoids comparing every pair. */
function areBranchesDisjoint({ schema, kind }: TypePartition, branches: readonly JsonSchema[]): boolean {
  return exclusivityCache.getOrInsert(branches, new Map()).getOrInsertComputed(kind, () => {
    const partitions = branches.flatMap((branch) => getPartitions(schema.resolveWithoutShape(branch)));
    if (!partitions.every((partition) => partition !== undefined)) return false;
    return areDiscriminated(partitions.filter((partition) => partition.kind === kind));
  });
}

const implicationCache = new WeakMap<SchemaObject, Conditional[]>();

export function listImplications(partition: TypePartition): Conditional[] {
  const { choices, parts } = partition.schema;
  const exclusions = choices
    .filter(({ keyword, branches }) => keyword === "oneOf" && !areBranchesDisjoint(partition, branches))
    .flatMap(({ branches, index }) => branches.toSpliced(index, 1))
    .map((condition) => ({ keyword: "oneOf", condition, consequence: false }));
  const declared = parts.flatMap((part) => implicationCache.getOrInsertComputed(part, listPartImplications));
  return [...exclusions, ...declared];
}

const exclusionKeyCache = new WeakMap<SchemaObject, string | undefined>();

/** The excluded schema as a document-independent key. Undefined when it has refs, or when nothing is excluded. */
export function getExclusionKey({ condition, isNegated, consequence }: Conditional): string | undefined {
  if (isNegated || consequence !== false || !isObject(condition)) return undefined;
  return exclusionKeyCache.getOrInsertComputed(condition, () => {
    const text = toCanonicalJson(condition);
    return /"\$\w*ref"/i.test(text) ? undefined : text;
  });
}
