/** Paths by action. For a dry run or an inspection, the actions are those that `generate` would take. */
export interface ArtifactChanges {
  created: string[];
  updated: string[];
  unchanged: string[];
  deleted: string[];
}

export interface ArtifactInspection {
  /** Whether `--check` was given. */
  checked: boolean;
  fresh: boolean;
  manifest: { path: string; found: boolean; valid: boolean };
  missing: string[];
  stale: string[];
  /** Files of an earlier run, which `generate --clean` would remove. */
  cleanable: string[];
}

export interface ArtifactReportFields {
  artifacts?: ArtifactChanges & { dryRun: boolean };
  artifactInspection?: ArtifactInspection;
}
