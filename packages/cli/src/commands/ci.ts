import type { Command } from "../command.ts";
import { CONTRACT_FLAGS } from "../shared-flags.ts";

export const ciCommand: Command = {
  name: "ci",
  summary: "Run every offline check, with one report and one exit code",
  flags: {
    "--against <ref|file>": "The baseline for diff (default: the merge base)",
    "--fail-on <level>": "The changes that fail diff: breaking (default) or behavior",
    "--allow-unknown": "Warn of calls to tools that have no contract",
    "--allow-inconclusive": "Pass scenarios that cannot be decided",
    ...CONTRACT_FLAGS,
  },
  examples: ["callpact ci", "callpact ci --fail-on behavior --reporter html=callpact-report.html"],
  loadOperation: async () => (await import("@callpact/operations")).runCiChecks,
};
