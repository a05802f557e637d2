import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "@callpact/core";
import { compareText, formatCount, getOwnProperty, suggestName } from "@callpact/utils";
import { formatDisplayPath } from "../paths.ts";
import { expandPattern, getStats } from "./expand-pattern.ts";
import { createCaptureFinding } from "./findings.ts";
import { createReadErrorFinding } from "./read-capture-bytes.ts";

export interface CaptureFile {
  /** As reports show it: from the project root with forward slashes, absolute when outside it, or `<stdin>`. */
  path: string;
  /** Absent for standard input. */
  absolutePath?: string;
  suiteNames: string[];
}

export interface CaptureSelection {
  /** The base directory of relative inputs and display paths. */
  cwd: string;
  /** Files, directories, globs or `-`. */
  inputs?: readonly string[] | undefined;
  suites?: readonly string[] | undefined;
  /** The config's suites, and the base directory of their globs, if not `cwd`. */
  captures?: Readonly<Record<string, string | readonly string[]>> | undefined;
  root?: string | undefined;
}

/** One named file, or standard input for `-`. */
export function createCaptureFile(name: string, cwd: string): CaptureFile {
  if (name === "-") return { path: "<stdin>", suiteNames: [] };
  return { path: formatDisplayPath(cwd, name), absolutePath: resolve(cwd, name), suiteNames: [] };
}

const GLOB_SYNTAX_PATTERN = /[*?{[(]/;
const MAX_NAMED_HIDDEN_FILE_COUNT = 10;

/** Equal for a file and every link to it. */
function getFileIdentity(path: string): string {
  const stats = path === "-" ? undefined : getStats(path);
  return stats?.ino && Number.isSafeInteger(stats.ino) ? `${stats.dev}:${stats.ino}` : path;
}

function createHiddenFilesNotice(paths: readonly string[]): Finding {
  const names = paths.slice(0, MAX_NAMED_HIDDEN_FILE_COUNT).join(", ");
  return createCaptureFinding("capture.hidden-files-skipped", {
    message: `Left out ${formatCount(paths.length, "hidden file")}: ${names}${paths.length > MAX_NAMED_HIDDEN_FILE_COUNT ? ", …" : "."}`,
    suggestion: "To read one, name it or match it with a glob.",
  });
}

/** Each file once: the inputs in the order given, then the suites. `findings` are errors, and `notices` are not. */
export async function resolveCaptures(
  selection: CaptureSelection,
): Promise<{ files: CaptureFile[]; findings: Finding[]; notices: Finding[] }> {
  const { inputs = [], suites = [], captures = {} } = selection;
  const cwd = resolve(selection.cwd);
  const files = new Map<string, CaptureFile>();
  const findings: Finding[] = [];
  const hiddenPaths = new Set<string>();
  const addFinding = (...args: Parameters<typeof createCaptureFinding>): void =>
    void findings.push(createCaptureFinding(...args));
  const addFile = (absolutePath: string): CaptureFile => {
    const identity = getFileIdentity(absolutePath);
    const existing = files.get(identity);
    // A file's real name takes precedence over a symbolic link's.
    const existingPath = existing?.absolutePath;
    const isLink = existingPath && lstatSync(existingPath, { throwIfNoEntry: false })?.isSymbolicLink();
    if (existing && !isLink) return existing;
    // Computing a relative path costs more than reading a small file.
    const file: CaptureFile = absolutePath.startsWith(`${cwd}/`)
      ? { path: absolutePath.slice(cwd.length + 1), absolutePath, suiteNames: [] }
      : createCaptureFile(absolutePath, cwd);
    file.suiteNames = existing?.suiteNames ?? [];
    files.set(identity, file);
    return file;
  };
  const expandInput = async (pattern: string, root: string, exclusions?: string[]): Promise<string[]> => {
    const expansion = await expandPattern(pattern, root, exclusions);
    for (const path of expansion.hiddenPaths) hiddenPaths.add(path);
    for (const { path, error } of expansion.unreadableDirectories)
      findings.push(createReadErrorFinding(error, formatDisplayPath(cwd, path)));
    return expansion.paths;
  };

  if (inputs.length + suites.length === 0) {
    const suggestion = "Name files, directories or globs, - for standard input, or a suite with --suite.";
    addFinding("capture.no-inputs", { message: "No capture was given.", suggestion });
  }
  for (const input of inputs) {
    if (input === "-") {
      addFile(input);
      continue;
    }
    const paths = await expandInput(input, cwd);
    for (const path of paths) addFile(path);
    if (paths.length > 0) continue;
    const cause = getStats(resolve(cwd, input))
      ? "The directory contains no captures."
      : /[*?{]/.test(input)
        ? "No file matches."
        : "There is no such file.";
    addFinding("capture.file-read-failed", { message: cause, file: input });
  }
  for (const suite of new Set(suites)) {
    const globs = getOwnProperty(captures, suite) as string | readonly string[] | undefined;
    if (globs === undefined) {
      const names = Object.keys(captures);
      const suggestion =
        suggestName(suite, names) ??
        (names.length > 0 ? `The suites are: ${names.join(", ")}.` : "The config has no captures.");
      addFinding("capture.suite-unknown", { message: `There is no suite named "${suite}".`, suggestion });
      continue;
    }
    const patterns = [globs].flat();
    const exclusions = patterns.filter((pattern) => pattern.startsWith("!"));
    const included = patterns.filter((pattern) => !pattern.startsWith("!"));
    const root = selection.root ?? cwd;
    const matches: string[][] = [];
    for (const pattern of included) matches.push(await expandInput(pattern, root, exclusions));
    const paths = [...new Set(matches.flat())].sort(compareText);
    for (const file of paths.map(addFile)) if (!file.suiteNames.includes(suite)) file.suiteNames.push(suite);
    for (const pattern of paths.length > 0 ? included : []) {
      const path = resolve(root, pattern);
      if (GLOB_SYNTAX_PATTERN.test(pattern) || getStats(path) || paths.includes(path)) continue;
      const message = `Suite "${suite}" names it, but there is no such file.`;
      addFinding("capture.file-read-failed", { message, file: formatDisplayPath(cwd, path) });
    }
    const message = `Suite "${suite}" matches no file: ${patterns.join(", ")}`;
    if (paths.length === 0) addFinding("capture.suite-empty", { message });
  }
  const skippedPaths = [...hiddenPaths].filter((path) => !files.has(getFileIdentity(path)));
  const displayPaths = skippedPaths.map((path) => formatDisplayPath(cwd, path));
  const notices = displayPaths.length > 0 ? [createHiddenFilesNotice(displayPaths)] : [];
  return { files: [...files.values()], findings, notices };
}
