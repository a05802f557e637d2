import type { Command } from "../command.ts";
import { PASS_RATE_FLAGS, SCENARIO_INPUTS, SELECTION_FLAGS } from "../scenario-flags.ts";
import { CONTRACT_FLAGS } from "../shared-flags.ts";

export const checkVersionCommand: Command = {
  name: "check-version",
  summary: "Check that a model has passed each scenario",
  inputs: SCENARIO_INPUTS,
  flags: { ...SELECTION_FLAGS, ...PASS_RATE_FLAGS, ...CONTRACT_FLAGS },
  examples: [
    "callpact check-version",
    "callpact check-version scenarios/ --provider openai --model gpt-4.1-2025-04-14",
  ],
  loadOperation: async () => (await import("@callpact/operations")).checkModelVersion,
};
