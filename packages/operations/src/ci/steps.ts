import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Finding, isCallpactError } from "@callpact/core";
import { getFindingKey, SNAPSHOT_FILE } from "@callpact/core/internal";
import {
  findAncestorDirectory,
  isInsideDirectory,
  MANIFEST_FILE,
  openRecordings,
  type Project,
  resolveCaptures,
} from "@callpact/project";
import type { ReportDraft } from "@callpact/report";
import { classifySuites } from "../captures/classify-suites.ts";
import { checkTools } from "../check/check-project.ts";
import { checkScenarioCoverage } from "../check/check-scenario-coverage.ts";
import type { OperationContext } from "../context.ts";
import { getTargetBranch } from "../diff/base-commit.ts";
import type { ParsedOptions } from "../option-schemas.ts";
import { loadConfiguredScenarios } from "../scenarios/load-configured-scenarios.ts";

/** Runs one operation, or returns the reason that it does not apply. A skipped step loads no engine. */
type CiStep = (input: {
  options: ParsedOptions<"ci">;
  context: OperationContext;
  project: Project;
  earlierFindings: readonly Finding[];
}) => Promise<ReportDraft | { skipped: string }>;

const NO_FIXTURES_RESULT = { skipped: "The config's captures have no suite of fixtures." };

/** The committed suites, and each directory of `normalization.outputs` whose fixtures are in none of them. */
async function selectFixtures({ cwd, config }: Project): Promise<{ suite: string[]; inputs: string[] } | undefined> {
  const suite = classifySuites(config).committed;
  const directories = Object.values(config.normalization?.outputs ?? {});
  const selection = { cwd, inputs: directories, suites: suite, captures: config.captures };
  const files = directories.length > 0 ? (await resolveCaptures(selection)).files : [];
  const inputs = directories.filter((directory) => {
    const fixtures = files.filter(({ absolutePath = "" }) => isInsideDirectory(resolve(cwd, directory), absolutePath));
    return fixtures.length > 0 && fixtures.every(({ suiteNames }) => suiteNames.length === 0);
  });
  return suite.length + inputs.length > 0 ? { suite, inputs } : undefined;
}

/** `check` without its comparison of the artifacts, which is the next step. */
const runCheckStep: CiStep = async ({ context, project }) => {
  const { findings, check } = await checkTools({}, context);
  return { findings: [...findings, ...(await checkScenarioCoverage(project))], check };
};

const runArtifactsStep: CiStep = async ({ context, project, earlierFindings }) => {
  if (![MANIFEST_FILE, SNAPSHOT_FILE].some((file) => existsSync(join(project.outDir, file))))
    return { skipped: "Nothing is generated yet. Run `callpact generate`." };
  const { inspectArtifacts } = await import("../artifacts/inspect-artifacts.ts");
  const draft = await inspectArtifacts({ check: true }, context);
  // Planning the artifacts finds the contracts' errors again, after `check` has reported them.
  const reportedKeys = new Set(earlierFindings.map(getFindingKey));
  const findings = draft.findings.filter(
    (finding) => finding.essential || finding.preventsRun || !reportedKeys.has(getFindingKey(finding)),
  );
  return { ...draft, findings };
};

const runDiffStep: CiStep = async ({ options: { against, failOn }, context }) => {
  // A pull request has a history, even when its checkout came as an archive.
  if ((against ?? getTargetBranch(process.env) ?? findAncestorDirectory(".git", context.cwd)) === undefined)
    return { skipped: "This directory is not in a git repository." };
  const { diffProject } = await import("../diff/diff-project.ts");
  return diffProject({ against, failOn }, context).catch((error: unknown) => {
    const lacksBaseline = isCallpactError(error) && error.finding.id === "diff.no-baseline-snapshot";
    if (against !== undefined || !lacksBaseline) throw error;
    return {
      skipped: "The base commit has no snapshot yet. Commit the one that `callpact generate` writes.",
    };
  });
};

/** Raw captures are usually kept out of git, so a checkout may have none. */
const runNormalizeStep: CiStep = async ({ context, project: { cwd, config } }) => {
  const suites = classifySuites(config).raw;
  if (suites.length === 0) return { skipped: "The config has no normalization.outputs." };
  const { files, findings } = await resolveCaptures({ cwd, suites, captures: config.captures });
  const suite = findings.every(({ id }) => id === "capture.suite-empty")
    ? [...new Set(files.flatMap(({ suiteNames }) => suiteNames))]
    : suites;
  if (suite.length === 0) return { skipped: "This checkout has no raw captures." };
  const { normalizeFiles } = await import("../normalize/normalize-files.ts");
  return normalizeFiles({ suite, check: true }, context);
};

const runRedactStep: CiStep = async ({ context, project }) => {
  const fixtures = await selectFixtures(project);
  if (!fixtures) return NO_FIXTURES_RESULT;
  const { redactFiles } = await import("../redact/redact-files.ts");
  return redactFiles({ ...fixtures, check: true }, context);
};

const runValidateStep: CiStep = async ({ options: { allowUnknown }, context, project }) => {
  const fixtures = await selectFixtures(project);
  if (!fixtures) return NO_FIXTURES_RESULT;
  const { validateFiles } = await import("../validate/validate-files.ts");
  return validateFiles({ ...fixtures, allowUnknown }, context);
};

/** The replay reports a scenario without a recording, but not a recording without a scenario. */
const runReplayStep: CiStep = async ({ options: { allowInconclusive }, context, project }) => {
  const recordings = openRecordings(project);
  let findings: Finding[] = [];
  if (recordings.names().length > 0) {
    const { findUnusedRecordings } = await import("@callpact/scenarios");
    const ids = (await loadConfiguredScenarios(project)).map(({ id }) => id);
    findings = findUnusedRecordings(recordings, ids);
  }
  if (!project.config.scenarios?.length)
    return findings.length > 0 ? { findings } : { skipped: "The config has no scenarios." };
  const { runScenarios } = await import("../run/run-scenarios.ts");
  const draft = await runScenarios({ replay: true, allowInconclusive }, context);
  return { ...draft, findings: [...draft.findings, ...findings] };
};

/** By command name, in the order that they run. */
export const CI_STEPS: Record<string, CiStep> = {
  check: runCheckStep,
  artifacts: runArtifactsStep,
  diff: runDiffStep,
  normalize: runNormalizeStep,
  redact: runRedactStep,
  validate: runValidateStep,
  run: runReplayStep,
};
