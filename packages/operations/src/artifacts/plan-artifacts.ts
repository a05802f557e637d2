import { join } from "node:path";
import { createArtifacts, formatManifest } from "@callpact/artifacts";
import type { Finding } from "@callpact/core";
import {
  formatDisplayPath,
  MANIFEST_FILE,
  type PlannedFile,
  type Project,
  type WriteOptions,
  type WriteResult,
} from "@callpact/project";
import type { ArtifactChanges } from "@callpact/report";
import { isSameJsonText } from "@callpact/utils";
import packageFile from "../../package.json" with { type: "json" };
import { loadConfiguredScenarios } from "../scenarios/load-configured-scenarios.ts";
import { createArtifactFinding } from "./findings.ts";
import {
  createStableHasher,
  findOrphanedFiles,
  hasManualEdits,
  type OrphanedFiles,
  type PreviousRun,
  readPreviousRun,
} from "./previous-run.ts";

export interface ArtifactPlan {
  /** With absolute paths, the manifest last. Each may replace only a file that callpact wrote. */
  files: PlannedFile[];
  /** Findings for tools whose artifacts are incomplete. */
  findings: Finding[];
  previous: PreviousRun;
  orphans: OrphanedFiles;
  /** Whether the manifest lists the file at this absolute path, and it no longer has the listed hash. */
  isEdited: (path: string) => boolean;
}

/**
 * Every file that `generate` writes for a project. `mode` says what the manifest does with files of
 * earlier runs: list those that remain, drop them because they are being removed, or list them as before.
 */
export async function planArtifacts(
  project: Project,
  mode: "remaining" | "dropped" | "as-before",
): Promise<ArtifactPlan> {
  const { cwd, config, contracts, providers } = project;
  const previous = readPreviousRun(project);
  const compiledScenarios = await loadConfiguredScenarios(project);
  const artifactSet = await createArtifacts(contracts, { ...config, providers, compiledScenarios });
  const owned = previous.manifest?.files ?? [];
  const planned = artifactSet.files.map(({ path }) => path);
  const orphans = findOrphanedFiles(project, owned, planned);

  const plannedPaths = new Set(planned);
  const listedOrphans = {
    remaining: [...orphans.removable, ...orphans.edited],
    dropped: [],
    "as-before": owned.filter(({ path }) => !plannedPaths.has(path)),
  }[mode];
  const formatManifestForVersion = (version: string): string =>
    formatManifest(artifactSet, {
      outDir: formatDisplayPath(cwd, project.outDir),
      version,
      leftovers: listedOrphans,
      getRecordedHash: createStableHasher(project, owned),
    });
  // An upgrade that changes no file must not make the manifest stale.
  const lastVersion = previous.manifest?.generatorVersion ?? packageFile.version;
  let manifest = formatManifestForVersion(lastVersion);
  if (lastVersion !== packageFile.version && !isSameJsonText(manifest, previous.text ?? ""))
    manifest = formatManifestForVersion(packageFile.version);

  const ownedPaths = new Set(owned.map(({ path }) => path));
  const isOwned = (path: string): boolean => ownedPaths.has(path) || orphans.renamedTo.has(path);
  const ownedByPath = Map.groupBy(owned, ({ path }) => path.toLowerCase());
  const isEdited = (path: string): boolean => {
    const entries = ownedByPath.get(formatDisplayPath(project.outDir, path).toLowerCase());
    return entries !== undefined && hasManualEdits(project, path, entries);
  };
  const files: PlannedFile[] = [
    ...artifactSet.files.map(({ path, content }) => ({
      path: join(project.outDir, path),
      content,
      mayReplace: () => isOwned(path),
    })),
    {
      path: join(project.outDir, MANIFEST_FILE),
      content: manifest,
      mayReplace: () => previous.manifest !== undefined,
    },
  ];
  return { files, findings: artifactSet.findings, previous, orphans, isEdited };
}

export const createArtifactWriteFinding: WriteOptions["createFinding"] = (problem, details) => {
  if (problem === "write.outside-root") return createArtifactFinding("artifact.path-outside-out-dir", details);
  return problem === "write.failed" ? createArtifactFinding("artifact.write-failed", details) : undefined;
};

export function toArtifactChanges({ files }: WriteResult): ArtifactChanges {
  const changes: ArtifactChanges = { created: [], updated: [], unchanged: [], deleted: [] };
  for (const { path, action } of files) changes[action].push(path);
  return changes;
}
