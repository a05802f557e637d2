import type { BehaviorStep } from "@callpact/core/internal";
import { areExclusive, type JsonSchema, Shape } from "@callpact/schema";
import { ITEM_STEP, VALUE_STEP } from "./schema-behavior.ts";

const MAX_SHAPE_COUNT = 5000;

export interface ShadowedBranch {
  path: BehaviorStep[];
  /** The earlier branch's required keys, and the later branch's keys that it would drop. */
  keys: [string[], string[]];
}

/** The keys of `later`, at any depth, that `earlier` would drop from a value that both accept. */
function listDroppedKeys(earlier: Shape, later: Shape, depth = 4): string[] {
  if (depth === 0 || earlier === later) return [];
  return later.declaredNames.flatMap((name) => {
    const [earlierField, laterField] = [earlier.property(name), later.property(name)];
    if (!earlierField) return earlier.parts.some((part) => part.additionalProperties === false) ? [] : [name];
    if (!laterField) return [];
    return listDroppedKeys(earlierField, laterField, depth - 1).map((key) => `${name}.${key}`);
  });
}

/**
 * Pairs of union branches in which the earlier accepts values meant for the later. A library that takes the first
 * match then drops their keys, so the order decides which calls are valid.
 */
export function findShadowedBranches(schema: JsonSchema): ShadowedBranch[] {
  const shadowed: ShadowedBranch[] = [];
  const queue = new Map<Shape, BehaviorStep[]>([[Shape.of(schema), []]]);
  for (const [shape, path] of queue) {
    if (queue.size > MAX_SHAPE_COUNT) break;
    const { branches = [], resolve } = shape;
    for (const [index, branch] of branches.entries()) {
      const earlier = shape.narrow(branch);
      queue.getOrInsert(earlier, path);
      for (const laterBranch of earlier.closed ? branches.slice(index + 1) : []) {
        const later = shape.narrow(laterBranch);
        const required = [...earlier.required].sort();
        if (!required.every((name) => later.property(name))) continue;
        const dropped = listDroppedKeys(earlier, later).sort();
        if (dropped.length > 0 && !areExclusive([branch, laterBranch], {}, resolve))
          shadowed.push({ path, keys: [required, dropped] });
      }
    }
    if (branches.length > 0) continue;
    for (const name of shape.declaredNames) queue.getOrInsert(shape.property(name) ?? shape, [...path, name]);
    queue.getOrInsert(shape.item(Number.MAX_SAFE_INTEGER), [...path, ITEM_STEP]);
    queue.getOrInsert(shape.property("\0") ?? shape, [...path, VALUE_STEP]);
  }
  return shadowed;
}
