import type { Command } from "../command.ts";
import { ARTIFACT_DIRECTORY_FLAG, CONTRACT_FLAGS, DRY_RUN_FLAG } from "../shared-flags.ts";

export const generateCommand: Command = {
  name: "generate",
  summary: "Write fixtures, schemas, docs and the snapshot",
  flags: {
    ...DRY_RUN_FLAG,
    "--clean": "Remove files that an earlier run wrote and this one does not",
    "--force": "Replace generated files that were edited since",
    ...ARTIFACT_DIRECTORY_FLAG,
    ...CONTRACT_FLAGS,
  },
  examples: ["callpact generate", "callpact generate --clean --dry-run", "callpact generate --tools tools.json"],
  loadOperation: async () => (await import("@callpact/operations")).generateArtifacts,
};
