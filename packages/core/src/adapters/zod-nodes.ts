import { getOwnProperty, isArray, type JsonObject } from "@callpact/utils";

/** A schema or check of Zod 4 or Zod Mini, or a schema of Zod 3. */
export type ZodNode = object;

export interface ZodChild {
  node: ZodNode;
  /** The field of the parent's definition that holds it, such as `shape`, `options` or `innerType`. */
  field: string;
  /** Its property name in `shape`, or its index in `options` or `items`. */
  key?: string | number;
}

/** The definition fields that hold a schema or a list of schemas, in either major version. */
const CHILD_FIELDS =
  "innerType schema in out left right options element type items rest keyType valueType catchall".split(" ");

export const isZodNode = (value: unknown): value is ZodNode =>
  typeof value === "object" && value !== null && ("_zod" in value || "_def" in value);

export function getZodDefinition(node: ZodNode): JsonObject {
  return "_zod" in node ? (node._zod as { def: JsonObject }).def : (node as { _def: JsonObject })._def;
}

/** The type in lower case: `object`, `pipe` or, in Zod 3, `pipeline`. */
export function getZodType(node: ZodNode): string {
  const { type, typeName } = getZodDefinition(node);
  return typeof typeName === "string" ? typeName.slice("Zod".length).toLowerCase() : String(type);
}

// A getter may build a new schema on each call, which would defeat cycle detection.
const lazyTargets = new WeakMap<object, ZodNode>();

/** The direct subschemas. Reads no default value, and runs no refinement. */
export function listZodChildren(node: ZodNode): ZodChild[] {
  const definition = getZodDefinition(node);
  const { shape, getter } = definition;
  if (typeof getter === "function") {
    return [{ field: "getter", node: lazyTargets.getOrInsertComputed(getter, () => getter() as ZodNode) }];
  }
  const members = (typeof shape === "function" ? shape() : (shape ?? {})) as Record<string, ZodNode>;
  const children: ZodChild[] = Object.entries(members).map(([key, node]) => ({ field: "shape", key, node }));
  for (const field of CHILD_FIELDS) {
    const fieldValue = getOwnProperty(definition, field);
    if (isZodNode(fieldValue)) children.push({ field, node: fieldValue });
    else if (isArray(fieldValue))
      fieldValue.filter(isZodNode).forEach((node, key) => children.push({ field, key, node }));
  }
  return children;
}

/** Whether `predicate` holds for `root` or for any schema that it reaches. */
export function someZodNode(root: ZodNode, predicate: (node: ZodNode) => boolean): boolean {
  const nodes = new Set([root]);
  for (const node of nodes) {
    if (predicate(node)) return true;
    for (const child of listZodChildren(node)) nodes.add(child.node);
  }
  return false;
}

/** A new node of the same class, with `changes` applied to a copy of its definition. Accessors stay lazy. */
export function cloneZodNode(node: ZodNode, changes: object): ZodNode {
  type Constructor = new (definition: object) => ZodNode;
  const { _cachedInner, ...descriptors } = Object.getOwnPropertyDescriptors(getZodDefinition(node));
  const definition = Object.defineProperties({}, { ...descriptors, ...Object.getOwnPropertyDescriptors(changes) });
  const NodeClass = "_zod" in node ? (node._zod as { constr: Constructor }).constr : node.constructor;
  return new (NodeClass as Constructor)(definition);
}
