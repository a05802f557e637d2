import type { Command } from "../command.ts";
import { CONTRACT_FLAGS, FORMAT_FLAG, SUITE_FLAG } from "../shared-flags.ts";

export const validateCommand: Command = {
  name: "validate",
  summary: "Check recorded calls against their contracts",
  inputs: "[files, directories, globs or -]",
  flags: {
    ...SUITE_FLAG,
    ...FORMAT_FLAG,
    "--allow-unknown": "Warn of calls to tools that have no contract, instead of failing them",
    "--allow-empty": "Pass even if no call is found",
    "--summary": "Report counts and groups, without a result for each call",
    "--threads <n>": "Threads for a log (default: up to 3, for large logs only)",
    ...CONTRACT_FLAGS,
  },
  examples: [
    "callpact validate logs/",
    "callpact validate calls.jsonl --tools tools.json",
    "callpact validate run.har --tools run.har",
    "callpact validate --suite regression",
    "cat logs/*.jsonl.gz | callpact validate - --summary --json",
  ],
  loadOperation: async () => (await import("@callpact/operations")).validateFiles,
};
