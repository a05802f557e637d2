import { sampleValue } from "@callpact/samples";
import { MAX_BOUNDARY_SIZE } from "@callpact/samples/internal";
import { CONDITIONAL_KEYWORDS } from "@callpact/schema";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import { hasUniqueItems, type TypePartition } from "../schema/type-partition.ts";
import { deduplicateValues, generateSchemaSamples, getPartitionSamples, samplePartition } from "./partition-samples.ts";

const MAX_PAIRED_KEY_COUNT = 16;
const KEY_DEPENDENCY_KEYWORDS = ["oneOf", "not", "maxProperties", ...CONDITIONAL_KEYWORDS];

const getSmallestSample = (partition: TypePartition): unknown => getPartitionSamples(partition).next().value;

const sampleMember = (schema: ComparedSchema, name?: string, index = 1): unknown =>
  schema.isNever ? undefined : sampleValue(schema.resolved, { name, index });

/** Objects of `partition` with `value` at `key`. Generates several when keys depend on each other. */
export function* generateObjectsWithValue(partition: TypePartition, key: string, value: unknown): Generator {
  const smallest = getSmallestSample(partition);
  if (isObject(smallest)) yield { ...smallest, [key]: value };
  if (!partition.schema.resolved.hasKeyword(...KEY_DEPENDENCY_KEYWORDS)) return;
  for (const base of [samplePartition(partition, { required: [key] }), ...getPartitionSamples(partition)]) {
    if (isObject(base)) yield { ...base, [key]: value };
  }
}

export function* generateObjectsWithKey(partition: TypePartition, key: string): Generator {
  const member = partition.schema.getProperty(key);
  const named = sampleMember(member, key);
  if (named !== undefined) yield* generateObjectsWithValue(partition, key, named);
  for (const value of generateSchemaSamples(member)) yield* generateObjectsWithValue(partition, key, value);
}

export function* generateObjectsWithoutKey(partition: TypePartition, key: string): Generator {
  const omitKey = (base: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(base).filter(([name]) => name !== key));
  for (const base of getPartitionSamples(partition)) if (isObject(base)) yield omitKey(base);
  for (const probe of generateObjectProbes(partition, [])) yield omitKey(probe);
}

export function listObjectsOfSize(partition: TypePartition, size: number): unknown[] {
  if (!Number.isInteger(size) || size < 0 || size > 1000) return [];
  return [...deduplicateValues([samplePartition(partition, { minProperties: size, maxProperties: size })])];
}

/** The smallest objects, each with some optional keys added: those of `seeds`, then one, then two. */
export function* generateObjectProbes(partition: TypePartition, seeds: JsonObject[]): Generator<JsonObject> {
  const { schema } = partition;
  const smallest = [getSmallestSample(partition)].find(isObject) ?? {};
  const sampleProperties = (keys: readonly string[]): JsonObject => {
    const entries = keys.map((key) => [key, sampleMember(schema.getProperty(key), key)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  const starts = seeds.flatMap((seed) => [
    { ...smallest, ...sampleProperties(Object.keys(seed)) },
    { ...smallest, ...seed },
  ]);
  yield* starts;
  const keys = [...schema.keys];
  for (const start of deduplicateValues([...starts, smallest])) {
    for (const key of keys)
      for (const value of generateSchemaSamples(schema.getProperty(key))) yield { ...start, [key]: value };
  }
  const optional = keys.filter((key) => !Object.hasOwn(smallest, key)).slice(0, MAX_PAIRED_KEY_COUNT);
  for (const [index, key] of optional.entries()) {
    for (const other of optional.slice(index + 1)) yield { ...smallest, ...sampleProperties([key, other]) };
  }
}

/** The smallest sample array, truncated or padded to `length`. Under `uniqueItems`, added items differ if possible. */
function createArrayOfLength(partition: TypePartition, length: number): unknown[] | undefined {
  const base = [getSmallestSample(partition)].find(isArray) ?? [];
  const { schema } = partition;
  const items = base.slice(0, length);
  for (let index = items.length; index < length; index++) {
    const canRepeat = index > schema.tupleLength && !hasUniqueItems(partition);
    items.push(canRepeat ? items[index - 1] : sampleMember(schema.getItem(index), undefined, index + 1));
  }
  return items.includes(undefined) ? undefined : items;
}

export function* generateArraysOfLength(partition: TypePartition, length: number): Generator {
  if (!Number.isInteger(length) || length < 0 || length > MAX_BOUNDARY_SIZE / 10) return;
  yield* deduplicateValues([createArrayOfLength(partition, length)]);
  yield* deduplicateValues([samplePartition(partition, { minItems: length, maxItems: length })]);
}

/** Arrays of `partition` that have `count` copies of `value`, starting at `index`. */
export function* generateArraysWithItem(partition: TypePartition, index: number, value: unknown, count = 1): Generator {
  const sampleLength = [getSmallestSample(partition)].find(isArray)?.length ?? 0;
  const lengths = [partition.schema.resolved.getSizeLimits("Items").min, sampleLength];
  for (const length of new Set(lengths.map((minLength) => Math.max(minLength, index + count)))) {
    const items = length > MAX_BOUNDARY_SIZE ? undefined : createArrayOfLength(partition, length);
    if (items) yield items.fill(value, index, index + count);
  }
}

export function* generateArrayProbes(partition: TypePartition): Generator {
  const rest = partition.schema.tupleLength;
  for (const length of new Set([0, 1, 2, 3, rest + 1])) yield* generateArraysOfLength(partition, length);
  for (const index of new Set([0, rest])) {
    for (const value of generateSchemaSamples(partition.schema.getItem(index)))
      yield* generateArraysWithItem(partition, index, value);
  }
}
