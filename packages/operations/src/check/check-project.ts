import { deduplicateFindings } from "@callpact/core/internal";
import { listTargetNames } from "@callpact/export";
import type { Engine } from "../define-operation.ts";
import { checkArtifactFreshness } from "./check-artifact-freshness.ts";
import { checkContracts } from "./check-contracts.ts";
import { checkScenarioCoverage } from "./check-scenario-coverage.ts";

/** The part of `check` that concerns the tools themselves. */
export const checkTools: Engine<"check"> = async ({ target, asWritten }, context) => {
  const project = await context.loadProject();
  const { config, contracts, providers } = project;
  const targets = target
    ?.flatMap((names) => names.split(",").map((name) => name.trim()))
    .flatMap((name) => (name === "all" ? listTargetNames(providers) : name));
  const { findings, check } = await checkContracts(contracts, {
    ...config,
    providers,
    targets: targets?.length ? targets : config.targets,
    asWritten,
    policy: context.policy,
  });
  return { findings: deduplicateFindings([...project.findings, ...findings]), check };
};

export const checkProject: Engine<"check"> = async (options, context) => {
  const { findings, check } = await checkTools(options, context);
  const project = await context.loadProject();
  const artifactFindings = await checkArtifactFreshness(project);
  return { findings: [...findings, ...artifactFindings, ...(await checkScenarioCoverage(project))], check };
};
