import type { Command } from "../command.ts";
import { CALL_SOURCE_FLAGS, PASS_RATE_FLAGS, SCENARIO_INPUTS, SELECTION_FLAGS } from "../scenario-flags.ts";
import { CONTRACT_FLAGS } from "../shared-flags.ts";

export const runScenariosCommand: Command = {
  name: "run",
  summary: "Run scenarios against a model",
  inputs: SCENARIO_INPUTS,
  flags: { ...SELECTION_FLAGS, ...PASS_RATE_FLAGS, ...CALL_SOURCE_FLAGS, ...CONTRACT_FLAGS },
  examples: [
    "callpact run --provider openai --model gpt-4.1-2025-04-14 --record",
    "callpact run --replay",
    "callpact run scenarios/ --provider anthropic --model OLD --model NEW",
    "callpact run --repeat 20 --min-pass-rate 0.9",
    "callpact run refund.json --trace conversation.jsonl",
  ],
  loadOperation: async () => (await import("@callpact/operations")).runScenarios,
};
