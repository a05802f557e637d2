import { resolve } from "node:path";
import { CallpactError, type ExitCode, type Finding } from "@callpact/core";
import { EXIT_CODES } from "@callpact/core/internal";
import { createScenarioSettings, loadScenarioEntries, type Project } from "@callpact/project";
import {
  createScenarioFinding,
  type LocatedScenario,
  parseScenarios,
  type RunOptions,
  type ScenarioResult,
} from "@callpact/scenarios";
import { suggestName } from "@callpact/utils";
import type { OperationContext } from "../context.ts";
import type { ParsedOptions } from "../option-schemas.ts";
import { getModelOverrides, selectJudge } from "./select-models.ts";

export interface ScenarioSuite {
  project: Project;
  /** After `--filter`. Never empty. */
  scenarios: LocatedScenario[];
  /** Before `--filter`. */
  ids: ReadonlySet<string>;
  options: ParsedOptions<"run">;
  runOptions: RunOptions;
  /** The project's findings, and the notices from resolving the scenario files. */
  findings: Finding[];
}

/** `filter` matches a substring of `id`. With a `*`, it must match the whole `id`. */
function matchesFilter(id: string, filter: string): boolean {
  const parts = filter.split("*").map((part) => RegExp.escape(part));
  return parts.length === 1 ? id.includes(filter) : new RegExp(`^${parts.join(".*")}$`, "s").test(id);
}

const createNoScenarioError = (message: string, suggestion?: string): CallpactError =>
  new CallpactError(createScenarioFinding("scenario.none", { message, suggestion }));

/** The scenarios and settings that `options` and the config select. */
export async function openSuite(options: ParsedOptions<"run">, context: OperationContext): Promise<ScenarioSuite> {
  const { inputs, timeout, concurrency, filter: filters = [] } = options;
  const overrides = getModelOverrides(options);
  // Captured calls can be matched with no contract. A model must be sent tools.
  const project = await context.loadProject(options.trace && "optional");

  const findings = [...project.findings];
  const allScenarios = parseScenarios(await loadScenarioEntries(project, inputs, (notice) => findings.push(notice)));
  if (allScenarios.length === 0)
    throw createNoScenarioError(
      "There is no scenario.",
      "Name JSON files or directories, or list scenarios in the config.",
    );
  for (const { file } of allScenarios) if (file) context.filesRead.add(resolve(project.cwd, file));
  const ids = new Set(allScenarios.map(({ scenario }) => scenario.id));

  const unmatchedFilter = filters.find((filter) => ![...ids].some((id) => matchesFilter(id, filter)));
  if (unmatchedFilter !== undefined)
    throw createNoScenarioError(
      `No scenario id matches --filter ${unmatchedFilter}.`,
      suggestName(unmatchedFilter, ids),
    );
  const scenarios = allScenarios.filter(
    ({ scenario }) => filters.length === 0 || filters.some((filter) => matchesFilter(scenario.id, filter)),
  );

  const settings = createScenarioSettings(project);
  const runOptions: RunOptions = {
    ...settings,
    overrides,
    repeat: overrides.repeat ?? settings.repeat,
    minPassRate: overrides.minPassRate ?? settings.minPassRate,
    concurrency,
    timeoutMs: timeout && Math.round(timeout * 1000),
    judge: selectJudge(options, project),
  };
  return { project, scenarios, ids, options, runOptions, findings };
}

export function getScenarioExitCode(results: readonly ScenarioResult[], options: ParsedOptions<"run">): ExitCode {
  const verdicts = new Set(results.map(({ verdict }) => verdict));
  if (verdicts.has("error")) return EXIT_CODES.couldNotRun;
  if (verdicts.has("fail")) return EXIT_CODES.violations;
  return verdicts.has("inconclusive") && !options.allowInconclusive ? EXIT_CODES.inconclusive : EXIT_CODES.success;
}
