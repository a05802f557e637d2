import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import { type CallpactError, type Finding, isCallpactError, type ToolDefinition } from "@callpact/core";
import { SNAPSHOT_FILE } from "@callpact/core/internal";
import {
  formatDisplayPath,
  isInsideDirectory,
  type Project,
  readToolsFile,
  readToolsFromBytes,
  resolveRealPath,
} from "@callpact/project";
import { type BaseCommit, findMergeBase, resolveNamedCommit } from "./base-commit.ts";
import { createBaselineError, GitRepository } from "./git.ts";

export interface Baseline {
  tools: ToolDefinition[];
  /** A description of the baseline's source, for the report. */
  label: string;
  findings: Finding[];
  /** Reads a file that was generated with the snapshot. `path` starts from the snapshot's directory. */
  readArtifact?: (path: string) => Buffer | undefined;
  /** The previous commit's baseline, when this one is HEAD on the default branch. */
  loadPrevious?: () => Promise<Baseline | undefined>;
}

const GENERATE_SUGGESTION = "Run `callpact generate` and commit the snapshot, or pass --against <file>.";

/** `path` as a git pathspec relative to `cwd`. */
const toGitPath = (cwd: string, path: string): string =>
  `./${relative(resolveRealPath(cwd), resolveRealPath(resolve(cwd, path))).replaceAll(sep, "/")}`;

async function readCommittedTools(
  git: GitRepository,
  base: BaseCommit,
  paths: readonly string[],
  project: Project,
): Promise<Baseline | undefined> {
  const files = paths.flatMap((path) => {
    const bytes = git.readFile(base.commit, path);
    return bytes ? [{ bytes, name: `${base.commit.slice(0, 7)}:${path}` }] : [];
  });
  if (files.length === 0) return undefined;
  const toolFiles = await Promise.all(
    files.map(({ bytes, name }) => readToolsFromBytes(bytes, name, project.providers)),
  );
  return {
    tools: toolFiles.flatMap(({ tools }) => tools),
    findings: toolFiles.flatMap(({ findings }) => findings),
    label: base.label,
    ...(posix.basename(paths[0] ?? "") === SNAPSHOT_FILE && {
      readArtifact: (path) => git.readFile(base.commit, (paths[0] as string).slice(0, -SNAPSHOT_FILE.length) + path),
    }),
  };
}

/** The path of a snapshot that `commit` has elsewhere in this project, or in a directory that no longer exists. */
function findMovedSnapshot(git: GitRepository, commit: string, cwd: string): string | undefined {
  const glob = `:(top,glob)**/${SNAPSHOT_FILE}`;
  const grepOutput = git.tryCommand("grep", "-lzF", "--full-name", '"callpact-snapshot"', commit, "--", glob) ?? "";
  return grepOutput
    .split("\0")
    .filter(Boolean)
    .map((entry) => entry.slice(commit.length + 1))
    .find(
      (path) =>
        isInsideDirectory(resolveRealPath(cwd), join(git.rootDirectory, path)) ||
        !existsSync(join(git.rootDirectory, path)),
    );
}

/** `ci` skips `diff.no-baseline-snapshot`, so a moved or ignored snapshot has a different id. */
function createMissingSnapshotError(
  git: GitRepository,
  base: BaseCommit | undefined,
  path: string,
  cwd: string,
): CallpactError {
  const displayPath = path.slice(2);
  const missing = base ? `There is no ${displayPath} at ${base.label}.` : "This repository has no commits.";
  // This throws where the commit cannot be read, as in a partial clone that is offline.
  if (base) git.runCommand("ls-tree", base.commit, "--", path);
  const moved = base && findMovedSnapshot(git, base.commit, cwd);
  if (moved) {
    const suggestion = `If it is this project's, pass --against ${base.commit.slice(0, 12)}:${moved}`;
    return createBaselineError("diff.snapshot-moved", `${missing} That commit has a snapshot at ${moved}.`, suggestion);
  }
  if (git.tryCommand("check-ignore", "--quiet", path) !== undefined) {
    return createBaselineError(
      "diff.snapshot-ignored",
      `${missing} Git ignores ${displayPath}.`,
      `Stop ignoring it. ${GENERATE_SUGGESTION}`,
    );
  }
  return createBaselineError("diff.no-baseline-snapshot", missing, GENERATE_SUGGESTION);
}

function openGit(cwd: string, against: string | undefined): GitRepository {
  try {
    return new GitRepository(cwd);
  } catch (error) {
    if (against === undefined || !isCallpactError(error)) throw error;
    const message = `${against} is not a file, and cannot be looked up as a commit: ${error.finding.message}`;
    throw createBaselineError("diff.base-not-found", message, "Check the path.");
  }
}

async function loadGitBaseline(
  project: Project,
  against: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<Baseline> {
  const { cwd, outDir, options } = project;
  const git = openGit(cwd, against);
  const [, ref = against, namedPath] = /^([^:]{2,}):(.+)$/.exec(against ?? "") ?? [];
  const base = ref === undefined ? findMergeBase(git, env) : resolveNamedCommit(git, ref);
  if (base && namedPath !== undefined) {
    const baseline = await readCommittedTools(
      git,
      { ...base, label: `${namedPath} at ${base.label}` },
      [namedPath],
      project,
    );
    if (baseline) return baseline;
    const suggestion = "The path starts from the repository's root, or from this directory when it begins with ./";
    throw createBaselineError("diff.base-not-found", `There is no ${namedPath} at ${base.label}.`, suggestion);
  }
  const snapshot = toGitPath(cwd, join(outDir, SNAPSHOT_FILE));
  // The committed versions of the `tools` files can replace a snapshot.
  const toolFilePaths = options.toolFiles?.map((file) => toGitPath(cwd, file)) ?? [];
  const loadCommitBaseline = async (commit: BaseCommit | undefined): Promise<Baseline | undefined> =>
    commit &&
    ((await readCommittedTools(git, commit, [snapshot], project)) ??
      (await readCommittedTools(git, commit, toolFilePaths, project)));
  const baseline = await loadCommitBaseline(base);
  if (baseline) return { ...baseline, loadPrevious: () => loadCommitBaseline(base?.previous) };
  // The last commit may have deleted the snapshot.
  const previous = await loadCommitBaseline(base?.previous);
  if (previous) return previous;
  throw createMissingSnapshotError(git, base, snapshot, cwd);
}

/** Whether `against` is a file or stdin, and not a commit. A directory may have the name of a branch. */
function isBaselineFile(cwd: string, against: string): boolean {
  const path = resolve(cwd, against);
  return against === "-" || (existsSync(path) && !statSync(path).isDirectory());
}

/** Loads the baseline's tool definitions. It reads only data, and never runs an old config. */
export async function loadBaseline(
  project: Project,
  against: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<Baseline> {
  const { cwd, providers } = project;
  if (against === undefined || !isBaselineFile(cwd, against)) return loadGitBaseline(project, against, env);
  const findings: Finding[] = [];
  const tools = await readToolsFile(against, {
    cwd,
    providers,
    onFinding: (finding) => findings.push(finding),
  });
  const label = against === "-" ? "standard input" : formatDisplayPath(cwd, against);
  if (basename(against) !== SNAPSHOT_FILE) return { tools, findings, label };
  const readArtifact = (path: string): Buffer | undefined => {
    const file = resolve(cwd, dirname(against), path);
    return existsSync(file) ? readFileSync(file) : undefined;
  };
  return { tools, findings, label, readArtifact };
}
