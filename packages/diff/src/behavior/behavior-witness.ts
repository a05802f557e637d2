import type { Issue } from "@callpact/core";
import { listFormatVariants } from "@callpact/samples/internal";
import { isObject } from "@callpact/utils";
import { ANY_ITEM, ANY_KEY, arePathsOverlapping, type PathStep } from "../narrowings/schema-narrowing.ts";
import { ComparedSchema } from "../schema/compared-schema.ts";
import { createUnusedKey } from "../schema/object-keys.ts";
import { getPartitions, type TypePartition } from "../schema/type-partition.ts";
import type { SideComparison } from "../schema-changes.ts";
import { generateArraysWithItem, generateObjectsWithValue } from "../witness/container-candidates.ts";
import { generateProbes } from "../witness/generate-probes.ts";
import { getPartitionSamples } from "../witness/partition-samples.ts";
import { type BehaviorChange, canReject } from "./behavior-comparison.ts";

const MAX_CANDIDATE_COUNT = 400;

/** A partition at some path, and a function that embeds one of its values in complete arguments. */
interface WitnessTarget {
  partition: TypePartition;
  embed: (value: unknown) => unknown;
}

function* findTargets(
  schema: ComparedSchema,
  [step, ...rest]: readonly PathStep[],
  embed: WitnessTarget["embed"],
): Iterable<WitnessTarget> {
  for (const partition of getPartitions(schema) ?? []) {
    const isIndex = step === ANY_ITEM || typeof step === "number";
    if (step === undefined) yield { partition, embed };
    else if (isIndex && partition.kind === "array") {
      const index = step === ANY_ITEM ? partition.schema.tupleLength : step;
      yield* findTargets(partition.schema.getItem(index), rest, (value) =>
        embed([...generateArraysWithItem(partition, index, value)][0]),
      );
    } else if (!isIndex && partition.kind === "object") {
      const key = step === ANY_KEY ? createUnusedKey(partition.schema.keys) : step;
      yield* findTargets(partition.schema.getProperty(key), rest, (value) =>
        embed([...generateObjectsWithValue(partition, key, value)][0]),
      );
    }
  }
}

/** Libraries disagree on a format's edge cases, so only samples and format variants are tried. */
function listCandidateValues(partition: TypePartition): Iterable<unknown> {
  return partition.schema.resolved.getStrings("format").length > 0
    ? [...getPartitionSamples(partition), ...listFormatVariants(partition.schema.resolved)]
    : generateProbes(partition);
}

/** Values of another type that the baseline converted to `value`, or replaced. */
function listLenientVariants({ previous }: BehaviorChange, value: unknown): unknown[] {
  if (previous.some(({ kind }) => kind === "catch")) return [null, "x", 0, false];
  if (!previous.some(({ kind }) => kind === "coercion")) return [];
  if (typeof value === "number" || value === true) return [String(value)];
  const number = typeof value === "string" ? Number(value) : Number.NaN;
  return Number.isFinite(number) && String(number) === value ? [number] : [];
}

/** Arguments that the baseline definitely accepts, and that the current contract rejects at the changed path. */
export function findBehaviorWitness(change: BehaviorChange, { before, behavior }: SideComparison): unknown {
  // The baseline's own code cannot be run.
  if (change.removed.some(canReject)) return undefined;
  let candidateCount = 0;
  const { steps } = change;
  const isAtChangedPath = ({ path }: Issue): boolean => path.length >= steps.length && arePathsOverlapping(steps, path);
  const root = ComparedSchema.fromRoot(before.schema, "input");
  for (const { partition, embed } of findTargets(root, steps, (value) => value)) {
    for (const value of listCandidateValues(partition)) {
      if (++candidateCount > MAX_CANDIDATE_COUNT) return undefined;
      const valid = embed(value);
      if (!isObject(valid) || !before.contract.safeParse(valid).success) continue;
      for (const candidate of [valid, ...listLenientVariants(change, value).map(embed)]) {
        const issues = behavior.validateValue(candidate);
        if (!issues) return undefined;
        if (issues.length === 0 || !issues.every(isAtChangedPath)) continue;
        if (behavior.isAcceptedByBaseline(candidate, issues)) return candidate;
      }
    }
  }
  return undefined;
}
