import { resolve } from "node:path";
import type { OwnedFile } from "@callpact/artifacts";
import type { Finding } from "@callpact/core";
import { formatDisplayPath, type Project, writeFiles } from "@callpact/project";
import type { ArtifactReportFields } from "@callpact/report";
import { createArtifactFinding } from "../artifacts/findings.ts";
import { createArtifactWriteFinding, planArtifacts, toArtifactChanges } from "../artifacts/plan-artifacts.ts";
import type { ParsedOptions } from "../option-schemas.ts";

function createEditedFinding(file: string | undefined): Finding {
  return createArtifactFinding("artifact.edited", {
    message: `${file} was changed after callpact wrote it, by hand or by a merge, so nothing was written.`,
    suggestion: "Move any edit that you need into the contract, then run `callpact generate --force`.",
    file,
  });
}

/** Writes the project's artifacts. `artifacts` is absent when an error prevented all writes. */
export async function writeArtifacts(
  project: Project,
  { dryRun = false, clean, force }: ParsedOptions<"generate"> = {},
): Promise<Pick<ArtifactReportFields, "artifacts"> & { findings: Finding[] }> {
  const { cwd, outDir, sources } = project;
  const orphanMode = clean ? "dropped" : "remaining";
  const { files, findings, orphans, isEdited } = await planArtifacts(project, orphanMode);
  const getDisplayPath = ({ path }: OwnedFile): string => formatDisplayPath(cwd, resolve(outDir, path));
  if (clean && orphans.outside.length > 0) {
    const writeErrors = orphans.outside.map(getDisplayPath).map((file) => {
      const message = `The manifest lists ${file}, which leads outside ${formatDisplayPath(cwd, outDir)}.`;
      const suggestion = "Run `callpact generate` without --clean to drop the entry.";
      const details = { message, suggestion, file, essential: true } as const;
      return createArtifactFinding("artifact.path-outside-out-dir", details);
    });
    return { findings: [...findings, ...writeErrors] };
  }

  const remove = clean ? orphans.removable.map(getDisplayPath) : [];
  const editedFiles = new Set<string>();
  const guardedFiles = files.map((file) => ({
    ...file,
    mayReplace(location: string): boolean {
      if (!force && isEdited(file.path)) editedFiles.add(formatDisplayPath(cwd, file.path));
      return !editedFiles.has(formatDisplayPath(cwd, file.path)) && file.mayReplace?.(location) !== false;
    },
  }));
  const result = await writeFiles(guardedFiles, {
    cwd,
    dryRun,
    within: outDir,
    inputs: sources,
    remove,
    createFinding: (problem, details) =>
      editedFiles.has(details.file ?? "")
        ? createEditedFinding(details.file)
        : createArtifactWriteFinding?.(problem, details),
  });
  if (result.findings.length > 0) return { findings: [...findings, ...result.findings] };
  const keptFindings = (clean ? orphans.edited : []).map(getDisplayPath).map((file) => {
    const message = `${file} is no longer generated, but it was edited, so it is kept.`;
    const suggestion = "Delete it if you do not need it.";
    return createArtifactFinding("artifact.kept", { message, suggestion, file });
  });
  return { findings: [...findings, ...keptFindings], artifacts: { ...toArtifactChanges(result), dryRun } };
}
