import { formatSteps } from "./create-change.ts";
import type { NarrowingKind, SchemaNarrowing } from "./narrowings/schema-narrowing.ts";
import type { ChangeDirection } from "./rules/change-rule.ts";

type NarrowingsByDirection = Record<ChangeDirection, readonly SchemaNarrowing[]>;

/** Replacing such a constraint produces a narrowing in both directions, which is reported once. */
const BIDIRECTIONAL_KINDS = new Set<NarrowingKind>(["type", "pattern", "format", "condition", "opaque"]);
const KEY_NARROWING_KINDS = new Set<NarrowingKind>(["property", "required", "open-key"]);

const getPath = ({ path }: SchemaNarrowing): string => formatSteps(path);

/** Returns a test of whether `narrowings` has one of `kind` at the path of `narrowing`. */
function createKindTest(
  narrowings: readonly SchemaNarrowing[],
): (kind: NarrowingKind, narrowing: SchemaNarrowing) => boolean {
  const keys = new Set(narrowings.map((narrowing) => `${narrowing.kind} ${getPath(narrowing)}`));
  return (kind, narrowing) => keys.has(`${kind} ${getPath(narrowing)}`);
}

/** Omits the narrowings that a rename, or a narrowing in `breakingDirection`, already reports. */
export function filterRedundantNarrowings(
  narrowings: NarrowingsByDirection,
  breakingDirection: ChangeDirection,
  renames: ReadonlyMap<SchemaNarrowing, SchemaNarrowing>,
): [ChangeDirection, SchemaNarrowing[]][] {
  const safeDirection = breakingDirection === "narrowed" ? "widened" : "narrowed";
  const [breaking, safe] = [narrowings[breakingDirection], narrowings[safeDirection]];
  const [hasBreaking, hasSafe] = [createKindTest(breaking), createKindTest(safe)];
  const hasWidened = breakingDirection === "widened" ? hasBreaking : hasSafe;
  const renamed = new Set([...renames].flat().map(getPath));
  // A successor that is required where the old name was not also breaks the calls that sent neither.
  const stricter = new Set([...renames].flatMap(([old, added]) => (hasWidened("required", old) ? [] : getPath(added))));
  const isRenamed = (item: SchemaNarrowing): boolean =>
    KEY_NARROWING_KINDS.has(item.kind) && renamed.has(getPath(item));
  const isNewlyRequired = (item: SchemaNarrowing): boolean => item.kind === "required" && stricter.has(getPath(item));
  const mirrorsBreakingChange = (item: SchemaNarrowing): boolean => {
    if (!KEY_NARROWING_KINDS.has(item.kind)) return BIDIRECTIONAL_KINDS.has(item.kind) && hasBreaking(item.kind, item);
    if (hasBreaking("open-key", item) || hasBreaking("property", item)) return true;
    return hasBreaking("required", item) && hasSafe("property", item);
  };
  return [
    [breakingDirection, breaking.filter((item) => !isRenamed(item) || isNewlyRequired(item))],
    [safeDirection, safe.filter((item) => !isRenamed(item) && !mirrorsBreakingChange(item))],
  ];
}
