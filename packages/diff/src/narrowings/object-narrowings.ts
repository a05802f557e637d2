import { getOwnProperty } from "@callpact/utils";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import { allowsAdditionalKeys, allowsKey, enumerateKeys } from "../schema/object-keys.ts";
import {
  generateObjectsWithKey,
  generateObjectsWithoutKey,
  generateObjectsWithValue,
  listObjectsOfSize,
} from "../witness/container-candidates.ts";
import { findAdditionalKeyNarrowings } from "./additional-key-narrowings.ts";
import { findBoundNarrowings } from "./bound-narrowings.ts";
import {
  createNarrowing,
  generateAllCandidates,
  type PartitionComparator,
  prependStep,
  type SchemaNarrowing,
} from "./schema-narrowing.ts";

/**
 * Whether the open object `to` no longer describes `key`, even by `additionalProperties` or a pattern. Its handler
 * then no longer reads the key. A schema that now allows any value has widened its type instead.
 */
function isDeclarationRemoved(from: ComparedSchema, to: ComparedSchema, key: string): boolean {
  return (
    from.parts.some((part) => getOwnProperty(part.properties, key) !== undefined) &&
    to.shape !== undefined &&
    to.resolved.hasKeyword("type", "properties") &&
    !to.keys.has(key) &&
    to.getProperty(key).parts.every((part) => Object.keys(part).length === 0)
  );
}

export const findObjectNarrowings: PartitionComparator = (from, to, findNarrowings) => {
  const [source, target] = [from.schema, to.schema];

  function findKeyNarrowings(key: string): SchemaNarrowing[] {
    const [propertySchema, counterpart, path] = [source.getProperty(key), target.getProperty(key), [key]];
    if (propertySchema.isNever || !allowsKey(source, key)) return [];
    const isNewlyDeclared = !source.keys.has(key) && target.keys.has(key);
    if (counterpart.isNever || isDeclarationRemoved(source, target, key)) {
      const kind = isNewlyDeclared ? "open-key" : "property";
      const deprecated = propertySchema.resolved.getValues("deprecated").includes(true);
      const fields = { path, isCertain: true, propertySchema, deprecated };
      return [createNarrowing(kind, () => generateObjectsWithKey(from, key), fields)];
    }
    const narrowings = findNarrowings(propertySchema, counterpart).map((narrowing) =>
      prependStep(key, narrowing, (value) => generateObjectsWithValue(from, key, value)),
    );
    if (narrowings.length === 0 || !isNewlyDeclared) return narrowings;
    const isCertain = narrowings.some((narrowing) => narrowing.isCertain);
    return [createNarrowing("open-key", () => generateAllCandidates(narrowings), { path, isCertain })];
  }

  const keys = new Set([...source.keys, ...target.keys, ...(enumerateKeys(source) ?? [])]);
  const required = Array.from(target.required.difference(source.required), (key) =>
    createNarrowing("required", () => generateObjectsWithoutKey(from, key), { path: [key], isCertain: true }),
  );
  const max = allowsAdditionalKeys(source) ? undefined : source.keys.size;
  const sizes = source.resolved.getSizeRange("Properties", { min: source.required.size, max });
  const allowedSizes = target.resolved.getSizeRange("Properties");
  return [
    ...[...keys].flatMap(findKeyNarrowings),
    ...required,
    ...findAdditionalKeyNarrowings(from, to, findNarrowings),
    ...findBoundNarrowings(sizes, allowedSizes, false, (size) => listObjectsOfSize(from, size)),
  ];
};
