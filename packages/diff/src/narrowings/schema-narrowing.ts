import type { Path, PathSegment } from "@callpact/utils";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import type { TypePartition } from "../schema/type-partition.ts";

export type NarrowingKind =
  | "property"
  | "required"
  | "type"
  | "enum"
  | "bound"
  | "pattern"
  | "format"
  | "unique"
  | "closed"
  | "open-key"
  | "branch"
  | "condition"
  | "opaque";

export const ANY_ITEM: unique symbol = Symbol("any item");
export const ANY_KEY: unique symbol = Symbol("any key");
export type PathStep = PathSegment | typeof ANY_ITEM | typeof ANY_KEY;

/** Whether an issue at `path` can come from a change at `steps`: one is a prefix of the other. */
export function arePathsOverlapping(steps: readonly PathStep[], path: Path): boolean {
  return steps.every((step, index) => {
    const segment = path[index];
    if (segment === undefined) return true;
    return step === ANY_ITEM ? typeof segment === "number" : step === ANY_KEY || step === segment;
  });
}

/** A set of values that the source schema allows and the target schema rejects. A widening is the reverse narrowing. */
export interface SchemaNarrowing {
  kind: NarrowingKind;
  path: readonly PathStep[];
  /** The target's requirement, or the values that it rejects. Part of the change's fingerprint. */
  subject: string;
  /** The source's corresponding requirement, for the message. */
  alternative?: string;
  /** The schemas alone prove that some value is rejected. Otherwise only a witness can. */
  isCertain: boolean;
  /** Generates values for the schema at which `path` starts. Each is a potential witness. */
  generateCandidates(): Iterable<unknown>;
  /** For a removed property, the schema of its value. */
  propertySchema?: ComparedSchema;
  /** The source schema marks the rejected property or branch as deprecated. */
  deprecated?: boolean;
  /** The original narrowing, before it was propagated to a parent. */
  origin?: SchemaNarrowing;
}

/** Finds the narrowings from `from` to `to`. Memoized, and terminates on recursive schemas. */
export type NarrowingFinder = (from: ComparedSchema, to: ComparedSchema) => readonly SchemaNarrowing[];

/** Compares two partitions of one kind. Calls `findNarrowings` for their subschemas. */
export type PartitionComparator = (
  from: TypePartition,
  to: TypePartition,
  findNarrowings: NarrowingFinder,
) => SchemaNarrowing[];

/** By default, the narrowing is uncertain and has an empty `path` and `subject`. */
export function createNarrowing(
  kind: NarrowingKind,
  generateCandidates: () => Iterable<unknown>,
  fields: Partial<SchemaNarrowing>,
): SchemaNarrowing {
  return { kind, path: [], subject: "", isCertain: false, generateCandidates, ...fields };
}

export const markUncertain = (narrowing: SchemaNarrowing): SchemaNarrowing => ({
  ...narrowing,
  origin: narrowing.origin ?? narrowing,
  isCertain: false,
});

/** Propagates `child` to its parent. `embed` builds parent values around a child's value. */
export function prependStep(
  step: PathStep,
  child: SchemaNarrowing,
  embed: (value: unknown) => Iterable<unknown>,
): SchemaNarrowing {
  const generateCandidates = (): Iterable<unknown> => generateAllCandidates([child]).flatMap(embed);
  return { ...child, origin: child.origin ?? child, path: [step, ...child.path], generateCandidates };
}

export function* generateAllCandidates(narrowings: readonly SchemaNarrowing[]): Generator {
  for (const narrowing of narrowings) yield* narrowing.generateCandidates();
}
