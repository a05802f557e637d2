export const SCENARIO_INPUTS = "[scenario files, directories or globs]";

/** Which scenarios, on which model. `run`, `accept` and `check-version` all take these. */
export const SELECTION_FLAGS = {
  "--provider <name>": "openai, openai-chat, anthropic, gemini, bedrock, ollama or ai-sdk",
  "--model <id>...": "A model, provider:model, or the name of one in the config",
  "--base-url <url>": "A server other than the provider's own",
  "--filter <text>...": "Only scenarios whose id contains this; * is a wildcard",
  "--strict-tools": "Send the tools in the provider's strict mode",
  "--temperature <n>": "Default: 0 where the model is known to accept it",
  "--max-output-tokens <n>": "The output token limit for one reply",
};

/** Where the calls come from. */
export const CALL_SOURCE_FLAGS = {
  "--record": "Store the replies, for --replay",
  "--replay": "Use stored replies, and call no model",
  "--recordings <dir>": "Where they are (default: .callpact/recordings)",
  "--trace <file>...": "Evaluate calls that were already captured",
  "--concurrency <n>": "Concurrent requests (default: 4)",
  "--timeout <seconds>": "For one request, with its retries (default: 120)",
  "--judge-model <id>": "A model that decides text matchers",
  "--judge-provider <name>": "Default: --provider",
  "--judge-base-url <url>": "Default: --base-url, for the same provider",
};

export const PASS_RATE_FLAGS = {
  "--repeat <n>": "Runs of each scenario (default: 1)",
  "--min-pass-rate <0-1>": "The share of them that must pass (default: 1)",
  "--allow-inconclusive": "Exit 0, not 4, when nothing failed",
  "--ledger <dir>": "The record of live runs (default: .callpact/ledger)",
};
