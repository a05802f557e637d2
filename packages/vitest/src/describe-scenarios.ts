import { type CallpactConfig, openScenarioTests } from "@callpact/operations/testing";
import { escapeControlCharacters, formatResultText, toSingleLine } from "@callpact/report";
import { describe, it } from "vitest";
import { createTestError } from "./format-failure.ts";
import { type ProjectLocation, resolveProjectRoot } from "./resolve-project-root.ts";

/** Any key of the config, such as `scenarios` or `models`, replaces the config's own. */
export interface ScenarioSuiteOptions extends CallpactConfig, ProjectLocation {
  /** The default is `live`. `record` also stores the replies, and `replay` uses only stored ones. */
  mode?: "live" | "record" | "replay";
  /** For one request. The default is two minutes. */
  timeoutMs?: number;
}

/** The runner has a timeout for each request, and a scenario may be queued or send many. */
const NO_TIMEOUT = 0;

const createScenarioError = (message: string): Error =>
  createTestError("ScenarioError", escapeControlCharacters(message));

/** One test for each scenario and model. An inconclusive one is skipped, with the reason. */
export function describeScenarios(options: ScenarioSuiteOptions = {}): void {
  const { root, config, mode, timeoutMs, providers, ...configOverrides } = options;
  const cwd = resolveProjectRoot(root);
  const timeout = timeoutMs && timeoutMs / 1000;
  const runOptions = {
    cwd,
    config,
    providers,
    timeout,
    record: mode === "record",
    replay: mode === "replay",
  };
  describe("scenarios", async () => {
    const { scenarios, runner } = await openScenarioTests(runOptions, configOverrides);
    for (const model of runner.models) {
      for (const located of scenarios) {
        const [id, name] = [located.scenario.id, model.name].map(toSingleLine);
        it.concurrent(`${id} on ${name}`, { timeout: NO_TIMEOUT }, async ({ expect, skip }) => {
          const { result, problem } = await runner.run(located, model);
          if (problem) throw createScenarioError(problem.message);
          if (result.verdict === "inconclusive")
            skip(toSingleLine(result.findings.map(({ message }) => message).join(" ")));
          if (result.verdict !== "pass")
            throw createScenarioError(`${result.id}: ${result.verdict}\n${formatResultText(result)}`);
          // For projects that set `expect.requireAssertions`.
          expect(result.verdict).toBe("pass");
        });
      }
    }
  });
}
