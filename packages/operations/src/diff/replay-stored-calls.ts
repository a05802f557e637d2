import type { ToolCall } from "@callpact/core";
import { validateCallByName } from "@callpact/core/internal";
import { MANIFEST_FILE, type Project } from "@callpact/project";
import { getOwnProperty, isArray, isObject, tryParseJson } from "@callpact/utils";
import type { Baseline } from "./baseline.ts";
import type { CallReplayer } from "./call-replayer.ts";

function readArtifactArray({ readArtifact }: Baseline, path: string, key: string): unknown[] {
  const list = getOwnProperty(tryParseJson(readArtifact?.(path)?.toString() ?? "", true), key);
  return isArray(list) ? list : [];
}

/** The arguments of the baseline's valid cases for one tool. `entry` is the tool's in the manifest. */
function readValidArguments(baseline: Baseline, entry: unknown): unknown[] {
  const paths = getOwnProperty(entry, "artifacts");
  // The manifest's paths start from the project's root.
  return (isArray(paths) ? paths : [])
    .flatMap((path) => /fixtures\/[^/\\]+\.cases\.json$/.exec(String(path))?.[0] ?? [])
    .flatMap((path) => readArtifactArray(baseline, path, "cases"))
    .flatMap((item) => (isObject(item) && item.valid === true ? [item.arguments] : []));
}

/**
 * Replays the valid cases that were generated with the baseline. Its own validator accepted them, so one that
 * now fails is a witness, even where the old code cannot be run.
 */
export async function replayStoredCalls(baseline: Baseline, replayer: CallReplayer, project: Project): Promise<void> {
  const names = replayer.listUnprovenTools();
  if (names.size === 0) return;
  for (const entry of readArtifactArray(baseline, MANIFEST_FILE, "contracts")) {
    const name = getOwnProperty(entry, "name");
    if (typeof name !== "string" || !names.has(name)) continue;
    for (const args of readValidArguments(baseline, entry)) {
      const call = { name, arguments: args, source: "normalized" } as ToolCall;
      const result = await validateCallByName(project.registry, call, {
        nullAsAbsent: project.config.nullAsAbsent,
        exact: true,
      });
      if (!result.ok) replayer.addStoredFailure(call, result.issues);
    }
  }
}
