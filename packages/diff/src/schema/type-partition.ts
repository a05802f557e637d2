import {
  findViolatedKeyword,
  getDeclaredTypes,
  isEmptyRange,
  type Range,
  type SchemaObject,
  toIntegerRange,
  widenIntegerType,
} from "@callpact/schema";
import { getJsonType, isArray, type JsonType, toCanonicalJson } from "@callpact/utils";
import type { ComparedSchema } from "./compared-schema.ts";

const PARTITION_KINDS = ["string", "number", "boolean", "object", "array", "null"] as const;
export type PartitionKind = (typeof PARTITION_KINDS)[number];

/** The values of one JSON type in one combination of union branches. Schemas are compared partition by partition. */
export interface TypePartition {
  schema: ComparedSchema;
  kind: PartitionKind;
  /** Its numbers are integers. */
  isInteger: boolean;
  /** Every value, keyed by its canonical JSON, when the values are enumerated. */
  values?: ReadonlyMap<string, unknown>;
}

const getValueKind = (value: unknown): JsonType => widenIntegerType(getJsonType(value));

/** An invalid type, such as `dict`, is read as no type, so that its subschemas are still compared. */
function getValidTypes(part: SchemaObject): JsonType[] | undefined {
  const types = getDeclaredTypes(part);
  return types?.every((type) => type === "integer" || PARTITION_KINDS.includes(type)) ? types : undefined;
}

export const isContainer = (kind: PartitionKind): boolean => kind === "object" || kind === "array";

/** Whether `value` satisfies the bounds and patterns. Ignores formats and conditions. */
function satisfiesLimits(schema: ComparedSchema, value: unknown): boolean {
  if (typeof value === "number") {
    const { low, high } = schema.resolved.numberRange;
    if ((low.exclusive && value <= low.value) || (high.exclusive && value >= high.value)) return false;
  }
  return schema.parts.every(
    (part) => !findViolatedKeyword({ ...part, type: getValidTypes(part), enum: undefined, const: undefined }, value),
  );
}

/** False when `partition` definitely excludes `value`. */
export function mayContain(partition: TypePartition, value: unknown): boolean {
  if (partition.values) return partition.values.has(toCanonicalJson(value));
  return getValueKind(value) === partition.kind && satisfiesLimits(partition.schema, value);
}

export function indexByCanonicalJson(values: readonly unknown[]): Map<string, unknown> {
  return new Map(values.map((value) => [toCanonicalJson(value), value]));
}

function getEnumValues(schema: ComparedSchema): unknown[] | undefined {
  const [first, ...others] = schema.parts
    .flatMap((part) => [part.enum, part.const === undefined ? undefined : [part.const]])
    .filter(isArray)
    .map(indexByCanonicalJson);
  return first && [...first].filter(([text]) => others.every((list) => list.has(text))).map(([, value]) => value);
}

export const hasUniqueItems = ({ schema }: TypePartition): boolean =>
  schema.resolved.getValues("uniqueItems").includes(true);

/** The range of a number's value, a string's length or an array's item count. */
export function getPartitionRange({ schema, kind, isInteger }: TypePartition): Range {
  const { resolved } = schema;
  if (kind === "number") return isInteger ? toIntegerRange(resolved.numberRange) : resolved.numberRange;
  if (kind === "string") return resolved.getSizeRange("Length");
  // A tuple that allows no item at some index implies a maximum.
  const items = Array.from({ length: schema.tupleLength + 1 }, (_, index) => schema.getItem(index));
  const max = items.findIndex((item) => item.isNever);
  return resolved.getSizeRange("Items", max < 0 ? {} : { max });
}

function isSatisfiable(partition: TypePartition): boolean {
  const { schema, kind } = partition;
  if (kind === "object") return [...schema.required].every((key) => !schema.getProperty(key).isNever);
  return kind === "boolean" || kind === "null" || !isEmptyRange(getPartitionRange(partition));
}

function partitionCase(schema: ComparedSchema): TypePartition[] {
  const typeLists = schema.parts.map(getValidTypes).filter((types) => types !== undefined);
  const isInteger =
    typeLists.some((types) => !types.includes("number")) ||
    schema.resolved.getNumbers("multipleOf").some(Number.isInteger);
  const enumValues = getEnumValues(schema);
  return PARTITION_KINDS.flatMap((kind): TypePartition[] => {
    if (!typeLists.every((types) => types.map(widenIntegerType).includes(kind))) return [];
    const all = enumValues ?? (kind === "null" ? [null] : kind === "boolean" ? [true, false] : undefined);
    const allowed = all?.filter((value) => getValueKind(value) === kind && satisfiesLimits(schema, value));
    const values = allowed && indexByCanonicalJson(allowed);
    const partition = { schema, kind, isInteger, values };
    return values?.size !== 0 && isSatisfiable(partition) ? [partition] : [];
  });
}

const partitionCache = new WeakMap<ComparedSchema, TypePartition[] | undefined>();

function computePartitions(schema: ComparedSchema): TypePartition[] | undefined {
  const partitions = schema.cases?.flatMap(partitionCase);
  const hasUndecidedUnion = partitions?.some((item) => isContainer(item.kind) && item.schema.shape?.branches);
  return hasUndecidedUnion ? undefined : partitions;
}

/** Undefined when `schema` cannot be partitioned: it has too many cases, or a union inside a condition. */
export const getPartitions = (schema: ComparedSchema): TypePartition[] | undefined =>
  partitionCache.getOrInsertComputed(schema, computePartitions);

/** Returns a phrase such as "string or null". */
export function describeTypes(partitions: readonly TypePartition[]): string {
  const names = PARTITION_KINDS.flatMap((kind) => {
    const ofKind = partitions.filter((partition) => partition.kind === kind);
    if (ofKind.length === 0) return [];
    return kind === "number" && ofKind.every(({ isInteger }) => isInteger) ? "integer" : kind;
  });
  return names.length === PARTITION_KINDS.length ? "any type" : names.join(" or ") || "nothing";
}
