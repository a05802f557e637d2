import type { BehaviorKind, BehaviorStep } from "@callpact/core/internal";
import { listZodChildren, type ZodChild, type ZodNode } from "@callpact/core/internal";

/** What one node of a library's schema does beyond its JSON Schema, and the nodes below it. */
export interface NodeBehavior {
  /** In the order in which they run. `terms` may hold functions, regular expressions and schemas. */
  behaviors: { kind: BehaviorKind; terms: unknown }[];
  children: ChildNode[];
}

export interface ChildNode {
  node: unknown;
  /** Absent when the child validates the same value as its parent. */
  step?: BehaviorStep;
  /** Distinguishes a union's branches, or a record's keys from its values. */
  branch?: unknown;
}

export const ITEM_STEP: BehaviorStep = { each: "item" };
export const VALUE_STEP: BehaviorStep = { each: "value" };

const ZOD_FIELD_STEPS = new Map<string, BehaviorStep>([
  ...["element", "type", "rest"].map((field) => [field, ITEM_STEP] as const),
  ...["keyType", "valueType", "catchall"].map((field) => [field, VALUE_STEP] as const),
]);

/** `getTags` gives the discriminator values of a union's branch, which identify it wherever it is listed. */
export function listZodChildNodes(parent: ZodNode, getTags: (branch: ZodNode) => unknown[] | undefined): ChildNode[] {
  return listZodChildren(parent).map(({ node, field, key }: ZodChild) => {
    if (field === "options") return { node, branch: getTags(node) ?? key };
    return { node, step: key ?? ZOD_FIELD_STEPS.get(field), branch: field === "keyType" ? "key" : undefined };
  });
}

/** The flags of a pattern that change what it matches. JSON Schema's `pattern` has none. */
export const getSignificantFlags = ({ flags }: RegExp): string => flags.replace(/[^imsy]/g, "");
