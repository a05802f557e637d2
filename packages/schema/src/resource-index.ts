import { getOwnProperty, isObject } from "@callpact/utils";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { decodeFragment, parsePointer } from "./refs.ts";
import { forEachSubschema, isSchema } from "./subschemas.ts";

/** The base of a root without `$id`. Nothing is ever fetched from it. */
const DEFAULT_BASE_URI = "callpact://tool/";

/** A schema with an `$id`, or the root. */
interface Resource {
  uri: string;
  schema: SchemaObject;
  anchors: Map<string, SchemaObject>;
  /** Draft 2019-09's `$recursiveAnchor` has the empty name. */
  dynamicAnchors: Map<string, SchemaObject>;
}

/** For each dynamic anchor, the outermost resource on the evaluation path that declares it. */
export interface DynamicScope {
  owners: ReadonlyMap<string, Resource>;
  /** Equal for scopes that resolve refs identically. */
  key: string;
}

export interface ScopedSchema {
  schema: JsonSchema;
  scope: DynamicScope;
}

/** Resolves refs as the specification does: against base URIs and the dynamic scope. */
export class ResourceIndex {
  readonly root: ScopedSchema;
  readonly #byUri = new Map<string, Resource>();
  readonly #bySchema = new Map<JsonSchema, Resource>();
  readonly #normalize: (schema: SchemaObject) => SchemaObject;

  /** `normalize` removes the keywords that the dialect ignores. */
  constructor(root: SchemaObject, normalize: (schema: SchemaObject) => SchemaObject) {
    this.#normalize = normalize;
    // Generators write a root's `$id` beside its `$ref`, and refer to it.
    const id = typeof root.$id === "string" ? root.$id : "";
    const uri = URL.parse(id, DEFAULT_BASE_URI)?.href.split("#")[0] ?? DEFAULT_BASE_URI;
    this.#indexSchema(root, this.#addResource(uri, root));
    this.root = { schema: root, scope: this.enterScope(root, { owners: new Map(), key: "" }) };
  }

  /** The scope once evaluation has reached `schema`. */
  enterScope(schema: JsonSchema, scope: DynamicScope): DynamicScope {
    const resource = this.#bySchema.get(schema);
    const names = [...(resource?.dynamicAnchors.keys() ?? [])].filter((name) => !scope.owners.has(name));
    if (!resource || names.length === 0) return scope;
    const owners = new Map([...scope.owners, ...names.map((name) => [name, resource] as const)]);
    const key = Array.from(owners, ([name, { uri }]) => `${uri}#${name}`)
      .sort()
      .join(" ");
    return { owners, key };
  }

  /** The target of `ref` in `referrer`, or its URI when it is external. Passing `scope` makes the ref dynamic. */
  resolve(referrer: SchemaObject, ref: string, scope?: DynamicScope): JsonSchema | string {
    const base = this.#bySchema.get(referrer) as Resource;
    const [address = "", ...rest] = ref.split("#");
    const uri = address === "" ? base.uri : (URL.parse(address, base.uri)?.href ?? address);
    const [resource, fragment] = [this.#byUri.get(uri), decodeFragment(rest.join("#"))];
    const dynamicOwner = resource?.dynamicAnchors.has(fragment) ? scope?.owners.get(fragment) : undefined;
    const target = dynamicOwner?.dynamicAnchors.get(fragment) ?? (resource && this.#findFragment(resource, fragment));
    if (target !== undefined) return target;
    return base.schema === this.root.schema ? ref : [uri.replace(DEFAULT_BASE_URI, ""), ...rest].join("#");
  }

  #findFragment(resource: Resource, fragment: string): JsonSchema | undefined {
    if (fragment !== "" && !fragment.startsWith("/")) return resource.anchors.get(fragment);
    let [target, owner]: [unknown, Resource] = [resource.schema, resource];
    for (const segment of parsePointer(fragment)) {
      target = getOwnProperty(target, segment);
      owner = this.#bySchema.get(target as JsonSchema) ?? owner;
    }
    // A pointer can lead under a keyword that holds no schemas, such as OpenAPI's `components`.
    this.#indexSchema(target, owner);
    return isSchema(target) ? target : undefined;
  }

  #addResource(uri: string, schema: SchemaObject): Resource {
    const resource: Resource = { uri, schema, anchors: new Map(), dynamicAnchors: new Map() };
    this.#byUri.getOrInsert(uri, resource);
    return resource;
  }

  #indexSchema(schema: unknown, outer: Resource): void {
    if (!isObject(schema) || this.#bySchema.has(schema)) return;
    const { $id, $anchor, $dynamicAnchor, $recursiveAnchor } = this.#normalize(schema);
    const [address, legacyAnchor] = typeof $id === "string" ? $id.split("#") : [];
    const uri = address && schema !== outer.schema ? URL.parse(address, outer.uri)?.href : undefined;
    const resource = uri === undefined ? outer : this.#addResource(uri, schema);
    this.#bySchema.set(schema, resource);
    for (const name of [legacyAnchor, $anchor, $dynamicAnchor]) {
      if (typeof name === "string" && name !== "") resource.anchors.set(name, schema);
    }
    if (typeof $dynamicAnchor === "string") resource.dynamicAnchors.set($dynamicAnchor, schema);
    if ($recursiveAnchor === true && schema === resource.schema) resource.dynamicAnchors.set("", schema);
    forEachSubschema(schema, (child) => this.#indexSchema(child, resource));
  }
}
