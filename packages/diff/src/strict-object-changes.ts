import { getAdditionalPropertiesSchema } from "@callpact/schema";
import { type ChangeLocation, createChange, type LocatedChange } from "./create-change.ts";
import type { TypePartition } from "./schema/type-partition.ts";
import type { PartitionPair } from "./walk-schema-pairs.ts";

const isExplicitlyClosed = ({ schema }: TypePartition): boolean =>
  schema.parts.some((part) => getAdditionalPropertiesSchema(part) === false);

/**
 * Reports an object that only callpact's rule closed, and that is now explicitly closed. There is no witness, since
 * callpact rejects undeclared keys in both versions, but the tool's own validator used to accept them.
 */
export function findStrictObjectChanges(pairs: PartitionPair[], location: ChangeLocation): LocatedChange[] {
  const implicitlyClosed = new Set(pairs.filter(([, to]) => !isExplicitlyClosed(to)).map(([from]) => from));
  const isMadeStrict = pairs
    .filter(([from]) => from.kind === "object" && from.schema.shape?.closed)
    .some(([from]) => !isExplicitlyClosed(from) && !implicitlyClosed.has(from));
  return isMadeStrict ? [createChange("object-made-strict", location)] : [];
}
