import type { Command } from "../command.ts";
import { DRY_RUN_FLAG } from "../shared-flags.ts";

export const initCommand: Command = {
  name: "init",
  summary: "Start a project: a config, a capture, artifacts and npm scripts",
  flags: {
    "--github": "Also write a GitHub workflow that runs `callpact ci`",
    ...DRY_RUN_FLAG,
    "--force": "Replace starter files and scripts that already exist",
  },
  examples: ["callpact init", "callpact init --github --dry-run"],
  loadOperation: async () => (await import("@callpact/operations")).initProject,
};
