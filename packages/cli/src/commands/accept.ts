import type { Command } from "../command.ts";
import { CALL_SOURCE_FLAGS, SCENARIO_INPUTS, SELECTION_FLAGS } from "../scenario-flags.ts";
import { CONTRACT_FLAGS, DRY_RUN_FLAG } from "../shared-flags.ts";

export const acceptCommand: Command = {
  name: "accept",
  summary: "Make a model's calls the scenarios' new baseline",
  inputs: SCENARIO_INPUTS,
  flags: { ...DRY_RUN_FLAG, ...SELECTION_FLAGS, ...CALL_SOURCE_FLAGS, ...CONTRACT_FLAGS },
  examples: [
    "callpact accept scenarios/ --provider openai --model gpt-4.1-2025-04-14 --dry-run",
    "callpact accept --replay --filter refund",
    "callpact accept refund.json --trace conversation.jsonl",
  ],
  loadOperation: async () => (await import("@callpact/operations")).acceptScenarios,
};
