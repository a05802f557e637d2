import { isArray, isObject, type Path, setOwnProperty } from "@callpact/utils";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { filterKeywords } from "./keyword-table.ts";

const SUBSCHEMA_KEYWORDS = new Set(filterKeywords(({ subschemas }) => subschemas === "direct"));
export const NAMED_SUBSCHEMA_KEYWORDS = new Set(filterKeywords(({ subschemas }) => subschemas === "named"));

export function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "boolean" || isObject(value);
}

/** Visits the value at each subschema position, well formed or not. `path` is relative to `schema`. */
export function forEachSubschema(schema: SchemaObject, visit: (child: unknown, path: Path) => void): void {
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (value === undefined) continue;
    if (SUBSCHEMA_KEYWORDS.has(keyword)) {
      if (isArray(value)) value.forEach((child, index) => visit(child, [keyword, index]));
      else visit(value, [keyword]);
    } else if (NAMED_SUBSCHEMA_KEYWORDS.has(keyword) && isObject(value)) {
      for (const name of Object.keys(value)) {
        // draft-07's `dependencies` also takes lists of names.
        if (keyword !== "dependencies" || !isArray(value[name])) visit(value[name], [keyword, name]);
      }
    }
  }
}

/** A shallow copy with each direct subschema replaced. A property name is never read as a keyword. */
export function mapSubschemas(
  schema: SchemaObject,
  replace: (child: JsonSchema, path: Path) => JsonSchema,
): SchemaObject {
  const copy = { ...schema };
  forEachSubschema(schema, (child, path) => {
    if (!isSchema(child)) return;
    const [keyword, member] = path as [string, (string | number)?];
    if (member === undefined) {
      copy[keyword] = replace(child, path);
      return;
    }
    const value = schema[keyword];
    if (copy[keyword] === value) copy[keyword] = isArray(value) ? [...value] : { ...(value as SchemaObject) };
    setOwnProperty(copy[keyword] as SchemaObject, String(member), replace(child, path));
  });
  return copy;
}

/** Visits each schema object once, parents first, without following refs. `path` is relative to `root`. */
export function walkSchema(root: JsonSchema, visit: (schema: SchemaObject, path: Path) => void): void {
  const seen = new Set<SchemaObject>();
  const visitSchema = (schema: unknown, path: Path): void => {
    if (!isObject(schema) || seen.has(schema)) return;
    seen.add(schema);
    visit(schema, path);
    forEachSubschema(schema, (child, step) => visitSchema(child, [...path, ...step]));
  };
  visitSchema(root, []);
}

/** The well-formed schemas in a list such as `anyOf`. */
export function filterSchemas(value: unknown): JsonSchema[] {
  return isArray(value) ? value.filter(isSchema) : [];
}
