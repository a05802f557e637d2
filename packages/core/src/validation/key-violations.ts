import type { Shape } from "@callpact/schema";
import {
  getOwnProperty,
  isArray,
  isObject,
  type JsonObject,
  type Path,
  type PathSegment,
  setOwnProperty,
} from "@callpact/utils";

/** An undeclared key or a rejected null, which schema libraries do not report as such. */
export interface KeyViolation {
  /** `absent-null` is a null in an optional field that rejects null. */
  kind: "undeclared" | "absent-null";
  path: Path;
}

type Violations = KeyViolation[] | undefined;

export interface UnionSearch {
  /** Keeps ambiguous recursive unions from costing exponential time. */
  cache: Map<object, Map<Shape, Violations>>;
  /** The branches that the library selects. If there are none, the schema's keywords decide. */
  selectBranches?(shape: Shape, value: object): Shape[];
  /** A key must be declared in every selected branch. By default, the best match decides. */
  requiresAllBranches?: boolean;
}

function prependSegment(step: PathSegment, inner: KeyViolation[], violations: Violations = []): Violations {
  for (const { kind, path } of inner) violations.push({ kind, path: [step, ...path] });
  return violations;
}

export const listPaths = (violations: Violations, kind: KeyViolation["kind"]): Path[] =>
  violations?.filter((violation) => violation.kind === kind).map(({ path }) => path) ?? [];

const countUndeclared = (violations: Violations): number => listPaths(violations, "undeclared").length;

/** In "sku or barcode", a null barcode must not choose the branch that requires one. */
const requiresRejectedNull = (shape: Shape, value: object): boolean =>
  [...shape.required].some((key) => getOwnProperty(value, key) === null && !shape.property(key)?.acceptsNull);

function findInBestBranch(candidates: Shape[], value: object, search: UnionSearch): Violations {
  let best: Violations;
  const viable = candidates.filter((candidate) => !requiresRejectedNull(candidate, value));
  for (const candidate of viable.length > 0 ? viable : candidates) {
    const violations = findKeyViolations(candidate, value, search);
    if (!violations) return undefined;
    if (!best || countUndeclared(violations) < countUndeclared(best)) best = violations;
  }
  return best;
}

function findInAllBranches(candidates: Shape[], value: object, search: UnionSearch): Violations {
  const all = candidates.flatMap((candidate) => findKeyViolations(candidate, value, search) ?? []);
  const distinct = new Map(all.map((violation) => [JSON.stringify(violation), violation]));
  return distinct.size > 0 ? [...distinct.values()] : undefined;
}

function findInUnion(shape: Shape, value: object, outerSearch: UnionSearch | undefined): Violations {
  const cached = outerSearch?.cache.get(value);
  if (cached?.has(shape)) return cached.get(shape);
  const selected = outerSearch?.selectBranches?.(shape, value);
  const candidates = selected?.length ? selected : shape.candidates(value);
  if (candidates.length === 1) return findKeyViolations(candidates[0] as Shape, value, outerSearch);
  const search: UnionSearch = outerSearch ?? { cache: new Map() };
  const find = selected?.length && search.requiresAllBranches ? findInAllBranches : findInBestBranch;
  const violations = find(candidates, value, search);
  search.cache.getOrInsert(value, new Map()).set(shape, violations);
  return violations;
}

/** Undefined when there are none, so that a valid call allocates nothing. */
export function findKeyViolations(shape: Shape, value: unknown, search?: UnionSearch): Violations {
  if (typeof value !== "object" || value === null || shape.parts.length === 0) return undefined;
  if (shape.branches) return findInUnion(shape, value, search);
  let violations: Violations;
  if (isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const item = value[index];
      const inner = typeof item === "object" && item !== null && findKeyViolations(shape.item(index), item, search);
      if (inner) violations = prependSegment(index, inner, violations);
    }
    return violations;
  }
  for (const key in value) {
    const member = (value as JsonObject)[key];
    const child = shape.property(key);
    if (!child) {
      if (member !== undefined) (violations ??= []).push({ kind: "undeclared", path: [key] });
    } else if (member === null) {
      if (shape.isOptional(key) && !child.acceptsNull) (violations ??= []).push({ kind: "absent-null", path: [key] });
    } else if (typeof member === "object") {
      const inner = findKeyViolations(child, member, search);
      if (inner) violations = prependSegment(key, inner, violations);
    }
  }
  return violations;
}

/** A copy of the value without the keys at these paths. */
export function omitPaths(value: unknown, paths: readonly Path[]): unknown {
  const copies = new Set<unknown>();
  const copyOnce = (holder: unknown): JsonObject => {
    if (copies.has(holder)) return holder as JsonObject;
    const clone = isObject(holder) ? { ...holder } : [...(holder as unknown[])];
    copies.add(clone);
    return clone as JsonObject;
  };
  const root = copyOnce(value);
  for (const path of paths) {
    let holder = root;
    for (const step of path.slice(0, -1)) {
      const child = copyOnce(holder[step]);
      setOwnProperty(holder, String(step), child);
      holder = child;
    }
    delete holder[path.at(-1) as string];
  }
  return root;
}
