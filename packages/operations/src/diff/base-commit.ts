import type { CallpactError } from "@callpact/core";
import { createBaselineError, type GitRepository } from "./git.ts";
import { readPushEvent } from "./push-event.ts";

export interface BaseCommit {
  commit: string;
  /** "the merge base with origin/main (1a2b3c4)". */
  label: string;
  /** Set when `commit` is HEAD on the default branch, where comparing with it would hide the last commit. */
  previous?: BaseCommit;
}

/** Where GitHub, GitLab, Bitbucket, Azure, Buildkite and Jenkins name a pull request's target. */
const TARGET_BRANCH_VARIABLES = [
  "GITHUB_BASE_REF",
  "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
  "BITBUCKET_PR_DESTINATION_BRANCH",
  "SYSTEM_PULLREQUEST_TARGETBRANCH",
  "BUILDKITE_PULL_REQUEST_BASE_BRANCH",
  "CHANGE_TARGET",
  "CI_DEFAULT_BRANCH",
];

export const getTargetBranch = (env: NodeJS.ProcessEnv): string | undefined =>
  TARGET_BRANCH_VARIABLES.map((name) => env[name])
    .find(Boolean)
    ?.replace(/^refs\/heads\//, "");

const createBaseCommit = (commit: string, name: string): BaseCommit => ({
  commit,
  label: `${name} (${commit.slice(0, 7)})`,
});

function createShallowCloneError(missing: string): CallpactError {
  const fetchCommand = "git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'";
  return createBaselineError(
    "diff.shallow-clone",
    `This is a shallow clone, and its history does not show ${missing}.`,
    `Set fetch-depth: 0 on actions/checkout, or run: ${fetchCommand}`,
  );
}

/** Prefers a remote branch to a local one, which may have unreviewed commits. */
function findBranch(git: GitRepository, target: string | undefined): { ref: string; name: string } | undefined {
  const names = target === undefined ? ["HEAD", "main", "master", "trunk"] : [target];
  const listRefs = (namespace: string): string[] => names.map((name) => `refs/${namespace}/${name}`);
  const candidateRefs = [...listRefs("remotes/origin"), ...listRefs("remotes/upstream"), ...listRefs("heads")];
  const output = git.runCommand("for-each-ref", "--format=%(refname) %(symref)", ...candidateRefs).toString();
  const symbolicRefs = new Map(output.split("\n").map((line) => line.split(" ") as [string, string]));
  const ref = candidateRefs.find((candidate) => symbolicRefs.has(candidate));
  return ref === undefined ? undefined : { ref, name: (symbolicRefs.get(ref) || ref).replace(/^refs\/\w+\//, "") };
}

/** The parent of HEAD, when HEAD is on the default branch. A CI checkout may be detached. */
function findPreviousCommit(git: GitRepository, defaultBranch: string): BaseCommit | undefined {
  const currentBranch = git.tryCommand("symbolic-ref", "--quiet", "--short", "HEAD");
  const parent = (currentBranch ?? defaultBranch) === defaultBranch ? git.resolveCommit("HEAD^") : undefined;
  return parent === undefined ? undefined : createBaseCommit(parent, "the previous commit");
}

/**
 * Where this branch left the one that it will be merged into, or where a push to the default branch started.
 * Undefined before the first commit.
 */
export function findMergeBase(git: GitRepository, env: NodeJS.ProcessEnv): BaseCommit | undefined {
  const push = readPushEvent(env);
  const target = getTargetBranch(env) ?? push?.defaultBranch;
  const branch = findBranch(git, target);
  const defaultBranch = target ?? branch?.name.replace(/^(origin|upstream)\//, "");
  const beforePush = push && push.branch === defaultBranch ? git.resolveCommit(push.before) : undefined;
  if (beforePush) return createBaseCommit(beforePush, "the commit before this push");
  const commit = branch && git.tryCommand("merge-base", "HEAD", branch.ref);
  // In a shallow clone of one branch, git takes that branch for the default one.
  if (git.isShallow && (!commit || commit === git.resolveCommit("HEAD"))) {
    throw createShallowCloneError(`where this branch left ${target ?? "the default one"}`);
  }
  if (commit) {
    const previous =
      commit === git.resolveCommit("HEAD") ? findPreviousCommit(git, defaultBranch as string) : undefined;
    return { ...createBaseCommit(commit, `the merge base with ${branch.name}`), previous };
  }
  if (git.resolveCommit("HEAD") === undefined) return undefined;
  const message = branch
    ? `This branch shares no history with ${branch.name}.`
    : `This clone has no branch named ${target ?? "main, master or trunk, and no origin/HEAD"}.`;
  throw createBaselineError(
    "diff.base-not-found",
    message,
    "Fetch the base branch, or name the baseline with --against.",
  );
}

export function resolveNamedCommit(git: GitRepository, ref: string): BaseCommit {
  const commit = git.resolveCommit(ref) ?? git.resolveCommit(`origin/${ref}`);
  if (commit) return createBaseCommit(commit, ref);
  if (git.isShallow) throw createShallowCloneError(`${ref}, which is not a file either`);
  throw createBaselineError(
    "diff.base-not-found",
    `${ref} is neither a file nor a commit of this repository.`,
    "Check its spelling, or fetch it.",
  );
}
