import { existsSync, readFileSync } from "node:fs";
import { getValueAtPath, isObject, tryParseJson } from "@callpact/utils";

export interface PushEvent {
  branch: string;
  /** The branch's commit before the push. It is all zeros for a new branch. */
  before: string;
  defaultBranch?: string;
}

/** The push that started this GitHub Actions or GitLab CI job, if one did. */
export function readPushEvent(env: NodeJS.ProcessEnv): PushEvent | undefined {
  if (env.CI_COMMIT_BRANCH && env.CI_COMMIT_BEFORE_SHA) {
    return { branch: env.CI_COMMIT_BRANCH, before: env.CI_COMMIT_BEFORE_SHA };
  }
  const path = env.GITHUB_EVENT_PATH;
  if (env.GITHUB_EVENT_NAME !== "push" || !path || !existsSync(path)) return undefined;
  const event = tryParseJson(readFileSync(path, "utf8"));
  if (!isObject(event) || typeof event.before !== "string") return undefined;
  const ref = typeof event.ref === "string" ? event.ref : (env.GITHUB_REF ?? "");
  const defaultBranch = getValueAtPath(event, ["repository", "default_branch"]);
  return {
    branch: ref.replace(/^refs\/heads\//, ""),
    before: event.before,
    ...(typeof defaultBranch === "string" && { defaultBranch }),
  };
}
