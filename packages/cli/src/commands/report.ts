import type { Command } from "../command.ts";

export const reportCommand: Command = {
  name: "report",
  summary: "Render saved JSON reports, merging several into one",
  inputs: "[files, directories, globs or -]",
  flags: {},
  examples: [
    "callpact report report.json --reporter html=report.html",
    "callpact report shard-1.json shard-2.json --json",
    "callpact ci --json | callpact report - --reporter markdown",
  ],
  loadOperation: async () => (await import("@callpact/operations")).mergeReports,
};
