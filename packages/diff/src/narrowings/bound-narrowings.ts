import { listValuesPastBound } from "@callpact/samples/internal";
import { type Bound, describeConstraint, isTighterBound, type Range } from "@callpact/schema";
import type { SchemaNarrowing } from "./schema-narrowing.ts";

function describeBound({ keyword, value, exact }: Bound): string | undefined {
  if (!Number.isFinite(value) || (value === 0 && /^min[A-Z]/.test(keyword))) return undefined;
  return describeConstraint(keyword, value)?.phrase.replace(String(value), String(exact ?? value));
}

/** Zod adds these bounds to every integer, and exports remove them, so they count as no bound. */
const isImplicitBound = (limit: Bound, previous: Bound): boolean =>
  Math.abs(limit.value) === Number.MAX_SAFE_INTEGER && limit.value * previous.value === Infinity;

/** A narrowing for each end at which `to` is tighter. `createValues` builds values near a given number or size. */
export function findBoundNarrowings(
  from: Range,
  to: Range,
  isCertain: boolean,
  createValues: (measure: number) => Iterable<unknown>,
): SchemaNarrowing[] {
  return (["low", "high"] as const)
    .filter((end) => isTighterBound(end, to[end], from[end]) && !isImplicitBound(to[end], from[end]))
    .map((end) => ({
      kind: "bound",
      path: [],
      subject: describeBound(to[end]) ?? "",
      alternative: describeBound(from[end]),
      isCertain,
      *generateCandidates() {
        const { exact, exclusive } = to[end];
        if (exact !== undefined) yield exclusive ? exact : exact + (end === "low" ? -1n : 1n);
        for (const value of listValuesPastBound(from, to, end)) yield* createValues(value);
      },
    }));
}
