// Each operation imports its engine on first use, so that importing this entry stays cheap.
import { defineOperation } from "./define-operation.ts";

export type { OperationHost } from "./context.ts";
export type { Operation } from "./define-operation.ts";
export type { CommandName, OperationOptions } from "./option-schemas.ts";

/** Writes a starter config, captures, artifacts and npm scripts. */
export const initProject = defineOperation("init", async (options, context) =>
  (await import("./init/init-project.ts")).initProject(options, context),
);
/** Validates recorded calls against their contracts. */
export const validateFiles = defineOperation("validate", async (options, context) =>
  (await import("./validate/validate-files.ts")).validateFiles(options, context),
);
/** Checks the tools, and whether each target accepts them. */
export const checkProject = defineOperation("check", async (options, context) =>
  (await import("./check/check-project.ts")).checkProject(options, context),
);
/** Converts the tools for one target, into the report's `tools`. */
export const exportProject = defineOperation("export", async (options, context) =>
  (await import("./export/export-project.ts")).exportProject(options, context),
);
/** Writes fixtures, schemas, docs and the snapshot. */
export const generateArtifacts = defineOperation("generate", async (options, context) =>
  (await import("./generate/generate-artifacts.ts")).generateArtifacts(options, context),
);
/** Reports the generated files that are missing or stale. */
export const inspectArtifacts = defineOperation("artifacts", async (options, context) =>
  (await import("./artifacts/inspect-artifacts.ts")).inspectArtifacts(options, context),
);
/** Compares the tools with a baseline. */
export const diffProject = defineOperation("diff", async (options, context) =>
  (await import("./diff/diff-project.ts")).diffProject(options, context),
);
/** Converts traces to redacted fixtures. */
export const normalizeFiles = defineOperation("normalize", async (options, context) =>
  (await import("./normalize/normalize-files.ts")).normalizeFiles(options, context),
);
/** Removes secrets from captures, in place unless `out` or `outDir` is set. */
export const redactFiles = defineOperation("redact", async (options, context) =>
  (await import("./redact/redact-files.ts")).redactFiles(options, context),
);
/** Writes a Vitest file that tests every recorded call. */
export const generateTests = defineOperation("generate-tests", async (options, context) =>
  (await import("./generate-tests/generate-tests.ts")).generateTests(options, context),
);
/** Runs scenarios against models, recordings or traces. */
export const runScenarios = defineOperation("run", async (options, context) =>
  (await import("./run/run-scenarios.ts")).runScenarios(options, context),
);
/** Makes a model's calls the scenarios' expected calls. */
export const acceptScenarios = defineOperation("accept", async (options, context) =>
  (await import("./accept/accept-scenarios.ts")).acceptScenarios(options, context),
);
/** Checks in the ledger that a model has passed each scenario. */
export const checkModelVersion = defineOperation("check-version", async (options, context) =>
  (await import("./check-version/check-model-version.ts")).checkModelVersion(options, context),
);
/** Merges saved JSON reports into one. */
export const mergeReports = defineOperation("report", async (options, context) =>
  (await import("./report/merge-reports.ts")).mergeReports(options, context),
);
/** Runs every offline check, as the steps of one report. */
export const runCiChecks = defineOperation("ci", async (options, context) =>
  (await import("./ci/run-ci-checks.ts")).runCiChecks(options, context),
);
