import { type JsonSchema, walkSchema } from "@callpact/schema";
import { isArray, toCanonicalJson } from "@callpact/utils";
import { ANY_ITEM, ANY_KEY, type PathStep } from "../narrowings/schema-narrowing.ts";
import { ComparedSchema } from "../schema/compared-schema.ts";
import { getPartitions, type TypePartition } from "../schema/type-partition.ts";
import type { Behavior, BehaviorChange } from "./behavior-comparison.ts";

/** False only when `schema` definitely allows no value at the path. */
function allowsPath(schema: ComparedSchema, [step, ...rest]: readonly PathStep[]): boolean {
  if (schema.isNever || step === undefined) return !schema.isNever;
  const allowsChild = ({ kind, schema: container }: TypePartition): boolean => {
    if (step === ANY_KEY) return kind === "object";
    if (typeof step === "string") return kind === "object" && allowsPath(container.getProperty(step), rest);
    const index = step === ANY_ITEM ? container.tupleLength : step;
    return kind === "array" && allowsPath(container.getItem(index), rest);
  };
  return getPartitions(schema)?.some(allowsChild) ?? true;
}

/** A test of whether a behaviour can apply to a value of the schema. */
function createReachabilityTest(rootSchema: JsonSchema): (behavior: Behavior) => boolean {
  const root = ComparedSchema.fromRoot(rootSchema);
  const literals = new Set<string>();
  walkSchema(rootSchema, (node) => {
    for (const value of isArray(node.enum) ? node.enum : [node.const]) literals.add(toCanonicalJson([value]));
  });
  return ({ steps, tags }) =>
    allowsPath(root, steps) && (tags?.some((tag) => literals.has(toCanonicalJson([tag]))) ?? true);
}

/** Omits the behaviours of a property or tagged branch that only one version has. Its own change covers them. */
export function filterSharedChanges(
  changes: readonly BehaviorChange[],
  before: JsonSchema,
  after: JsonSchema,
): BehaviorChange[] {
  const [isInOld, isInNew] = [createReachabilityTest(before), createReachabilityTest(after)];
  return changes.flatMap((change) => {
    const [removed, added] = [change.removed.filter(isInNew), change.added.filter(isInOld)];
    const isReordering = change.removed.length + change.added.length === 0;
    return isReordering || removed.length + added.length > 0 ? [{ ...change, removed, added }] : [];
  });
}
