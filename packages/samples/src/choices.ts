import {
  filterKeywords,
  filterSchemas,
  isSchema,
  type JsonSchema,
  listUnions,
  type ResolvedSchema,
} from "@callpact/schema";
import { getOwnProperty, isArray, isObject, type JsonType } from "@callpact/utils";

const isNullSchema = (branch: JsonSchema): boolean =>
  isObject(branch) && (branch.type === "null" || branch.const === null);

/** The unions with no selected branch. Callers identify a union by its first branch. */
export function listUndecidedUnions(schema: ResolvedSchema): JsonSchema[][] {
  if (!schema.hasKeyword("anyOf", "oneOf")) return [];
  const isSelected = (branch: JsonSchema): boolean => branch === true || schema.hasPart(branch);
  return schema.parts.flatMap(listUnions).filter((branches) => !branches.some(isSelected));
}

/** The branches of the first undecided union, rotated by `index`, with the null branches last. */
export function getUndecidedBranches(schema: ResolvedSchema, index = 1): JsonSchema[] | undefined {
  const [union] = listUndecidedUnions(schema);
  if (!union) return undefined;
  const nonNullBranches = union.filter((branch) => !isNullSchema(branch));
  const start = (index - 1) % (nonNullBranches.length || 1);
  return [...nonNullBranches.slice(start), ...nonNullBranches.slice(0, start), ...union.filter(isNullSchema)];
}

const TYPE_HINTS = (["object", "array", "number", "string"] as const).map((type) => ({
  type,
  keywords: filterKeywords((definition) => definition.impliesType && definition.type === type),
}));

/** The types to try, null last. Without `type`, the type is inferred from the other keywords. */
export function getCandidateTypes(schema: ResolvedSchema): JsonType[] | undefined {
  const { types } = schema;
  if (types) return types.toSorted((left, right) => Number(left === "null") - Number(right === "null"));
  const hint = TYPE_HINTS.find(({ keywords }) => schema.hasKeyword(...keywords));
  return hint ? [hint.type] : schema.hasKeyword("format") ? ["string"] : undefined;
}

/** The values of `const`, `enum` or a union of constants, which is how MCP gives each value a title. */
export function getEnumValues(schema: ResolvedSchema): readonly unknown[] | undefined {
  if (schema.hasKeyword("const")) return schema.getValues("const");
  if (schema.hasKeyword("enum")) return schema.getValues("enum").find(isArray);
  const constants = listUndecidedUnions(schema).map((branches) =>
    branches.map((branch) => getOwnProperty(branch, "const")),
  );
  return constants.find((values) => !values.includes(undefined));
}

/** False when `schema` definitely rejects `value`. */
export function mayAccept(schema: ResolvedSchema, value: unknown): boolean {
  try {
    return !schema.isNever && schema.couldAccept(value);
  } catch {
    // A pattern is malformed, or timed out on `value`.
    return false;
  }
}

/** `mayAccept` for `subschema`, which is in the same document as `schema`. Also checks its top-level `not`. */
export function mayMatchSubschema(schema: ResolvedSchema, subschema: JsonSchema, value: unknown): boolean {
  const inner = schema.resolveSchemas([subschema]);
  const exclusions = filterSchemas(inner.getValues("not")).map((excluded) => schema.resolveSchemas([excluded]));
  return mayAccept(inner, value) && !exclusions.some((exclusion) => mayAccept(exclusion, value));
}

/** False when a `not`, or more than one branch of a `oneOf`, may match `value`. */
export function passesExclusions(schema: ResolvedSchema, value: unknown): boolean {
  if (!schema.hasKeyword("not", "oneOf")) return true;
  const matches = (subschema: unknown): boolean => isSchema(subschema) && mayMatchSubschema(schema, subschema, value);
  return (
    !schema.getValues("not").some(matches) &&
    schema.getValues("oneOf").every((branches) => filterSchemas(branches).filter(matches).length < 2)
  );
}
