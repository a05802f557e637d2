import type { Command } from "../command.ts";
import { DRY_RUN_FLAG, SUITE_FLAG } from "../shared-flags.ts";

export const generateTestsCommand: Command = {
  name: "generate-tests",
  summary: "Write a Vitest file that tests every recorded call",
  flags: {
    ...SUITE_FLAG,
    "--out <file>": "The test file (default: test/callpact.generated.test.ts)",
    ...DRY_RUN_FLAG,
    "--check": "Fail if the test file is missing or out of date, and write nothing",
  },
  examples: ["callpact generate-tests", "callpact generate-tests --suite regression --out src/tools.test.ts"],
  loadOperation: async () => (await import("@callpact/operations")).generateTests,
};
