import {
  filterSchemas,
  forEachSubschema,
  formatRef,
  isSchema,
  type JsonSchema,
  mapSubschemas,
  normalizeMetaSchemaRef,
  type SchemaObject,
} from "@callpact/schema";
import { getOwnProperty, isArray, isObject, type Path } from "@callpact/utils";

export interface AjvInput {
  schema: JsonSchema;
  refersToMetaSchema: boolean;
  hasDefaults: boolean;
  /** The path of each subschema of `schema`, so that one union branch can be validated separately. */
  locations: Map<JsonSchema, Path>;
}

const SIZE_KEYWORD_PATTERN = /^(?:min|max)[A-Z]/;

/** Converts an `items` array to `prefixItems`, regardless of `$schema` and of the document's other tuples. */
function upgradeTuple(schema: SchemaObject): SchemaObject {
  if (!isArray(schema.items)) return schema;
  const { items, additionalItems, ...rest } = schema;
  const tuple = { prefixItems: items, ...(additionalItems !== undefined && { items: additionalItems }) };
  if (rest.prefixItems === undefined) return { ...rest, ...tuple };
  return { ...rest, allOf: [...filterSchemas(rest.allOf), tuple] };
}

/** Draft-04 and OpenAPI 3.0 write an exclusive bound as a flag beside the bound. */
function upgradeExclusiveBounds(schema: SchemaObject): void {
  for (const bound of ["minimum", "maximum"]) {
    const flag = bound === "minimum" ? "exclusiveMinimum" : "exclusiveMaximum";
    if (typeof schema[flag] !== "boolean") continue;
    if (schema[flag] && schema[bound] !== undefined) schema[flag] = schema[bound];
    else delete schema[flag];
  }
}

/** Returns a copy of the flattened `root` in syntax that Ajv supports. Throws if a subschema is not a schema. */
export function prepareForAjv(root: JsonSchema): AjvInput {
  const input: AjvInput = {
    schema: root,
    refersToMetaSchema: false,
    hasDefaults: false,
    locations: new Map(),
  };
  const requireSchema = (value: unknown, path: Path): void => {
    if (!isSchema(value)) throw new Error(`The value at ${formatRef(path)} is not a schema.`);
  };

  const prepareNode = (original: JsonSchema, path: Path): JsonSchema => {
    if (!isObject(original)) return original;
    forEachSubschema(original, (child, segments) => requireSchema(child, [...path, ...segments]));
    const schema = mapSubschemas(upgradeTuple(original), (child, keys) => prepareNode(child, [...path, ...keys]));
    input.locations.set(schema, path);
    const metaSchemaRef = typeof schema.$ref === "string" && normalizeMetaSchemaRef(schema.$ref);
    if (metaSchemaRef) [schema.$ref, input.refersToMetaSchema] = [metaSchemaRef, true];
    for (const keyword of Object.keys(schema).filter((name) => SIZE_KEYWORD_PATTERN.test(name))) {
      if (typeof schema[keyword] === "bigint") schema[keyword] = Number(schema[keyword]);
    }
    if (schema.default !== undefined) input.hasDefaults = true;
    // `$async` would make Ajv return a promise, and Ajv refuses draft-04's `id`.
    for (const keyword of ["$schema", "$async", "id"]) delete schema[keyword];
    if (schema.type === undefined || schema.nullable !== true) delete schema.nullable;
    upgradeExclusiveBounds(schema);
    // For an empty array, Ajv's `contains` reuses the result for the previous array.
    if (schema.contains !== undefined && schema.minContains !== 0) schema.minItems ||= 1;
    // Ajv skips a property with this name.
    const proto = getOwnProperty(schema.properties, "__proto__");
    if (proto !== undefined)
      schema.patternProperties = { ...(schema.patternProperties as object), "^__proto__$": proto };
    return schema;
  };

  requireSchema(root, []);
  input.schema = prepareNode(root, []);
  return input;
}
