import type { Issue, ToolDefinition } from "@callpact/core";
import type { BehaviorFingerprint, BehaviorKind, CheckOutcome, SchemaSide } from "@callpact/core/internal";
import { getOwnProperty, isArray, isJsonEqual, isObject, type Path, toCanonicalJson } from "@callpact/utils";
import { ANY_ITEM, ANY_KEY, arePathsOverlapping, type PathStep } from "../narrowings/schema-narrowing.ts";

/** The current contract's own validator. */
export type ContractValidator = (value: unknown) => CheckOutcome | Promise<CheckOutcome>;

/** A stored fingerprint with its path as steps. */
export interface Behavior extends BehaviorFingerprint {
  steps: PathStep[];
}

/** The behaviours that differ at one path. Both lists are empty when only their order changed. */
export interface BehaviorChange {
  steps: PathStep[];
  removed: Behavior[];
  added: Behavior[];
  /** Every behaviour that the baseline has at this path. */
  previous: Behavior[];
}

/** These can only accept values that the JSON Schema rejects. Every other kind can reject values that it accepts. */
const WIDENING_BEHAVIOR_KINDS = new Set<BehaviorKind>(["coercion", "catch"]);
/** These can only reject values that the JSON Schema accepts. */
const NARROWING_BEHAVIOR_KINDS = new Set<BehaviorKind>([
  "refinement",
  "constraint",
  "pipe",
  "branch-order",
  "transform",
]);
/** After these issues a library still runs the value's other checks. */
const NON_ABORTING_ISSUE_PATTERN = /^schema\.(too-big|too-small|invalid-format|not-multiple-of|undeclared-key)$/;

export const canReject = ({ kind }: Behavior): boolean => !WIDENING_BEHAVIOR_KINDS.has(kind);
export const canAccept = ({ kind }: Behavior): boolean => !NARROWING_BEHAVIOR_KINDS.has(kind);
export const canChangeValue = (behavior: Behavior): boolean => canAccept(behavior) || behavior.kind === "transform";

const getIdentity = ({ kind, hash }: Behavior): string => `${kind} ${hash}`;
const overlapsPath = ({ steps, recursive }: Behavior, path: Path): boolean =>
  recursive === true || arePathsOverlapping(steps, path);

function listBehaviors(tool: ToolDefinition | undefined, side: SchemaSide): Behavior[] {
  return (tool?.fingerprints?.[side] ?? []).map((fingerprint) => ({
    ...fingerprint,
    steps: fingerprint.path.map((step) =>
      typeof step !== "object" ? step : step.each === "item" ? ANY_ITEM : ANY_KEY,
    ),
  }));
}

function compareBehaviors(before: Behavior[], after: Behavior[]): BehaviorChange[] {
  const groupByPath = (behaviors: Behavior[]): Map<string, Behavior[]> =>
    Map.groupBy(behaviors, ({ path }) => toCanonicalJson(path));
  const [oldGroups, newGroups] = [groupByPath(before), groupByPath(after)];
  return [...new Set([...oldGroups.keys(), ...newGroups.keys()])].flatMap((key) => {
    const [previous, current] = [oldGroups.get(key) ?? [], newGroups.get(key) ?? []];
    const subtract = (behaviors: Behavior[], others: Behavior[]): Behavior[] =>
      behaviors.filter((behavior) => !others.some((other) => getIdentity(other) === getIdentity(behavior)));
    const [removed, added] = [subtract(previous, current), subtract(current, previous)];
    // Order matters only where something changes the value.
    const isReordered =
      previous.some(canChangeValue) && !isJsonEqual(previous.map(getIdentity), current.map(getIdentity));
    const { steps } = (previous[0] ?? current[0]) as Behavior;
    return removed.length + added.length > 0 || isReordered ? [{ steps, removed, added, previous }] : [];
  });
}

function hasValueAtPath(value: unknown, [step, ...rest]: readonly PathStep[]): boolean {
  if (step === undefined) return value !== undefined;
  if (typeof step !== "symbol") return hasValueAtPath(getOwnProperty(value, step), rest);
  return (isArray(value) || isObject(value)) && Object.values(value).some((member) => hasValueAtPath(member, rest));
}

function areStepsOverlapping(left: readonly PathStep[], right: readonly PathStep[]): boolean {
  return left.every((step, index) => {
    const other = right[index] ?? step;
    return step === other || typeof step === "symbol" || typeof other === "symbol";
  });
}

/** Compares the behaviour fingerprints of two versions of an input or output, and infers a value's validity. */
export class BehaviorComparison {
  /** Empty when either version records no fingerprints. */
  readonly changes: BehaviorChange[];
  readonly side: SchemaSide;
  readonly #before: Behavior[];
  readonly #after: Behavior[];
  readonly #isRecorded: boolean;
  #validator: ContractValidator | undefined;

