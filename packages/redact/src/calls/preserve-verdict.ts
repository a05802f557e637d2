import type { Issue } from "@callpact/core";
import type { CheckOutcome } from "@callpact/core/internal";
import type { Path } from "@callpact/utils";
import { toPathKey } from "@callpact/utils";
import { getOutlierGenerators } from "../placeholders/outlier-generators.ts";
import type { PlaceholderRegistry } from "../placeholders/placeholder-registry.ts";
import {
  createExampleGenerators,
  createFallbackGenerators,
  getSchemaGenerators,
  getViolations,
} from "../placeholders/schema-generators.ts";
import type { ValueChange } from "./change-finder.ts";
import { type Choice, RedactionCandidate } from "./redaction-candidate.ts";

export interface RedactionAttempt {
  candidate: RedactionCandidate;
  /** Undefined when the candidate was not validated. */
  outcome: CheckOutcome | undefined;
  /** The paths of the issues that only the original or only the candidate has. */
  differences: Path[];
  changesVerdict: boolean;
  choices: Choice[];
}

/** The maximum number of validations per call that change a single value's choice. */
const MAX_SINGLE_TRIAL_COUNT = 200;

export function createUncheckedAttempt(candidate: RedactionCandidate, choices: Choice[]): RedactionAttempt {
  return { candidate, outcome: undefined, choices, differences: [], changesVerdict: false };
}

export const getOutcomeIssues = (outcome: CheckOutcome): Issue[] =>
  outcome.ok ? (outcome.warnings ?? []) : outcome.issues;

/** Whether `path` or one of its prefixes is in `keys`. */
const isUnderPaths = (keys: ReadonlySet<string>, path: Path): boolean =>
  keys.has(toPathKey(path)) || path.some((_, length) => keys.has(toPathKey(path.slice(0, length))));
const getCost = ({ differences, changesVerdict }: RedactionAttempt): number =>
  differences.length + (changesVerdict ? 1e9 : 0);

/** `isValid` is undefined when validation is unavailable. When true, it avoids slow pattern matching. */
function listChoices(
  placeholders: PlaceholderRegistry,
  { shape, value, edited }: ValueChange,
  isValid: boolean | undefined,
): Choice[] {
  const generators = getSchemaGenerators(shape, value, isValid === true);
  const hasSameViolations = (other: typeof value): boolean => {
    const settled = shape?.settle(value);
    return !settled || getViolations(settled, other) === getViolations(settled, value);
  };
  const example =
    isValid === undefined && createExampleGenerators(shape, value).find((generator) => generator.render(1) === value);
  if (example) return [example];
  if (edited !== undefined)
    return isValid !== undefined || hasSameViolations(edited) ? [undefined, ...generators] : [...generators, undefined];
  // Prefer the placeholder that an equal value already has.
  const existing = generators[0]?.isRecognizable ? placeholders.getGenerator(String(value)) : undefined;
  if (!existing || existing.id === generators[0]?.id) return generators;
  const number = placeholders.getNumber(String(value), existing);
  const placeholder = existing.render(number);
  const isReusable = typeof placeholder === "string" && number > 0 && hasSameViolations(placeholder);
  return isReusable ? [existing, ...generators] : generators;
}

export const getFirstChoice = ({ shape, value, edited }: ValueChange): Choice =>
  edited === undefined ? getSchemaGenerators(shape, value, true)[0] : undefined;

/** The choice when validation is unavailable: a schema's example is the most likely to pass its refinements. */
export const getExampleChoice = (change: ValueChange): Choice =>
  createExampleGenerators(change.shape, change.value)[0] ?? getFirstChoice(change);

function diffIssuePaths(before: CheckOutcome, after: CheckOutcome, candidate: RedactionCandidate): Path[] {
  const [oldIssues, newIssues] = [getOutcomeIssues(before), getOutcomeIssues(after)];
  if (oldIssues.length + newIssues.length === 0) return [];
  const toEntry = (code: string, path: Path): [string, Path] => [`${code}\0${toPathKey(path)}`, path];
  const oldPaths = new Map(oldIssues.map(({ code, path }) => toEntry(code, candidate.mapPath(path))));
  const newPaths = new Map(newIssues.map(({ code, path }) => toEntry(code, path)));
  const keys = new Set(oldPaths.keys()).symmetricDifference(newPaths);
  return Array.from(keys, (key) => (oldPaths.get(key) ?? newPaths.get(key)) as Path);
}

