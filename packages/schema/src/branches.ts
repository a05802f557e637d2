import { getOwnProperty, isArray, isJsonEqual, isObject } from "@callpact/utils";
import { findViolatedKeyword } from "./constraints.ts";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import {
  getAllowedValues,
  getDeclaredTypes,
  getItemSchemas,
  getPropertyNames,
  getRequiredNames,
  hasType,
} from "./keyword-accessors.ts";
import type { RefResolver } from "./refs.ts";
import { filterSchemas, isSchema } from "./subschemas.ts";

// Discriminators are near the top of a branch, and a depth limit prevents exponential time on recursive unions.
const MAX_LOOKAHEAD_DEPTH = 4;

/** Returns `schemas` and, transitively, their `$ref` targets and `allOf` members. Omits boolean schemas. */
export function collectConjuncts(schemas: readonly JsonSchema[], resolve: RefResolver): SchemaObject[] {
  const conjuncts = new Set<SchemaObject>();
  const addConjunct = (schema: JsonSchema | undefined): void => {
    if (!isObject(schema) || conjuncts.has(schema)) return;
    conjuncts.add(schema);
    const ref = schema.$ref ?? schema.$dynamicRef;
    if (typeof ref === "string") addConjunct(resolve(ref));
    filterSchemas(schema.allOf).forEach(addConjunct);
  };
  schemas.forEach(addConjunct);
  return [...conjuncts];
}

/** The branch lists of a schema's `anyOf` and `oneOf`. */
export function listUnions(schema: SchemaObject): JsonSchema[][] {
  return [filterSchemas(schema.anyOf), filterSchemas(schema.oneOf)].filter((branches) => branches.length > 0);
}

// Indexed because `findUndecidedUnion` runs once for each branch of a union, so a scan would be quadratic.
const indexedUnions = new WeakMap<SchemaObject, [JsonSchema[], Set<JsonSchema>][]>();
const indexUnions = (part: SchemaObject): [JsonSchema[], Set<JsonSchema>][] =>
  listUnions(part).map((union) => [union, new Set(union)]);

/** The first union in `parts` that has no branch in `decided`. */
export function findUndecidedUnion(
  parts: readonly SchemaObject[],
  decided: readonly JsonSchema[],
): JsonSchema[] | undefined {
  for (const part of parts) {
    if (!part.anyOf && !part.oneOf) continue;
    const undecided = indexedUnions
      .getOrInsertComputed(part, indexUnions)
      .find(([, members]) => !decided.some((branch) => members.has(branch)));
    if (undecided) return undecided[0];
  }
  return undefined;
}

function getConditionalSchemas(part: SchemaObject): JsonSchema[] {
  const dependent = [part.dependentSchemas, part.dependencies].filter(isObject).flatMap(Object.values);
  return [part.if, part.then, part.else, ...dependent].filter(isSchema);
}

/** `parts` and the subschemas of their conditional keywords, whose properties also count as declared. */
export function collectDeclaringParts(parts: readonly SchemaObject[], resolve: RefResolver): SchemaObject[] {
  const conjuncts = new Set(parts);
  for (const part of conjuncts) {
    const branches = parts.includes(part) ? [] : listUnions(part).flat();
    for (const conjunct of collectConjuncts([...getConditionalSchemas(part), ...branches], resolve))
      conjuncts.add(conjunct);
  }
  return [...conjuncts];
}

/** Matches `not: {}`, which generators write for `never` and for the undefined branch of an optional value. */
export function isNeverSchema({ not }: SchemaObject): boolean {
  return not === true || (isObject(not) && Object.keys(not).length === 0);
}

function couldAcceptMembers(schema: SchemaObject, value: unknown, resolve: RefResolver, depth: number): boolean {
  if (isArray(value)) {
    const { tuple, rest } = getItemSchemas(schema);
    return value.every((item, index) => couldAccept(tuple[index] ?? rest ?? true, item, resolve, depth));
  }
  if (!isObject(value)) return true;
  const required = getRequiredNames(schema);
  if (!required.every((name) => Object.hasOwn(value, name))) return false;
  return Object.keys(value).every((key) => {
    // Strict mode writes an omitted value as null, so null does not discriminate between branches.
    if (value[key] === null && !required.includes(key)) return true;
    const child =
      getOwnProperty(schema.properties, key) ?? (schema.patternProperties ? true : schema.additionalProperties);
    return !isSchema(child) || couldAccept(child, value[key], resolve, depth);
  });
}

/**
 * False when `schema` definitely rejects `value`. Used to select a union's branch and to test for null. Validation
 * results always come from the contract's own library.
 */
export function couldAccept(
  schema: JsonSchema,
  value: unknown,
  resolve: RefResolver,
  depth: number = MAX_LOOKAHEAD_DEPTH,
): boolean {
  if (typeof schema === "boolean") return schema;
  if (depth < 0) return true;
  return collectConjuncts([schema], resolve).every(
    (part) =>
      !isNeverSchema(part) &&
      findViolatedKeyword(part, value) === undefined &&
      couldAcceptMembers(part, value, resolve, depth - 1) &&
      listUnions(part).every((branches) => branches.some((branch) => couldAccept(branch, value, resolve, depth - 1))),
  );
}

/** Whether `branch` allows the type of `value` and, for an object, whether its constant properties match. */
function matchesTypeAndTags(branch: JsonSchema, value: unknown, resolve: RefResolver): boolean {
  if (branch === false) return false;
  return collectConjuncts([branch], resolve).every((part) => {
    const types = getDeclaredTypes(part);
    if (types && !hasType(types, value) && !(typeof value === "number" && types.includes("integer"))) return false;
    return getPropertyNames(part).every((name) => {
      const [child, actual] = [getOwnProperty(part.properties, name), getOwnProperty(value, name)];
      const tags = isObject(child) ? getAllowedValues(child) : undefined;
      return actual === undefined || tags?.length !== 1 || isJsonEqual(tags[0], actual);
    });
  });
}

/** The branches whose type and tags match `value`. Of several, those that could accept `value` are preferred. */
export function selectIntendedBranches(
  branches: readonly JsonSchema[],
  value: unknown,
  resolve: RefResolver,
): JsonSchema[] {
  const intended = branches.filter((branch) => matchesTypeAndTags(branch, value, resolve));
  if (intended.length < 2) return intended;
  const accepting = intended.filter((branch) => couldAccept(branch, value, resolve));
  return accepting.length > 0 ? accepting : intended;
}
