import type { Command } from "../command.ts";
import { CONTRACT_FLAGS } from "../shared-flags.ts";

export const exportCommand: Command = {
  name: "export",
  summary: "Print the tools as a provider takes them",
  flags: {
    "--target <name>": "Such as anthropic or gemini (default: the config's first, else openai)",
    ...CONTRACT_FLAGS,
  },
  examples: [
    "callpact export --target anthropic > tools.json",
    "callpact export --tools tools.json --target openai-strict --null-as-absent",
  ],
  loadOperation: async () => (await import("@callpact/operations")).exportProject,
  getOutput: (report) => report.tools,
};
