import { type Dirent, readdirSync, type Stats, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { compareText } from "@callpact/utils";

export interface PatternExpansion {
  /** Absolute and sorted. A dangling link is listed, so that opening it fails. */
  paths: string[];
  /** Hidden files of a directory that were skipped. */
  hiddenPaths: string[];
  unreadableDirectories: { path: string; error: unknown }[];
}

/** Every file of a directory is read, except those whose names show that they are not captures. */
const NON_CAPTURE_FILE_PATTERN =
  /\.(?:mdx?|rst|html?|css|[cm]?[jt]sx?|pyc?|rb|go|rs|sh|png|jpe?g|gif|svg|pdf|lock)$|[\\/](?:(?:readme|licen[cs]e)(?:\.txt)?|\.(?:git\w+|keep|DS_Store|[_#][^\\/]*))$/i;
const LOG_EXTENSION_PATTERN = /\.(?:jsonl|ndjson|har|sse)(?:\.\d+)?(?:\.gz)?$/i;
const DOCUMENT_EXTENSION_PATTERN = /(?<!rc|config|settings)\.(?:json|ya?ml|log)(?:\.\d+)?(?:\.gz)?$/i;

export function getStats(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Presents a dangling link as a file, because tinyglobby would drop it. */
function exposeDanglingLink(directory: string, entry: Dirent): Dirent {
  if (!entry.isSymbolicLink() || getStats(join(directory, entry.name))) return entry;
  return Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false });
}

async function globFiles(
  patterns: readonly string[],
  cwd: string,
  ignoredGlobs: string[] = [],
): Promise<PatternExpansion> {
  const { globSync } = await import("tinyglobby");
  const unreadableDirectories: PatternExpansion["unreadableDirectories"] = [];
  // tinyglobby suppresses every error.
  const readDirectory = (path: string): Dirent[] => {
    try {
      return readdirSync(path, { withFileTypes: true }).map((entry) => exposeDanglingLink(path, entry));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT" && code !== "ENOTDIR") unreadableDirectories.push({ path: resolve(path), error });
      return [];
    }
  };
  const includesNodeModules = patterns.some((pattern) => pattern.includes("node_modules"));
  const matchedPaths = globSync([...patterns], {
    cwd,
    dot: true,
    ignore: includesNodeModules ? [] : ["**/node_modules/**", "**/.git/**", ...ignoredGlobs],
    absolute: true,
    expandDirectories: false,
    fs: { readdirSync: readDirectory as unknown as typeof readdirSync },
  });
  const paths = (sep === "/" ? matchedPaths : matchedPaths.map((path) => resolve(path))).sort(compareText);
  return { paths, hiddenPaths: [], unreadableDirectories };
}

/** Most hidden files are settings, so a hidden file is read only if it has a capture's extension. */
function isExcludedHiddenFile(relativePath: string): boolean {
  if (!relativePath.includes(`${sep}.`) || LOG_EXTENSION_PATTERN.test(relativePath)) return false;
  const isInHiddenDirectory = relativePath.slice(0, -basename(relativePath).length).includes(`${sep}.`);
  return isInHiddenDirectory || !DOCUMENT_EXTENSION_PATTERN.test(relativePath);
}

/** The files of a path or glob. An existing path is used literally, even if it has glob syntax. */
export async function expandPattern(
  pattern: string,
  cwd: string,
  exclusions: readonly string[] = [],
): Promise<PatternExpansion> {
  const path = resolve(cwd, pattern);
  const stats = getStats(path);
  if (!stats) return globFiles([pattern, ...exclusions], cwd);
  if (!stats.isDirectory()) return { paths: [path], hiddenPaths: [], unreadableDirectories: [] };
  const { paths, unreadableDirectories } = await globFiles(["**"], path, ["**/.callpact/**", "**/.venv/**"]);
  const excludedGlobs = exclusions.map((glob) => glob.slice(1));
  const excluded = new Set(exclusions.length > 0 ? (await globFiles(excludedGlobs, cwd)).paths : []);
  const { read = [], hidden = [] } = Object.groupBy(
    paths.filter((file) => !NON_CAPTURE_FILE_PATTERN.test(file) && !excluded.has(file)),
    (file) => (isExcludedHiddenFile(file.slice(path.length)) ? "hidden" : "read"),
  );
  return { paths: read, hiddenPaths: hidden, unreadableDirectories };
}