/** The indexes of the changes at or below a differing path, or all indexes if there are none. */
function findAffectedChanges(changes: readonly ValueChange[], attempt: RedactionAttempt): number[] {
  const paths = changes.map(({ path }) => attempt.candidate.mapPath(path));
  const keys = new Set(attempt.differences.map(toPathKey));
  const affected = paths.flatMap((path, index) => (isUnderPaths(keys, path) ? [index] : []));
  return affected.length > 0 ? affected : [...changes.keys()];
}

/** Greedy search from `start` for the combination of `options` with the lowest cost. */
function searchChoices(
  changes: readonly ValueChange[],
  options: readonly Choice[][],
  start: RedactionAttempt,
  tryChoices: (choices: Choice[]) => RedactionAttempt,
): RedactionAttempt {
  const tryOption = (base: Choice[], indexes: number[], option: number): RedactionAttempt | undefined => {
    const movable = indexes.filter((index) => option < (options[index]?.length ?? 0));
    const moved = [...base];
    for (const index of movable) moved[index] = options[index]?.[option];
    return movable.length > 0 ? tryChoices(moved) : undefined;
  };
  let best = start;
  // Change all affected values together first, so that a long array of invalid items needs few validations.
  let current: RedactionAttempt | undefined = start;
  for (let option = 1; current && getCost(best) > 0; option++) {
    current = tryOption(current.choices, findAffectedChanges(changes, current), option);
    if (current && getCost(current) < getCost(best)) best = current;
  }
  let trialCount = 0;
  for (const index of new Set([...findAffectedChanges(changes, best), ...changes.keys()])) {
    for (let option = 0; getCost(best) > 0 && trialCount++ < MAX_SINGLE_TRIAL_COUNT; option++) {
      const next = tryOption(best.choices, [index], option);
      if (!next) break;
      if (getCost(next) < getCost(best)) best = next;
    }
  }
  return best;
}

/**
 * Finds placeholders with the same verdict and issues as the original values. Candidates come from the schema's
 * keywords, and `check` validates them with the contract's library, which alone can run refinements.
 */
export function preserveVerdict(
  placeholders: PlaceholderRegistry,
  original: unknown,
  changes: readonly ValueChange[],
  check: (value: unknown) => CheckOutcome | undefined,
  before: CheckOutcome | undefined = check(original),
): RedactionAttempt {
  const tryChoices = (choices: Choice[]): RedactionAttempt => {
    const candidate = new RedactionCandidate(placeholders, original, changes, choices);
    const outcome = before && (candidate.value === original ? before : check(candidate.value));
    if (!before || !outcome) return createUncheckedAttempt(candidate, choices);
    const differences = diffIssuePaths(before, outcome, candidate);
    return { candidate, outcome, choices, differences, changesVerdict: before.ok !== outcome.ok };
  };
  const invalidPaths = before?.ok === false ? new Set(before.issues.map(({ path }) => toPathKey(path))) : undefined;
  const choiceLists = changes.map((change) =>
    listChoices(placeholders, change, before && !(invalidPaths && isUnderPaths(invalidPaths, change.path))),
  );
  let best = tryChoices(choiceLists.map(([first]) => first));
  if (getCost(best) === 0) return best;

  const options = changes.map(({ value }, index): Choice[] => {
    const [first, ...others] = choiceLists[index] ?? [];
    return [first, ...(first?.isEnum ? [] : getOutlierGenerators(value)), ...others];
  });
  best = searchChoices(changes, options, best, tryChoices);
  if (getCost(best) === 0) return best;
  for (const [index, { shape, value }] of changes.entries())
    options[index]?.push(...createFallbackGenerators(shape, value));
  return searchChoices(changes, options, best, tryChoices);
}
