import { existsSync, lstatSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { formatDisplayPath, isInsideDirectory, resolveRealPath } from "../paths.ts";
import type { WriteFindingId } from "./findings.ts";
import type { WriteOptions } from "./write-plan.ts";

export type RejectPath = (problem: WriteFindingId, path: string, message: string) => void;

type DirectoryInfo = { realPath: string; exists: boolean };

const inspectDirectory = (path: string): DirectoryInfo => ({
  realPath: resolveRealPath(path),
  exists: existsSync(path),
});

/** The real path of each of `paths`. Calls `rejectPath` for each one that must not be written or deleted. */
export function checkDestinations(paths: readonly string[], options: WriteOptions, rejectPath: RejectPath): string[] {
  const { cwd, within = cwd } = options;
  const boundary = within === false ? undefined : resolveRealPath(resolve(cwd, within));
  const inputs = new Set(options.inputs?.map((input) => resolveRealPath(resolve(cwd, input))));
  const directories = new Map<string, DirectoryInfo>();
  const claimedPaths = new Set<string>();

  // Thousands of files share a few directories, and resolving a path is slow.
  const resolveDestination = (path: string): string => {
    const directory = directories.getOrInsertComputed(dirname(path), inspectDirectory);
    const location = join(directory.realPath, basename(path));
    return directory.exists && lstatSync(location, { throwIfNoEntry: false })?.isSymbolicLink()
      ? resolveRealPath(location)
      : location;
  };

  return paths.map((path) => {
    const location = resolveDestination(resolve(cwd, path));
    // macOS and Windows would treat these as one file.
    const caseFoldedPath = location.normalize().toLowerCase();
    if (boundary !== undefined && !isInsideDirectory(boundary, location)) {
      const directoryLabel = within === cwd ? "the project" : formatDisplayPath(cwd, within as string);
      rejectPath("write.outside-root", path, `leads outside ${directoryLabel}`);
    } else if (inputs.has(location)) rejectPath("write.is-input", path, "is one of the command's inputs");
    else if (claimedPaths.has(caseFoldedPath)) rejectPath("write.collision", path, "would be written twice");
    claimedPaths.add(caseFoldedPath);
    return location;
  });
}
