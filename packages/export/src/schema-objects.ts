import {
  getAllowedValues,
  getConstraintKeywords,
  getKeywordType,
  isConstraintKeyword,
  type JsonSchema,
  type SchemaObject,
} from "@callpact/schema";
import { getJsonType, isObject, type JsonType, setOwnProperty } from "@callpact/utils";

export function pickKeywords(schema: SchemaObject, predicate: (keyword: string) => boolean): SchemaObject {
  const picked: SchemaObject = {};
  for (const keyword of Object.keys(schema)) if (predicate(keyword)) setOwnProperty(picked, keyword, schema[keyword]);
  return picked;
}

export function omitKeywords(schema: SchemaObject, ...keywords: string[]): SchemaObject {
  return pickKeywords(schema, (keyword) => !keywords.includes(keyword));
}

export const pickAnnotations = (schema: SchemaObject): SchemaObject =>
  pickKeywords(schema, (key) => !isConstraintKeyword(key));

export function acceptsAnything(schema: unknown): boolean {
  return schema === true || (isObject(schema) && getConstraintKeywords(schema).length === 0);
}

export function acceptsNothing(schema: unknown): boolean {
  return schema === false || (isObject(schema) && acceptsAnything(schema.not));
}

export function toSchemaObject(schema: JsonSchema): SchemaObject {
  if (isObject(schema)) return schema;
  return schema ? {} : { not: {} };
}

/** The types of the `enum` or `const` values of `schema`, or else the types to which its keywords apply. */
export function inferTypes(schema: SchemaObject): JsonType[] {
  const types = new Set(
    getAllowedValues(schema)?.map(getJsonType) ?? Object.keys(schema).flatMap((key) => getKeywordType(key) ?? []),
  );
  if (types.has("number")) types.delete("integer");
  return [...types];
}

/** A list of types as the value of `type`. */
export const toTypeValue = (types: readonly JsonType[]): unknown => (types.length === 1 ? types[0] : types);
