import type { InvalidCall, Issue, ToolCall } from "@callpact/core";
import { type CallLocation, type FailureGroup, getFailureGroupKey, MAX_LOCATIONS_PER_GROUP } from "@callpact/report";
import { formatPath, getValueAtPath, isJsonEqual, stringifyJson, truncateText } from "@callpact/utils";

/** Beyond this count, further causes are grouped by code alone, so that memory use is bounded. */
const MAX_GROUP_COUNT = 5000;

export function formatPathPattern({ path }: Issue): string {
  const hasIndex = path.some((segment) => typeof segment === "number");
  return hasIndex ? formatPath(path).replace(/\[\d+\]/g, "[*]") : formatPath(path);
}

function formatReceivedValue(call: ToolCall | undefined, issue: Issue): string | undefined {
  const isCallLevelIssue = /unknown-tool|name-missing|duplicate-name|unsupported|too-deep|arguments-missing/.test(
    issue.code,
  );
  const value = isCallLevelIssue ? undefined : getValueAtPath(call?.arguments, issue.path);
  if (value === undefined || (call?.fault && value === "")) return undefined;
  return truncateText(call?.fault && typeof value === "string" ? value : stringifyJson(value));
}

/** Calls `callback` with the failed call and its tool's name, once they are redacted. */
export type RedactionScheduler = (callback: (redacted: InvalidCall, name: string) => void) => void;

/** Groups failures by tool and cause. A group's displayed fields hold only redacted text. */
export class FailureGroups {
  /** By the key of the failure as captured. */
  readonly #groups = new Map<string, FailureGroup>();

  get groups(): FailureGroup[] {
    return [...this.#groups.values()];
  }

  /** `onRedacted` and `getLocation` are expensive, and are called only for a new group or location. */
  addFailure(result: InvalidCall, name: string, onRedacted: RedactionScheduler, getLocation: () => CallLocation): void {
    const counted = new Set<FailureGroup>();
    for (const [index, issue] of result.issues.entries()) {
      const { code, message } = issue;
      const group =
        this.#groups.get(getFailureGroupKey({ contractName: name, code, path: formatPathPattern(issue), message })) ??
        this.#getOrCreateGroup(issue, index, name, onRedacted);
      if (counted.has(group)) continue;
      counted.add(group);
      group.count++;
      if (group.places.length === MAX_LOCATIONS_PER_GROUP) continue;
      const location = getLocation();
      if (!isJsonEqual(location, group.places.at(-1))) group.places.push(location);
    }
  }

  #getOrCreateGroup(issue: Issue, index: number, contractName: string, onRedacted: RedactionScheduler): FailureGroup {
    const isFull = this.#groups.size >= MAX_GROUP_COUNT;
    const cause = isFull
      ? { path: "", message: "Further failures of this kind." }
      : { path: formatPathPattern(issue), message: issue.message };
    const key = getFailureGroupKey({ contractName, code: issue.code, ...cause });
    const existing = this.#groups.get(key);
    if (existing) return existing;
    const group: FailureGroup = { contractName, code: issue.code, ...cause, count: 0, places: [] };
    onRedacted(({ issues, call }, name) => {
      group.contractName = name;
      if (isFull) return;
      const redacted = issues[index] ?? { ...issue, path: [], message: "" };
      group.path = truncateText(formatPathPattern(redacted));
      group.message = redacted.message;
      const received = formatReceivedValue(call, redacted);
      if (received !== undefined) group.received = received;
    });
    this.#groups.set(key, group);
    return group;
  }
}
