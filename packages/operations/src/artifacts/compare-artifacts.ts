import { join } from "node:path";
import type { Finding } from "@callpact/core";
import { formatDisplayPath, MANIFEST_FILE, type Project, writeFiles } from "@callpact/project";
import type { ArtifactChanges, ArtifactInspection } from "@callpact/report";
import { createArtifactFinding } from "./findings.ts";
import { createArtifactWriteFinding, planArtifacts, toArtifactChanges } from "./plan-artifacts.ts";

export interface ArtifactComparison {
  inspection: Omit<ArtifactInspection, "checked">;
  changes: ArtifactChanges;
  /** Findings for missing, stale and orphaned files. */
  freshnessFindings: Finding[];
  /** The errors that prevented the comparison. */
  accessErrors: Finding[];
  contractFindings: Finding[];
}

/** Compares the output directory with what `generate` would write, and writes nothing. */
export async function compareArtifacts(project: Project): Promise<ArtifactComparison> {
  const { cwd, outDir } = project;
  const { files, findings, previous, orphans } = await planArtifacts(project, "as-before");
  const contents = files.map(({ path, content }) => ({ path, content }));
  const result = await writeFiles(contents, {
    cwd,
    dryRun: true,
    within: outDir,
    createFinding: createArtifactWriteFinding,
  });
  const changes = toArtifactChanges(result);
  const { created: missing, updated: stale } = changes;
  const cleanable = orphans.removable.map(({ path }) => formatDisplayPath(cwd, join(outDir, path)));

  const suggestion = "Run `callpact generate`.";
  const staleFindings = Object.entries({ missing, stale }).flatMap(([state, paths]) =>
    paths.map((file) => createArtifactFinding("artifact.stale", { message: `${file} is ${state}.`, suggestion, file })),
  );
  const orphanFindings = cleanable.map((file) =>
    createArtifactFinding("artifact.cleanable", {
      message: `${file} is no longer generated.`,
      suggestion: "Run `callpact generate --clean`.",
      file,
    }),
  );
  const fresh = staleFindings.length + result.findings.length === 0;
  const path = formatDisplayPath(cwd, join(outDir, MANIFEST_FILE));
  const manifest = { path, found: previous.found, valid: previous.manifest?.valid ?? false };
  return {
    inspection: { fresh, manifest, missing, stale, cleanable },
    changes,
    freshnessFindings: [...staleFindings, ...orphanFindings],
    accessErrors: result.findings,
    contractFindings: findings,
  };
}
