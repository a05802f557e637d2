import type { Command } from "../command.ts";
import { CONTRACT_FLAGS, DRY_RUN_FLAG, FORMAT_FLAG, SUITE_FLAG } from "../shared-flags.ts";

export const normalizeCommand: Command = {
  name: "normalize",
  summary: "Turn traces into small, redacted fixtures",
  inputs: "[files, directories, globs or -]",
  flags: {
    ...SUITE_FLAG,
    ...FORMAT_FLAG,
    "--out <file>": "Write the one input's calls here",
    "--out-dir <dir>": "Write <input name>.json here (default: normalization.outputs)",
    "--check": "Fail if a fixture is missing or stale, and write nothing",
    ...DRY_RUN_FLAG,
    "--sample <n>": "Keep at most n calls of each tool, argument shape and failure",
    "--include-source": "Keep each call's id and format",
    "--no-redact": "Write values as they were captured",
    ...CONTRACT_FLAGS,
  },
  examples: [
    "callpact normalize run.har --out fixtures/checkout.json",
    "callpact normalize logs/ --out-dir fixtures --sample 3",
    "callpact normalize --check",
  ],
  loadOperation: async () => (await import("@callpact/operations")).normalizeFiles,
};
