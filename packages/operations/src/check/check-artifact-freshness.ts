import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "@callpact/core";
import { MANIFEST_FILE, type Project } from "@callpact/project";

/** Findings for missing, stale and orphaned artifacts. Empty when there is no manifest. */
export async function checkArtifactFreshness(project: Project): Promise<Finding[]> {
  const { config, options, outDir, registry } = project;
  // The artifacts describe the config's tools, not those of the `tools` or `mcp` option.
  const isReplaced = (options.toolFiles?.length ?? 0) > 0 || options.server !== undefined;
  if (isReplaced && (config.contracts !== undefined || config.mcp !== undefined)) return [];
  if (registry.findings.length > 0 || !existsSync(join(outDir, MANIFEST_FILE))) return [];
  const { compareArtifacts } = await import("../artifacts/compare-artifacts.ts");
  const { accessErrors, freshnessFindings } = await compareArtifacts(project);
  return [...accessErrors, ...freshnessFindings];
}
