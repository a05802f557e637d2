import { getJsonType, getOwnProperty, type JsonType, toCanonicalJson } from "@callpact/utils";
import { collectConjuncts, listUnions } from "./branches.ts";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { getAllowedValues, getDeclaredTypes, getRequiredNames, widenIntegerType } from "./keyword-accessors.ts";
import type { RefResolver } from "./refs.ts";
import { isSchema, walkSchema } from "./subschemas.ts";

/** The schema objects that all apply in one branch. */
type Branch = SchemaObject[];

const getLiterals = (parts: Branch): unknown[] | undefined => parts.map(getAllowedValues).find(Boolean);
const getBranchTypes = (parts: Branch): JsonType[] | undefined =>
  getLiterals(parts)?.map(getJsonType) ?? parts.map(getDeclaredTypes).find(Boolean);

function areDisjointLists(lists: (unknown[] | undefined)[]): boolean {
  if (lists.includes(undefined)) return false;
  const values = lists.flatMap((list = []) => list.map(toCanonicalJson));
  return new Set(values).size === values.length;
}

function haveDiscriminator(branches: Branch[], resolve: RefResolver): boolean {
  const getTagValues = (parts: Branch, name: string): unknown[] | undefined => {
    if (!parts.some((part) => getRequiredNames(part).includes(name))) return undefined;
    const schemas = parts.map((part) => getOwnProperty(part.properties, name)).filter(isSchema);
    return getLiterals(collectConjuncts(schemas, resolve));
  };
  const [first = []] = branches;
  return first
    .flatMap(getRequiredNames)
    .some((name) => getTagValues(first, name) && areDisjointLists(branches.map((parts) => getTagValues(parts, name))));
}

/** True when no value can match two branches, so that `anyOf` equals `oneOf`. False when that is not provable. */
export function areExclusive(branches: JsonSchema[], parent: SchemaObject, resolve: RefResolver): boolean {
  if (branches.length === 1) return true;
  const byType = new Map<string, Branch[]>();
  for (const branch of branches) {
    const parts = [...collectConjuncts([branch], resolve), parent];
    const types = getBranchTypes(parts);
    if (!types) return false;
    for (const type of new Set(types.map(widenIntegerType))) byType.getOrInsert(type, []).push(parts);
  }
  return [...byType].every(
    ([type, sameTypeBranches]) =>
      sameTypeBranches.length === 1 ||
      areDisjointLists(sameTypeBranches.map(getLiterals)) ||
      (type === "object" && haveDiscriminator(sameTypeBranches, resolve)),
  );
}

/** Whether an object or an array may match two branches of some union. False for discriminated unions. */
export function hasOverlappingUnion(root: JsonSchema, resolve: RefResolver): boolean {
  const mayHaveKeys = (branch: JsonSchema): boolean =>
    getBranchTypes(collectConjuncts([branch], resolve))?.some((type) => type === "object" || type === "array") ?? true;
  let hasOverlap = false;
  walkSchema(root, (schema) => {
    if (schema.anyOf ?? schema.oneOf) {
      hasOverlap ||= listUnions(schema).some((union) => !areExclusive(union.filter(mayHaveKeys), schema, resolve));
    }
  });
  return hasOverlap;
}
