import { filterSchemas, type JsonSchema, type RefResolver } from "@callpact/schema";
import { isObject } from "@callpact/utils";

const MAX_SCHEMA_COUNT = 100_000;
const IN_PLACE_APPLICATOR_KEYWORDS = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"];

/** Throws if a schema's refs expand too far: Ajv evaluates a ref at each use, which can take exponential time. */
export function limitRefExpansion(schemas: Iterable<JsonSchema>, resolve: RefResolver): void {
  const sizes = new Map<JsonSchema, number>();
  const getExpandedSize = (schema: JsonSchema | undefined): number => {
    if (!isObject(schema)) return 0;
    let size = sizes.get(schema);
    if (size !== undefined) return size;
    sizes.set(schema, 0);
    size = 1 + (typeof schema.$ref === "string" ? getExpandedSize(resolve(schema.$ref)) : 0);
    for (const keyword of IN_PLACE_APPLICATOR_KEYWORDS)
      for (const child of filterSchemas([schema[keyword]].flat())) size += getExpandedSize(child);
    sizes.set(schema, size);
    return size;
  };
  for (const schema of schemas) {
    if (getExpandedSize(schema) > MAX_SCHEMA_COUNT)
      throw new Error(`Its refs expand past the limit of ${MAX_SCHEMA_COUNT} schemas for one value.`);
  }
}
