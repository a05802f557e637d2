import type { Command } from "../command.ts";
import { ARTIFACT_DIRECTORY_FLAG, CONTRACT_FLAGS, FORMAT_FLAG, SUITE_FLAG } from "../shared-flags.ts";

export const diffCommand: Command = {
  name: "diff",
  summary: "Find changes that break a tool",
  inputs: "[recorded calls to replay]",
  flags: {
    "--against <ref|file>": "A git ref, ref:path or a file (default: the merge base with the default branch)",
    "--fail-on <level>": "breaking (default) or behavior",
    ...SUITE_FLAG,
    ...FORMAT_FLAG,
    ...ARTIFACT_DIRECTORY_FLAG,
    ...CONTRACT_FLAGS,
  },
  examples: [
    "callpact diff",
    "callpact diff --against v1.4.0 --fail-on behavior",
    "callpact diff --suite regression",
    "callpact diff --against old-tools.json --tools new-tools.json",
  ],
  loadOperation: async () => (await import("@callpact/operations")).diffProject,
};
