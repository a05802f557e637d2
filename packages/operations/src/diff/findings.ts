import { defineFindings } from "@callpact/core/provider";

export const createDiffFinding = defineFindings({
  "diff.no-repository": {
    severity: "error",
    preventsRun: true,
    title: "Git cannot be read",
    explanation:
      "The baseline comes from git, but git is missing, or the directory is in no repository that it can read. Pass `--against <file>` instead.",
  },
  "diff.shallow-clone": {
    severity: "error",
    preventsRun: true,
    title: "The clone is shallow",
    explanation:
      "The history does not reach the baseline. Set `fetch-depth: 0` on `actions/checkout`, or fetch the base branch with `--unshallow`.",
  },
  "diff.base-not-found": {
    severity: "error",
    preventsRun: true,
    title: "Baseline not found",
    explanation:
      "`--against` names no file or commit, or there is no default branch that shares history with this one. Fetch it, or name another.",
  },
  "diff.no-baseline-snapshot": {
    severity: "error",
    preventsRun: true,
    title: "The base commit has no snapshot yet",
    explanation:
      "There are no baseline tool definitions. Run `callpact generate` and commit the snapshot; branches that start after that commit are checked against it.",
  },
  "diff.snapshot-ignored": {
    severity: "error",
    preventsRun: true,
    title: "Git ignores the snapshot",
    explanation:
      "The base commit has no snapshot, and no commit will have one while an ignore rule covers it. Remove the rule, and commit the snapshot.",
  },
  "diff.snapshot-moved": {
    severity: "error",
    preventsRun: true,
    title: "The snapshot has moved",
    explanation:
      "The base commit keeps a snapshot at another path, as when `outDir` or the project's directory changes. Name it with `--against <ref>:<path>`.",
  },
  "diff.baseline-outdated": {
    severity: "info",
    title: "The baseline is a version 1 snapshot",
    explanation:
      "It holds JSON Schemas and descriptions, but no fingerprints of validation code or other fields, so only what it holds is compared. Run `callpact generate` and commit the snapshot.",
  },
  "diff.nothing-replayed": {
    severity: "warning",
    title: "No recorded call honours the baseline",
    explanation:
      "Only a call that was valid can break, so the replay showed nothing. `callpact validate` says what is wrong with the calls.",
  },
  "diff.unused-waiver": {
    severity: "warning",
    title: "Unused waiver",
    explanation:
      "No change has this fingerprint, usually because the change is now part of the baseline. Remove the waiver, or it will waive the same change again.",
  },
  "diff.mentions-incomplete": {
    severity: "warning",
    title: "Not every prompt was searched",
    explanation:
      "A `prompts` glob matches no file, or a prompt or scenario cannot be read, so an old name may remain in more files than are listed.",
  },
});
