import type { Command } from "../command.ts";
import { CONTRACT_FLAGS, DRY_RUN_FLAG, SUITE_FLAG } from "../shared-flags.ts";

export const redactCommand: Command = {
  name: "redact",
  summary: "Remove secrets from captures, in place unless told otherwise",
  inputs: "[files, directories, globs or -]",
  flags: {
    ...SUITE_FLAG,
    "--out <file>": "Write the one input's redacted copy here",
    "--out-dir <dir>": "Write copies under this directory, each at its own path",
    "--check": "Fail if anything is left to redact (default inputs: every suite)",
    ...DRY_RUN_FLAG,
    ...CONTRACT_FLAGS,
  },
  examples: [
    "callpact redact cassettes/",
    "callpact redact run.har --out shared.har",
    "callpact redact --check --suite regression",
  ],
  loadOperation: async () => (await import("@callpact/operations")).redactFiles,
};
