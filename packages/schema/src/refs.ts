import { getValueAtPath, isObject, type Path } from "@callpact/utils";
import type { JsonSchema } from "./json-schema.ts";
import { isSchema, walkSchema } from "./subschemas.ts";

/** Undefined for a dangling or external ref: nothing is ever fetched. */
export type RefResolver = (ref: string) => JsonSchema | undefined;

export function parsePointer(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Formats `path` as a `$ref` value, such as `#/properties/a~1b`. */
export function formatRef(path: Path): string {
  const escapeSegment = (segment: string): string =>
    encodeURI(segment.replaceAll("~", "~0").replaceAll("/", "~1")).replaceAll("#", "%23");
  return `#${path.map((segment) => `/${escapeSegment(String(segment))}`).join("")}`;
}

export function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

const META_SCHEMA_REF_PATTERN =
  /^https?:\/\/json-schema\.org\/(draft-07\/schema|draft\/20(?:19-09|20-12)\/(?:schema|meta\/[\w-]+))(#.*)?$/;
/** Replaces a meta-schema for callers that only inspect schemas. The validator has the full meta-schema. */
const META_SCHEMA_STUB = {
  type: ["object", "boolean"],
  description: "A JSON Schema.",
  additionalProperties: true,
};

/** The canonical form of a ref into a meta-schema. Undefined for any other ref. */
export function normalizeMetaSchemaRef(ref: string): string | undefined {
  const [, path, fragment = ""] = META_SCHEMA_REF_PATTERN.exec(ref) ?? [];
  return path && `${path.startsWith("draft-07") ? "http" : "https"}://json-schema.org/${path}${fragment}`;
}

function indexNamedSchemas(root: JsonSchema): Map<string, JsonSchema> {
  const schemasByName = new Map<string, JsonSchema>();
  walkSchema(root, (schema) => {
    if (typeof schema.$id === "string") schemasByName.set(schema.$id.replace(/#$/, ""), schema);
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === "string") schemasByName.set(`#${anchor}`, schema);
    }
  });
  return schemasByName;
}

/** Resolves JSON Pointers, anchors and `$id`s within one document, all against its root. See `flattenRefs`. */
export function createRefResolver(root: JsonSchema): RefResolver {
  const resolved = new Map<string, JsonSchema | undefined>();
  let names: Map<string, JsonSchema> | undefined;
  const findNamedSchema = (name: string): JsonSchema | undefined => (names ??= indexNamedSchemas(root)).get(name);

  const findTarget = (ref: string): JsonSchema | undefined => {
    const hash = ref.includes("#") ? ref.indexOf("#") : ref.length;
    const fragment = decodeFragment(ref.slice(hash + 1));
    if (normalizeMetaSchemaRef(ref) && !findNamedSchema(ref.slice(0, hash)))
      return fragment.startsWith("/") || META_SCHEMA_STUB;
    if (fragment !== "" && !fragment.startsWith("/")) return findNamedSchema(`#${fragment}`);
    const document = hash === 0 ? root : findNamedSchema(ref.slice(0, hash));
    if (!isObject(document)) return undefined;
    const target = getValueAtPath(document, parsePointer(fragment));
    return isSchema(target) ? target : undefined;
  };

  return (ref) => resolved.getOrInsertComputed(ref, findTarget);
}
