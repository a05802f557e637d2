import { collectDeclaringParts, filterSchemas, type ResolvedSchema } from "@callpact/schema";
import { isObject } from "@callpact/utils";
import type { ComparedSchema } from "./compared-schema.ts";
import { getPartitions, mayContain, type TypePartition } from "./type-partition.ts";

const STRING_SCHEMA = { type: "string" };

/** Adds the conditional subschemas, which only declare keys. */
export const includeDeclaringParts = ({ resolved, shape }: ComparedSchema): ResolvedSchema =>
  resolved.intersect(...collectDeclaringParts(shape?.parts ?? [], resolved.resolve));

export const getKeyPatterns = (schema: ComparedSchema): string[] =>
  includeDeclaringParts(schema).getValues("patternProperties").filter(isObject).flatMap(Object.keys);

/** The schema that the object's keys must match. */
export const getKeySchema = (schema: ComparedSchema): ComparedSchema =>
  schema.resolveWithoutShape(STRING_SCHEMA, ...filterSchemas(schema.resolved.getValues("propertyNames")));

/** Undefined when `schema` has no `propertyNames`, or when that cannot be partitioned. */
export const getKeyPartitions = (schema: ComparedSchema): TypePartition[] | undefined =>
  schema.resolved.hasKeyword("propertyNames") ? getPartitions(getKeySchema(schema)) : undefined;

/** False when `propertyNames` definitely rejects `key`. */
export const allowsKey = (schema: ComparedSchema, key: string): boolean =>
  getKeyPartitions(schema)?.some((partition) => mayContain(partition, key)) ?? true;

/** Every key that `propertyNames` allows, when it enumerates them. */
export function enumerateKeys(schema: ComparedSchema): string[] | undefined {
  const partitions = getKeyPartitions(schema);
  if (!partitions?.every((partition) => partition.values)) return undefined;
  return partitions.flatMap((partition) => [...(partition.values?.values() ?? [])] as string[]);
}

export function createUnusedKey(usedKeys: ReadonlySet<string>): string {
  let key = "extra";
  while (usedKeys.has(key)) key += "_";
  return key;
}

export const allowsAdditionalKeys = (schema: ComparedSchema): boolean =>
  getKeyPatterns(schema).length > 0 || !schema.getProperty(createUnusedKey(schema.keys)).isNever;
