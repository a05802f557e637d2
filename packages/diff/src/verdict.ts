import type { Change, VersionBump } from "./change.ts";
import type { Waiver } from "./waiver.ts";

const normalizeFingerprint = ({ fingerprint }: Waiver): string => fingerprint.trim().toLowerCase();

/** Returns `changes` with their waivers' reasons, and the waivers that match no change. */
export function applyWaivers(
  changes: readonly Change[],
  waivers: readonly Waiver[],
): { changes: Change[]; unused: Waiver[] } {
  const reasons = new Map(waivers.map((waiver) => [normalizeFingerprint(waiver), waiver.reason]));
  const present = new Set(changes.map(({ fingerprint }) => fingerprint));
  return {
    changes: changes.map((change) => {
      const waived = reasons.get(change.fingerprint);
      return waived === undefined ? change : { ...change, waived };
    }),
    unused: waivers.filter((waiver) => !present.has(normalizeFingerprint(waiver))),
  };
}

/** Any proven break is major, even a waived or deprecated one. Description and annotation changes alone are a patch. */
export function suggestBump(changes: readonly Change[]): VersionBump {
  if (changes.some(({ level, witness }) => level === "breaking" || witness !== undefined)) return "major";
  if (changes.some(({ id }) => id !== "description-changed" && id !== "annotation-changed")) return "minor";
  return changes.length > 0 ? "patch" : "none";
}
