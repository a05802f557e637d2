import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "@callpact/core";
import {
  findAncestorDirectory,
  findConfigFile,
  formatDisplayPath,
  getFileVersion,
  MANIFEST_FILE,
  type WriteOptions,
  writeFiles,
} from "@callpact/project";
import type { CallpactConfig } from "@callpact/project/config";
import type { InitAction } from "@callpact/report";
import type { OperationContext } from "../context.ts";
import type { Engine } from "../define-operation.ts";
import { createUsageError } from "../findings.ts";
import { writeArtifacts } from "../generate/write-artifacts.ts";
import type { ParsedOptions } from "../option-schemas.ts";
import { findImportName } from "./find-import-name.ts";
import { createSetupFinding } from "./findings.ts";
import { createGithubWorkflow, WORKFLOW_FILE } from "./github-workflow.ts";
import { addScripts, createPackageScripts, readPackageText } from "./package-scripts.ts";
import { createStarterConfig, STARTER_CAPTURES, STARTER_CONFIG_FILE, STARTER_SUITES } from "./starter-files.ts";

type FileAction = InitAction & { path: string };

const createWriteFinding: WriteOptions["createFinding"] = (problem, details) => {
  if (problem === "write.outside-root") return createSetupFinding("init.path-outside-root", details);
  return problem === "write.failed" ? createSetupFinding("init.write-failed", details) : undefined;
};

function planWorkflowFiles(cwd: string): Record<string, string> {
  if ((findAncestorDirectory(".git", cwd) ?? cwd) === cwd) return { [WORKFLOW_FILE]: createGithubWorkflow(cwd) };
  throw createUsageError(
    "GitHub reads workflows only at the repository's root, and this project is in a directory below it.",
    "Add `callpact ci --cwd <this directory>` to a workflow there, with fetch-depth: 0.",
  );
}

/** `isLoadable` is true when the config is written and its imports are installed. */
async function writeInitialArtifacts(
  { dryRun, force }: ParsedOptions<"init">,
  context: OperationContext,
  isLoadable: boolean,
): Promise<{ files: FileAction[]; findings: Finding[] }> {
  if (!isLoadable) return { files: dryRun ? [{ path: ".callpact/", action: "created" }] : [], findings: [] };
  const project = await context.loadProject();
  if (project.findings.length > 0) return { files: [], findings: project.findings };
  const path = `${formatDisplayPath(context.cwd, project.outDir)}/`;
  if (!force && existsSync(join(project.outDir, MANIFEST_FILE))) {
    return {
      files: [{ path, action: "skipped", reason: "exists; `callpact generate` updates it" }],
      findings: [],
    };
  }
  const { artifacts, findings } = await writeArtifacts(project, { dryRun, force });
  const files = (["created", "updated"] as const).flatMap(
    (action) => artifacts?.[action].map((file) => ({ path: file, action })) ?? [],
  );
  return { files, findings };
}

export const initProject: Engine<"init"> = async (options, context) => {
  const { cwd } = context;
  const { dryRun = false, force = false } = options;
  if (options.config !== undefined)
    throw createUsageError(
      `init writes ${STARTER_CONFIG_FILE}, so it takes no --config.`,
      "Use --cwd to choose the directory.",
    );
  const existingConfigFile = findConfigFile(cwd);
  const userConfigFile = force ? undefined : existingConfigFile;
  // The starter's captures call the starter's tool, so they would fail beside any other config.
  const config: CallpactConfig = userConfigFile ? (await context.loadProject()).config : STARTER_SUITES;
  const starterFiles = {
    ...(!userConfigFile && {
      [STARTER_CONFIG_FILE]: createStarterConfig(findImportName("callpact", cwd) ?? "callpact"),
      ...STARTER_CAPTURES,
    }),
    ...(options.github && planWorkflowFiles(cwd)),
  };
  const existingPaths = force
    ? []
    : Object.keys(starterFiles).filter((path) => lstatSync(join(cwd, path), { throwIfNoEntry: false }));
  const packageVersion = getFileVersion(join(cwd, "package.json"));
  const scripts = addScripts(readPackageText(cwd), createPackageScripts(config), force);
  const changesScripts = scripts.actions.some(({ action }) => action !== "skipped");
  const planned = Object.entries({ ...starterFiles, ...(changesScripts && { "package.json": scripts.text }) })
    .filter(([path]) => !existingPaths.includes(path))
    .map(([path, content]) => ({
      path,
      content,
      ...(path === "package.json" && { expectedVersion: packageVersion }),
    }));
  const written = await writeFiles(planned, { cwd, dryRun, createFinding: createWriteFinding });
  if (written.findings.length > 0) return { findings: written.findings };

  const missingPackages = userConfigFile
    ? []
    : ["callpact", "zod"].filter((name) => findImportName(name, cwd) === undefined);
  const isLoadable = userConfigFile !== undefined || (!dryRun && missingPackages.length === 0);
  const artifacts = await writeInitialArtifacts(options, context, isLoadable);
  const files: FileAction[] = [
    ...[...(userConfigFile ? [formatDisplayPath(cwd, userConfigFile)] : []), ...existingPaths].map((path) => ({
      path,
      action: "skipped" as const,
      reason: "exists; --force replaces it",
    })),
    ...written.files.map(
      ({ path, action }): FileAction =>
        action === "created" || action === "updated"
          ? { path, action }
          : { path, action: "skipped", reason: "already there" },
    ),
    ...artifacts.files,
  ];
  const notInstalled = missingPackages.map((name) =>
    createSetupFinding("init.not-installed", {
      message: `${name} is not installed here.`,
      suggestion: "Install it, then run `callpact generate`.",
    }),
  );
  const isConfigShadowed =
    force && existingConfigFile !== undefined && existingConfigFile !== join(cwd, STARTER_CONFIG_FILE);
  const nextSteps = [
    ...(isConfigShadowed
      ? [`${STARTER_CONFIG_FILE} is read in place of ${formatDisplayPath(cwd, existingConfigFile)}, which is kept.`]
      : []),
    ...(userConfigFile ? [] : [`Put your own tools in ${STARTER_CONFIG_FILE}, and real traces in captures/raw.`]),
    "Run `callpact ci`, and commit the generated files: `diff` compares with the committed snapshot.",
    ...(options.github || existsSync(join(cwd, WORKFLOW_FILE))
      ? []
      : ["Run `callpact init --github` for a workflow that checks each pull request."]),
  ];
  return {
    findings: [...notInstalled, ...artifacts.findings],
    init: { dryRun, force, files, packageScripts: scripts.actions, nextSteps },
  };
};
