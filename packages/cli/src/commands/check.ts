import type { Command } from "../command.ts";
import { ARTIFACT_DIRECTORY_FLAG, CONTRACT_FLAGS } from "../shared-flags.ts";

export const checkCommand: Command = {
  name: "check",
  summary: "Check the tools, and whether each provider accepts them",
  flags: {
    "--target <name>...": "Check for this target, or all (default: the config's, else openai)",
    "--as-written": "Check the schemas unchanged, as an MCP client would send them",
    ...ARTIFACT_DIRECTORY_FLAG,
    ...CONTRACT_FLAGS,
  },
  examples: [
    "callpact check",
    "callpact check --target openai-strict --target anthropic-strict",
    "callpact check --tools tools.json --target all --as-written",
  ],
  loadOperation: async () => (await import("@callpact/operations")).checkProject,
};
