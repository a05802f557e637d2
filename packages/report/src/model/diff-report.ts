import type { ExitCode } from "@callpact/core";
import { EXIT_CODES } from "@callpact/core/internal";
import type { Change, ChangeLevel, VersionBump } from "@callpact/diff";

export interface DiffSummary {
  /** A description of the baseline. */
  baseline: string;
  tools: { before: number; after: number };
  /** The lowest level that fails the run. */
  failOn: Exclude<ChangeLevel, "safe">;
  /** The suggested semantic version bump. A waived break still needs a major one. */
  bump: VersionBump;
  /** `alreadyInvalid` calls did not honour the baseline either. */
  replay?: { calls: number; broken: number; alreadyInvalid: number };
}

export interface DiffReportFields {
  /** The most serious first. */
  changes?: Change[];
  diff?: DiffSummary;
}

export function failsRun({ level, waived }: Change, failOn: DiffSummary["failOn"]): boolean {
  return waived === undefined && (level === "breaking" || level === failOn);
}

/** An undecided change makes the run inconclusive, so it needs a waiver too. */
export function needsWaiver(change: Change, failOn: DiffSummary["failOn"]): boolean {
  return failsRun(change, failOn) || (change.undecided === true && change.waived === undefined);
}

/** 1 for a change that fails the run, 4 for one that is undecided, and otherwise undefined. */
export function getDiffExitCode(changes: readonly Change[], failOn: DiffSummary["failOn"]): ExitCode | undefined {
  if (changes.some((change) => failsRun(change, failOn))) return EXIT_CODES.violations;
  return changes.some((change) => needsWaiver(change, failOn)) ? EXIT_CODES.inconclusive : undefined;
}
