import {
  couldAccept,
  createRefResolver,
  flattenRefs,
  hasOverlappingUnion,
  type JsonSchema,
  Shape,
} from "@callpact/schema";
import { getOwnProperty, getValueAtPath, isJsonEqual, type JsonObject, type Path } from "@callpact/utils";
import type { SchemaAdapter, UnionBranchTester } from "../adapters/schema-adapter.ts";
import { findKeyViolations, listPaths, type UnionSearch } from "./key-violations.ts";

/** The paths of keys that only an unselected union branch declares. */
export type FindCrossBranchKeys = (value: unknown, parsed: unknown) => Path[];

function keepsEveryKey(value: unknown, parsed: unknown): boolean {
  if (value === parsed) return true;
  // A transform may write a dropped key again, with a value of its own.
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value as JsonObject).every(([key, member]) => {
    const kept = getOwnProperty(parsed, Array.isArray(value) ? Number(key) : key);
    return member === undefined || (kept !== undefined && keepsEveryKey(member, kept));
  });
}

function selectBranches(tester: UnionBranchTester, shape: Shape, value: object, firstOnly: boolean): Shape[] {
  const selected: Shape[] = [];
  for (const branch of shape.branches ?? []) {
    const isAccepted = tester.accepts(branch, value);
    if (isAccepted ?? couldAccept(branch, value, shape.resolve)) selected.push(shape.narrow(branch));
    if (isAccepted && firstOnly) break;
  }
  return selected;
}

/**
 * Where a union's branches overlap, the library can accept a value by one while another declares its keys.
 * So a value that has passed is walked once more, through the branches that the library selects.
 * Undefined when no union of `schema` overlaps.
 */
export function createCrossBranchKeyFinder(
  adapter: SchemaAdapter,
  schema: JsonSchema,
): FindCrossBranchKeys | undefined {
  const flat = flattenRefs(schema);
  if (!hasOverlappingUnion(flat, createRefResolver(flat))) return undefined;
  const { keepsKeys = false } = adapter;
  let cached: { tester: UnionBranchTester; root: Shape } | undefined;
  return (value, parsed) => {
    if (typeof value !== "object" || value === null) return [];
    // Testing a branch reruns its refinements, so it is done only if `parsed` dropped or changed a key.
    if (!keepsKeys && keepsEveryKey(value, parsed)) return [];
    if (!cached) {
      const tester = adapter.createBranchTester();
      cached = { tester, root: Shape.of(tester.schema, adapter.shapeOptions) };
    }
    const { tester, root } = cached;
    const search: UnionSearch = {
      cache: new Map(),
      selectBranches: (shape, member) => selectBranches(tester, shape, member, !keepsKeys),
      requiresAllBranches: !keepsKeys,
    };
    return listPaths(findKeyViolations(root, value, search), "undeclared").filter(
      (path) => keepsKeys || !isJsonEqual(getValueAtPath(parsed, path), getValueAtPath(value, path)),
    );
  };
}
