import type { Command } from "../command.ts";
import { ARTIFACT_DIRECTORY_FLAG, CONTRACT_FLAGS } from "../shared-flags.ts";

export const artifactsCommand: Command = {
  name: "artifacts",
  summary: "Say which generated files are stale",
  flags: { "--check": "Fail when a file is missing or stale", ...ARTIFACT_DIRECTORY_FLAG, ...CONTRACT_FLAGS },
  examples: ["callpact artifacts", "callpact artifacts --check"],
  loadOperation: async () => (await import("@callpact/operations")).inspectArtifacts,
};
