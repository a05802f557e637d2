import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** The manifest's file name in the output directory. */
export const MANIFEST_FILE = "manifest.json";

export function isInsideDirectory(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== ".." && !relativePath.startsWith(`..${sep}`) && !isAbsolute(relativePath);
}

/** A path as reports show it: relative with forward slashes inside the project, absolute outside it. */
export function formatDisplayPath(cwd: string, path: string): string {
  const absolute = resolve(cwd, path);
  return (isInsideDirectory(cwd, absolute) ? relative(cwd, absolute) || "." : absolute).replaceAll(sep, "/");
}

/** Resolves every symbolic link in `path`, which need not exist. */
export function resolveRealPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) return path;
    const location = join(resolveRealPath(dirname(path)), basename(path));
    const isDanglingLink = lstatSync(location, { throwIfNoEntry: false })?.isSymbolicLink();
    return isDanglingLink ? resolveRealPath(resolve(dirname(location), readlinkSync(location))) : location;
  }
}

/** `directory` or its nearest ancestor that contains `name`. */
export function findAncestorDirectory(name: string, directory: string): string | undefined {
  if (existsSync(join(directory, name))) return directory;
  return dirname(directory) === directory ? undefined : findAncestorDirectory(name, dirname(directory));
}
