import { appendFileSync, existsSync, lstatSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import type { Finding } from "@callpact/core";
import { getErrorMessage } from "@callpact/utils";
import { formatDisplayPath } from "../paths.ts";
import { checkDestinations, type RejectPath } from "./check-destinations.ts";
import { hasEquivalentContent, hasEquivalentText } from "./compare-content.ts";
import { getFileVersion } from "./file-version.ts";
import { createSharedAccessFinder } from "./find-shared-access.ts";
import { createWriteFinding, type WriteFindingId } from "./findings.ts";
import { lockDirectories } from "./lock-directories.ts";
import { StagingArea } from "./staging-area.ts";
import { removeOrphanedFiles } from "./temporary-files.ts";
import type { PlannedFile, WriteAction, WriteOptions, WriteResult } from "./write-plan.ts";

interface StagingResult {
  action: WriteAction;
  temporaryPath?: string;
}

interface PreparedFile extends StagingResult {
  file: PlannedFile;
  location: string;
  version: string;
}

const SUGGESTIONS: Partial<Record<WriteFindingId, string>> = {
  "write.not-ours": "Move it away or write elsewhere. If it is generated and you do not need it, delete it.",
  "write.changed": "Run the command again.",
  "write.in-use": "Write a copy with --out or --out-dir, or rotate the log first.",
};

const isSystemError = (error: unknown): boolean => error instanceof Error && "syscall" in error;

async function prepareFile(
  { content, mode }: PlannedFile,
  location: string,
  stagingArea: StagingArea,
  dryRun: boolean,
): Promise<StagingResult> {
  const existing = statSync(location, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw Object.assign(new Error("It is not a regular file."), { syscall: "stat" });
  const action = existing ? "updated" : "created";
  const canBeUnchanged = existing !== undefined && mode !== "append";
  if (typeof content === "string") {
    if (canBeUnchanged && hasEquivalentText(location, content)) return { action: "unchanged" };
    return dryRun ? { action } : { action, temporaryPath: await stagingArea.write(location, content, existing) };
  }
  const temporaryPath = await stagingArea.write(location, content(), existing);
  return canBeUnchanged && (await hasEquivalentContent(location, temporaryPath))
    ? { action: "unchanged" }
    : { action, temporaryPath };
}

/** Rejects each file whose replacement would lose another program's write. Call it just before the renames. */
function checkConflicts(prepared: readonly PreparedFile[], rejectPath: RejectPath): void {
  const findSharedAccess = createSharedAccessFinder();
  for (const { file, location, version, action } of prepared) {
    if (action === "unchanged" || file.mode === "append") continue;
    const reason = file.mode === "exclusive" && existsSync(location) ? findSharedAccess(location) : undefined;
    if (reason) rejectPath("write.in-use", file.path, reason);
    else if (getFileVersion(location) !== version)
      rejectPath("write.changed", file.path, "changed after callpact read it, so nothing was written");
  }
}

/** The only code that writes a user's files. A rejected plan writes nothing, and no file is ever partly written. */
export async function writeFiles(files: readonly PlannedFile[], options: WriteOptions): Promise<WriteResult> {
  const { cwd, dryRun = false, remove = [], cleanedDirectories = new Set() } = options;
  const findings: Finding[] = [];
  const rejectPath: RejectPath = (problem, path, reason) => {
    const file = formatDisplayPath(cwd, path);
    const message = `${file} ${reason}${reason.endsWith(".") ? "" : "."}`;
    const details = { message, file, ...(SUGGESTIONS[problem] && { suggestion: SUGGESTIONS[problem] }) };
    // The finding is essential: `--ignore` must not make a run that wrote nothing pass.
    const isConflict = problem === "write.changed" || problem === "write.in-use";
    const finding =
      (isConflict ? undefined : options.createFinding?.(problem, details)) ?? createWriteFinding(problem, details);
    findings.push({ ...finding, essential: true });
  };

  const stagingArea = new StagingArea(dryRun);
  let currentPath = files[0]?.path ?? ".";
  try {
    const paths = files.map(({ path }) => path);
    const locations = checkDestinations(paths, options, rejectPath);
    const removals = checkDestinations(remove, options, rejectPath);
    if (findings.length > 0) return { files: [], findings };

    const directories = dryRun ? [tmpdir()] : locations.map((location) => dirname(location));
    for (const directory of new Set(directories).difference(cleanedDirectories)) {
      if (existsSync(directory)) removeOrphanedFiles(directory);
      cleanedDirectories.add(directory);
    }
    using _lock = await lockDirectories(
      dryRun ? [] : directories.filter((_, index) => files[index]?.mode === "update"),
    );

    const prepared: PreparedFile[] = [];
    for (const [index, file] of files.entries()) {
      currentPath = file.path;
      const location = locations[index] as string;
      const version = file.expectedVersion ?? getFileVersion(location);
      const stagingResult = await prepareFile(file, location, stagingArea, dryRun);
      if (stagingResult.action === "updated" && file.mayReplace?.(location) === false) {
        rejectPath("write.not-ours", file.path, "exists, and callpact did not write it");
      }
      prepared.push({ ...stagingResult, file, location, version });
    }
    if (findings.length > 0 || options.shouldAbort?.()) return { files: [], findings };
    if (!dryRun) checkConflicts(prepared, rejectPath);
    if (findings.length > 0) return { files: [], findings };

    const written = new Set(locations);
    const deletions = remove.filter((path, index) => {
      const entry = lstatSync(resolve(cwd, path), { throwIfNoEntry: false });
      return entry !== undefined && !entry.isDirectory() && !written.has(removals[index] as string);
    });
    for (const { file, location, temporaryPath } of dryRun ? [] : prepared) {
      currentPath = file.path;
      if (temporaryPath === undefined) continue;
      if (file.mode === "append") appendFileSync(location, readFileSync(temporaryPath));
      else stagingArea.commit(temporaryPath, location);
    }
    for (const path of dryRun ? [] : deletions) rmSync(resolve(cwd, (currentPath = path)));
    const completed = [
      ...prepared.map(({ file, action }) => ({ path: formatDisplayPath(cwd, file.path), action })),
      ...deletions.map((path) => ({ path: formatDisplayPath(cwd, path), action: "deleted" as const })),
    ];
    return { files: completed, findings };
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const reason = getErrorMessage(error).replace(/, \w+( '.*)?$/s, "");
    rejectPath("write.failed", currentPath, `could not be written: ${reason}`);
    return { files: [], findings };
  } finally {
    stagingArea.discard();
  }
}