  /** `after` is undefined for a tool that was removed. */
  constructor(
    before: ToolDefinition,
    after: ToolDefinition | undefined,
    side: SchemaSide,
    validator?: ContractValidator,
  ) {
    this.side = side;
    this.#after = listBehaviors(after, side);
    this.#isRecorded = isObject(before.fingerprints);
    this.#before = this.#isRecorded ? listBehaviors(before, side) : [];
    this.changes = this.#isRecorded && after?.fingerprints ? compareBehaviors(this.#before, this.#after) : [];
    this.#validator = validator;
  }

  /** The current contract's issues. Undefined when there is no contract, or when it is asynchronous. */
  validateValue(value: unknown): Issue[] | undefined {
    const outcome = this.#validator?.(value);
    if (!(outcome instanceof Promise)) return outcome && (outcome.ok ? [] : outcome.issues);
    // An asynchronous refinement may query a service, which a search must not do hundreds of times.
    this.#validator = undefined;
    return undefined;
  }

  /** Classifies a `value` that only one JSON Schema accepts. `schemaIssues` are those of the rejecting schema. */
  confirmWitness(value: unknown, schemaIssues: readonly Issue[]): "confirmed" | "refuted" | "unknown" {
    const [allowing, rejecting] = this.side === "input" ? [this.#before, this.#after] : [this.#after, []];
    const contractIssues = this.validateValue(value);
    if (contractIssues?.length === 0) return "refuted";
    const mayBeAccepted = ({ path }: Issue): boolean =>
      rejecting.some((behavior) => canAccept(behavior) && overlapsPath(behavior, path));
    if (!contractIssues && schemaIssues.length > 0 && schemaIssues.every(mayBeAccepted)) return "unknown";
    // Where the baseline records no code, the current code is the only indication of what it was.
    const rejectingBehaviors = this.#findRejectingBehaviors(this.#isRecorded ? allowing : rejecting, value);
    const hasPassed = (behavior: Behavior): boolean => {
      if (!contractIssues || this.#isRemoved(behavior) || behavior.partial) return false;
      const isRelevant = ({ path }: Issue): boolean => overlapsPath(behavior, path);
      const [actual, expected] = [contractIssues.filter(isRelevant), schemaIssues.filter(isRelevant)];
      // A pipe or a transform runs only on a value that has no other issue.
      const isSkipped = ({ code }: Issue): boolean =>
        behavior.kind === "pipe" || behavior.kind === "transform" || !NON_ABORTING_ISSUE_PATTERN.test(code);
      const hasRun = behavior.kind === "overwrite" || behavior.kind === "branch-order" || !actual.some(isSkipped);
      const isExpected = ({ code }: Issue): boolean => expected.some((issue) => issue.code === code);
      return hasRun && actual.length <= expected.length && actual.every(isExpected);
    };
    return rejectingBehaviors.every(hasPassed) ? "confirmed" : "unknown";
  }

  /** Whether the baseline accepts a value that its JSON Schema accepts, given the current contract's issues. */
  isAcceptedByBaseline(value: unknown, contractIssues: readonly Issue[]): boolean {
    return this.#findRejectingBehaviors(this.#before, value).every(
      (behavior) =>
        !this.#isRemoved(behavior) &&
        !behavior.partial &&
        !contractIssues.some(({ path }) => overlapsPath(behavior, path)),
    );
  }

  /** Whether changed code may compensate for a narrowing at `steps`, as when `.max()` replaces a refinement. */
  mayOffset(steps: readonly PathStep[]): boolean {
    return this.changes.some(
      ({ steps: changed, removed, added }) =>
        areStepsOverlapping(changed, steps) &&
        (this.side === "input" ? removed.some(canReject) || added.some(canAccept) : added.some(canReject)),
    );
  }

  /** Whether the baseline's code may have accepted a value that its JSON Schema rejects at `path`. */
  mayHaveAccepted(path: Path): boolean {
    return this.#before.some(
      (behavior) => canAccept(behavior) && behavior.steps.length <= path.length && overlapsPath(behavior, path),
    );
  }

  hasChangeAtPath(path: Path): boolean {
    return this.changes.some(
      ({ steps, previous, added }) =>
        arePathsOverlapping(steps, path) || [...previous, ...added].some(({ recursive }) => recursive),
    );
  }

  /** Whether the current code at `path` may differ from the baseline's although no fingerprint shows it. */
  mayHaveUndetectedChange(path: Path): boolean {
    return this.#after.some((behavior) => (behavior.partial || !this.#isRecorded) && overlapsPath(behavior, path));
  }

  #findRejectingBehaviors(behaviors: Behavior[], value: unknown): Behavior[] {
    return behaviors.filter(
      (behavior) => canReject(behavior) && (behavior.recursive || hasValueAtPath(value, behavior.steps)),
    );
  }

  #isRemoved(behavior: Behavior): boolean {
    return this.changes.some(({ removed, added, previous }) =>
      (removed.length + added.length > 0 ? removed : previous).includes(behavior),
    );
  }
}
