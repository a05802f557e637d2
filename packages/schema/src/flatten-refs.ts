import { getOwnProperty, isArray, isObject, setOwnProperty } from "@callpact/utils";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { createRefResolver, formatRef, normalizeMetaSchemaRef, parsePointer } from "./refs.ts";
import { type DynamicScope, ResourceIndex, type ScopedSchema } from "./resource-index.ts";
import { mapSubschemas, walkSchema } from "./subschemas.ts";

/** Each dynamic scope needs its own copy of a definition, so their number can grow exponentially. */
const MAX_DEFINITION_COUNT = 100_000;
const REF_KEYWORDS = ["$ref", "$dynamicRef", "$recursiveRef"] as const;
const ADDRESSING_KEYWORDS = ["$schema", "$id", "$anchor", "$dynamicAnchor", "$recursiveAnchor", "$defs", "definitions"];
/** The keywords that are kept beside `$ref` up to draft-07, which ignores all other siblings. */
const REF_SIBLING_KEYWORD_PATTERN =
  /^(?:\$ref|\$schema|\$comment|\$defs|definitions|title|description|default|examples|deprecated|readOnly|writeOnly|sensitive|x-.*)$/;

/** Whether `$schema` names draft-07 or earlier. */
export const isLegacyDialect = (root: JsonSchema): boolean => /draft-0\d/.test(String(getOwnProperty(root, "$schema")));

function omitIgnoredKeywords(schema: SchemaObject): SchemaObject {
  const entries = Object.entries(schema);
  if (typeof schema.$ref !== "string" || entries.every(([keyword]) => REF_SIBLING_KEYWORD_PATTERN.test(keyword)))
    return schema;
  return Object.fromEntries(entries.filter(([keyword]) => REF_SIBLING_KEYWORD_PATTERN.test(keyword)));
}

/** Whether every ref is a static pointer, from the root, to a subschema that no dialect moves or ignores. */
function isFlat(root: JsonSchema): boolean {
  const schemas = new Set<SchemaObject>();
  walkSchema(root, (schema) => schemas.add(schema));
  const [resolve, isLegacy] = [createRefResolver(root), isLegacyDialect(root)];
  const hasRefs = schemas.values().some((schema) => schema.$ref !== undefined);
  return schemas.values().every((schema) => {
    if (schema.$dynamicRef !== undefined || schema.$recursiveRef !== undefined) return false;
    if (hasRefs && schema !== root && schema.$id !== undefined) return false;
    const { $ref } = schema;
    if (typeof $ref !== "string") return true;
    if (isLegacy && omitIgnoredKeywords(schema) !== schema) return false;
    if (normalizeMetaSchemaRef($ref)) return true;
    if (/\/(?:items\/\d|additionalItems)/.test($ref)) return false;
    const target = resolve($ref);
    return isObject(target) ? schemas.has(target) : $ref.startsWith("#");
  });
}

function createFlatSchema(root: SchemaObject): SchemaObject {
  const normalize = isLegacyDialect(root) ? omitIgnoredKeywords : (schema: SchemaObject) => schema;
  const index = new ResourceIndex(root, normalize);
  const definitions = new Map<string, ScopedSchema>();
  const refs = new Map<JsonSchema, Map<string, string>>([[root, new Map([[index.root.scope.key, "#"]])]]);

  const addDefinition = (target: ScopedSchema, ref: string): string =>
    refs.getOrInsert(target.schema, new Map()).getOrInsertComputed(target.scope.key, () => {
      if (definitions.size >= MAX_DEFINITION_COUNT) {
        throw new RangeError(`Its refs expand past the limit of ${MAX_DEFINITION_COUNT} definitions.`);
      }
      const lastSegment = parsePointer(`/${ref.replace("#", "/")}`).findLast(Boolean) ?? "schema";
      const baseName = lastSegment.replace(/[^\w.-]/g, "_");
      let name = baseName;
      for (let suffix = 2; definitions.has(name); suffix++) name = `${baseName}_${suffix}`;
      definitions.set(name, target);
      return formatRef(["$defs", name]);
    });

  const copySchema = (original: JsonSchema, outerScope: DynamicScope): JsonSchema => {
    if (!isObject(original)) return original;
    const scope = index.enterScope(original, outerScope);
    const keywords = { ...normalize(original) };
    for (const keyword of ADDRESSING_KEYWORDS) delete keywords[keyword];
    const schema = mapSubschemas(keywords, (child) => copySchema(child, scope));
    const [first, ...others] = REF_KEYWORDS.flatMap((keyword) => {
      const ref = schema[keyword];
      if (typeof ref !== "string") return [];
      delete schema[keyword];
      const target = index.resolve(original, ref, keyword === "$ref" ? undefined : scope);
      return typeof target === "string"
        ? target
        : addDefinition({ schema: target, scope: index.enterScope(target, scope) }, ref);
    });
    if (first !== undefined) schema.$ref = first;
    if (others.length > 0) {
      schema.allOf = [...(isArray(schema.allOf) ? schema.allOf : []), ...others.map(($ref) => ({ $ref }))];
    }
    return schema;
  };

  const flat = copySchema(root, index.root.scope) as SchemaObject;
  // Export reports an old dialect, and a meta-schema refers back to a root that extends it.
  for (const keyword of ["$schema", "$dynamicAnchor", "$recursiveAnchor"]) {
    if (root[keyword] !== undefined) flat[keyword] = root[keyword];
  }
  const $defs: SchemaObject = {};
  // Copying a definition may add others, which the iterator then reaches.
  for (const [name, { schema, scope }] of definitions) setOwnProperty($defs, name, copySchema(schema, scope));
  return definitions.size > 0 ? { ...flat, $defs } : flat;
}

const flatSchemaCache = new WeakMap<SchemaObject, SchemaObject>();

/**
 * An equivalent schema in which every ref is a plain `$ref` to a subschema of the root, so that no caller needs base
 * URIs, dynamic scopes or draft-07's rule for `$ref` siblings. Returns `root` itself when it is already flat.
 */
export function flattenRefs(root: JsonSchema): JsonSchema {
  if (!isObject(root)) return root;
  return flatSchemaCache.getOrInsertComputed(root, () => {
    if (isFlat(root)) return root;
    const flat = createFlatSchema(root);
    flatSchemaCache.set(flat, flat);
    return flat;
  });
}
