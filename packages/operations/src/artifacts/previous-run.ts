import { existsSync, lstatSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hashText, isUnedited, type OwnedFile, parseManifest, type StoredManifest } from "@callpact/artifacts";
import { CallpactError } from "@callpact/core";
import {
  formatDisplayPath,
  isInsideDirectory,
  MANIFEST_FILE,
  type Project,
  readText,
  resolveRealPath,
} from "@callpact/project";
import { getErrorMessage, isSameJsonText } from "@callpact/utils";
import { createArtifactFinding } from "./findings.ts";

/** The manifest of the previous run, as found in the output directory. */
export interface PreviousRun {
  /** Whether a file has the manifest's name. */
  found: boolean;
  text?: string;
  /** Absent also when that file is another program's. */
  manifest?: StoredManifest;
}

export interface OrphanedFiles {
  /** Unedited since callpact wrote them. */
  removable: OwnedFile[];
  edited: OwnedFile[];
  /** The manifest's entries that lead out of the output directory. */
  outside: OwnedFile[];
  /** Planned paths that are an owned file under another case, as they can be on macOS and Windows. */
  renamedTo: Set<string>;
}

/** Only paths of this form are removed, regardless of the manifest's entries. */
const REMOVABLE_PATH_PATTERN = /^(fixtures|schemas|docs|scenarios)\/[^/\\]+\.(json|md)$/;

function readArtifactText({ cwd }: Project, path: string): string {
  try {
    return readText(path);
  } catch (cause) {
    const file = formatDisplayPath(cwd, path);
    const message = `${file} could not be read: ${getErrorMessage(cause)}`;
    throw new CallpactError(createArtifactFinding("artifact.write-failed", { message, file }), { cause });
  }
}

/** Throws `CallpactError` when the manifest cannot be read, or is from a later release. */
export function readPreviousRun(project: Project): PreviousRun {
  const { cwd, outDir } = project;
  const path = join(outDir, MANIFEST_FILE);
  if (!existsSync(path)) return { found: false };
  if (!statSync(path).isFile()) return { found: true };
  const text = readArtifactText(project, path);
  const manifest = parseManifest(text, formatDisplayPath(cwd, outDir), formatDisplayPath(cwd, path));
  return { found: true, text, manifest };
}

/**
 * Whether the file at `path` matches none of its manifest `entries`, of which a merge can leave two. A file with
 * conflict markers does not count, because git holds both of its sides.
 */
export function hasManualEdits(project: Project, path: string, entries: readonly OwnedFile[]): boolean {
  const text = readArtifactText(project, path);
  return !/^<{7} [\s\S]*^>{7} /m.test(text) && !entries.some((entry) => isUnedited(entry, text));
}

/** Returns a hash function that keeps the stored hash of a JSON file whose keys only changed order. */
export function createStableHasher(
  project: Project,
  owned: readonly OwnedFile[],
): (path: string, content: string) => string {
  const byPath = new Map(owned.map((file) => [file.path, file]));
  return (path, content) => {
    const [hash, file] = [hashText(content), byPath.get(path)];
    if (!file || file.hash === hash || !path.endsWith(".json")) return hash;
    const location = join(project.outDir, path);
    if (!existsSync(location) || !statSync(location).isFile()) return hash;
    const text = readArtifactText(project, location);
    return isSameJsonText(text, content) && isUnedited(file, text) ? file.hash : hash;
  };
}

/** The files that the manifest owns, that still exist, and that are not among the planned paths. */
export function findOrphanedFiles(
  project: Project,
  owned: readonly OwnedFile[],
  planned: readonly string[],
): OrphanedFiles {
  const { outDir } = project;
  const realOutDir = resolveRealPath(outDir);
  const visitedPaths = new Set(planned);
  const plannedByLowerCase = new Map(planned.map((path) => [path.toLowerCase(), path]));
  const getStats = (path: string): ReturnType<typeof lstatSync> =>
    lstatSync(resolve(outDir, path), { throwIfNoEntry: false });
  const orphans: OrphanedFiles = { removable: [], edited: [], outside: [], renamedTo: new Set() };
  for (const file of owned) {
    if (visitedPaths.has(file.path)) continue;
    visitedPaths.add(file.path);
    const path = resolve(outDir, file.path);
    if (
      !isInsideDirectory(realOutDir, resolveRealPath(path)) ||
      !isInsideDirectory(realOutDir, resolveRealPath(dirname(path)))
    ) {
      orphans.outside.push(file);
      continue;
    }
    const entry = REMOVABLE_PATH_PATTERN.test(file.path) && existsSync(path) ? getStats(file.path) : undefined;
    const caseVariant = plannedByLowerCase.get(file.path.toLowerCase());
    if (!entry?.isFile()) continue;
    if (caseVariant !== undefined && getStats(caseVariant)?.ino === entry.ino) {
      orphans.renamedTo.add(caseVariant);
      continue;
    }
    const text = readArtifactText(project, path);
    orphans[isUnedited(file, text) ? "removable" : "edited"].push(file);
  }
  return orphans;
}
