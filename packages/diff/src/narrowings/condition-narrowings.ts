import {
  areStructurallyEqual,
  type Conditional,
  hasStaticEvaluatedKeys,
  type JsonSchema,
  type SchemaObject,
} from "@callpact/schema";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import { isDisjointFromSchema } from "../schema/disjointness.ts";
import { getExclusionKey, listImplications } from "../schema/implications.ts";
import type { TypePartition } from "../schema/type-partition.ts";
import { generateProbes } from "../witness/generate-probes.ts";
import { getPartitionSamples } from "../witness/partition-samples.ts";
import { createNarrowing, type PartitionComparator, type SchemaNarrowing } from "./schema-narrowing.ts";

/** The constraints that can only be compared structurally, each with its label. */
function* listOpaqueConstraints({ schema, kind }: TypePartition): Generator<[string, SchemaObject]> {
  for (const part of schema.parts) {
    const { $ref, contains, minContains, maxContains } = part;
    if (typeof $ref === "string" && schema.resolved.hasUnresolvedRef(part)) yield [`$ref to ${$ref}`, { $ref }];
    if (kind === "array" && contains !== undefined) yield ["contains", { contains, minContains, maxContains }];
    if (kind === "array" && part.unevaluatedItems !== undefined) yield ["unevaluatedItems", part];
    if (kind !== "object" || part.unevaluatedProperties === undefined) continue;
    if (!hasStaticEvaluatedKeys(part, schema.resolved.resolve)) yield ["unevaluatedProperties", part];
  }
}

const mayApply = (partition: TypePartition, owner: ComparedSchema, rule: Conditional): boolean =>
  rule.isNegated || !isDisjointFromSchema(partition, owner.resolveWithoutShape(rule.condition));

function hasConditions(partition: TypePartition): boolean {
  const { schema, kind, values } = partition;
  return (
    ((kind === "object" || kind === "array") && values !== undefined) ||
    (kind === "object" && schema.parts.some((part) => part.minProperties ?? part.maxProperties)) ||
    listImplications(partition).some((rule) => mayApply(partition, schema, rule)) ||
    listOpaqueConstraints(partition).some(([label]) => !label.startsWith("$ref"))
  );
}

const conditionalCache = new WeakMap<TypePartition, boolean>();
const typeSchemaCache = new Map<string, SchemaObject>();

/** Whether a constraint that the comparison does not model may already exclude values that appear narrowed. */
export const isConditional = (partition: TypePartition): boolean =>
  conditionalCache.getOrInsertComputed(partition, hasConditions);

function describeConditional({ keyword, dependencyKey }: Conditional): string {
  if (dependencyKey !== undefined) return `${keyword} of ${dependencyKey}`;
  return keyword === "then" || keyword === "else" ? `if/${keyword}` : keyword;
}

export const findConditionNarrowings: PartitionComparator = (from, to, findNarrowings) => {
  const [source, target] = [from.schema, to.schema];
  const typeSchema = typeSchemaCache.getOrInsert(from.kind, { type: from.kind });
  const isSubset = (narrow: ComparedSchema, wide: ComparedSchema): boolean => findNarrowings(narrow, wide).length === 0;
  const withType = (owner: ComparedSchema, ...schemas: JsonSchema[]): ComparedSchema =>
    owner.resolveWithoutShape(typeSchema, ...schemas);

  function isImpliedBySource(rule: Conditional): boolean {
    const condition = target.resolveWithoutShape(rule.condition);
    const consequence = target.resolveWithoutShape(rule.consequence);
    const impliesRule = (existing: Conditional): boolean => {
      if (!existing.isNegated !== !rule.isNegated) return false;
      const isTriggered = rule.isNegated
        ? isSubset(withType(source, existing.condition), condition)
        : isSubset(withType(target, rule.condition), source.resolveWithoutShape(existing.condition));
      return isTriggered && isSubset(withType(source, existing.consequence), consequence);
    };
    if (listImplications(from).some(impliesRule)) return true;
    const typedSource = withType(source, ...source.parts);
    if (!consequence.isNever && isSubset(typedSource, consequence)) return true;
    return rule.isNegated === true && isSubset(typedSource, condition);
  }

  const narrowings: SchemaNarrowing[] = [];
  const addNarrowing = (subject: string, triggers: ComparedSchema[]): void => {
    const generateCandidates = (): Iterable<unknown> =>
      Iterator.concat(getPartitionSamples(from), generateProbes(from, triggers));
    narrowings.push(createNarrowing("condition", generateCandidates, { subject }));
  };
  // Each `oneOf` branch excludes all the others, so unchanged exclusions are skipped by key, without comparison.
  const rules = listImplications(to);
  const excluded = new Set(rules.length > 0 ? listImplications(from).map(getExclusionKey) : []);
  excluded.delete(undefined);
  for (const rule of rules) {
    if (excluded.has(getExclusionKey(rule)) || !mayApply(from, target, rule) || isImpliedBySource(rule)) continue;
    const triggers = rule.isNegated ? [] : [target.resolveWithoutShape(rule.condition)];
    addNarrowing(describeConditional(rule), triggers);
  }
  for (const [label, constraint] of listOpaqueConstraints(to)) {
    const isUnchanged = listOpaqueConstraints(from).some(([, existing]) =>
      areStructurallyEqual([existing], [constraint], [source.resolved.resolve, target.resolved.resolve]),
    );
    if (!isUnchanged) addNarrowing(label, []);
  }
  return narrowings;
};
