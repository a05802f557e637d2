import {
  couldAccept,
  createRefResolver,
  forEachSubschema,
  getConstraintKeywords,
  type JsonSchema,
  type RefResolver,
  type SchemaObject,
} from "@callpact/schema";
import { formatPath, isObject, type Path } from "@callpact/utils";

/** The location of a schema object in a tool's arguments. */
export interface SchemaPosition {
  /** Such as `rows[].sku`. It is empty for the root. */
  path: string;
  /** Whether it only adds constraints to another schema for the same value, as under `allOf` or `if`. */
  partial: boolean;
}

export interface SchemaNode extends SchemaPosition {
  schema: SchemaObject;
  /** How many objects enclose it within its own definition. */
  objectDepth: number;
  /** The parent node, and the parent's keyword that contains this schema. */
  holder?: { node: SchemaNode; keyword: string };
}

export interface SchemaGraph {
  resolve: RefResolver;
  /** Each schema object that the root uses, once, parents first. */
  nodes: SchemaNode[];
  /** The path of the first recursive reference. */
  recursion?: string;
  /** Whether a schema in this document could accept null. */
  acceptsNull(schema: JsonSchema): boolean;
}

export const ROOT_POSITION: SchemaPosition = { path: "", partial: false };

const PATH_SEGMENTS = new Map([
  ["items", "[]"],
  ["prefixItems", "[]"],
  ["additionalItems", "[]"],
  ["additionalProperties", ".*"],
  ["patternProperties", ".*"],
]);

export function joinPropertyPath(path: string, name: string): string {
  const segment = formatPath([name]);
  return path === "" || segment.startsWith("[") ? path + segment : `${path}.${segment}`;
}

export function getChildPosition(parent: SchemaObject, position: SchemaPosition, keys: Path): SchemaPosition {
  const { path, partial } = position;
  const [keyword, member] = keys as [string, (string | number)?];
  if (keyword === "properties") return { path: joinPropertyPath(path, String(member)), partial };
  const segment = typeof member === "number" && PATH_SEGMENTS.has(keyword) ? `[${member}]` : PATH_SEGMENTS.get(keyword);
  if (segment) return { path: path === "" ? segment.replace(".", "") : path + segment, partial };
  const isWholeBranch = (keyword === "anyOf" || keyword === "oneOf") && parent.type === undefined;
  return { path, partial: partial || !isWholeBranch };
}

export const getRef = (schema: SchemaObject): unknown => schema.$ref ?? schema.$dynamicRef;

/** Many properties can refer to one large union, so the result for a bare ref is cached by ref. */
function createNullabilityCheck(resolve: RefResolver): SchemaGraph["acceptsNull"] {
  const cache = new Map<unknown, boolean>();
  return (schema) => {
    const key = isObject(schema) && getConstraintKeywords(schema).join() === "$ref" ? schema.$ref : schema;
    return cache.getOrInsertComputed(key, () => couldAccept(schema, null, resolve));
  };
}

/** Follows refs, and so leaves out the definitions that nothing uses. */
export function buildSchemaGraph(root: JsonSchema): SchemaGraph {
  const resolve = createRefResolver(root);
  const graph: SchemaGraph = { resolve, nodes: [], acceptsNull: createNullabilityCheck(resolve) };
  const isOnStack = new Map<SchemaObject, boolean>();
  const visit = (
    schema: unknown,
    position: SchemaPosition,
    objectDepth: number,
    holder?: SchemaNode["holder"],
  ): void => {
    if (!isObject(schema)) return;
    if (isOnStack.get(schema)) graph.recursion ??= position.path;
    if (isOnStack.has(schema)) return;
    isOnStack.set(schema, true);
    const node: SchemaNode = { schema, path: position.path, partial: position.partial, objectDepth, holder };
    graph.nodes.push(node);
    forEachSubschema(schema, (child, childPath) => {
      const keyword = childPath[0] as string;
      if (keyword === "$defs" || keyword === "definitions") return;
      const depth = objectDepth + (keyword === "properties" ? 1 : 0);
      visit(child, getChildPosition(schema, position, childPath), depth, { node, keyword });
    });
    const ref = getRef(schema);
    if (typeof ref === "string") visit(graph.resolve(ref), position, 0);
    isOnStack.set(schema, false);
  };
  visit(root, ROOT_POSITION, 0);
  return graph;
}
