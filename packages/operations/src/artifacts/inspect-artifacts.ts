import type { Finding } from "@callpact/core";
import { markEssential } from "@callpact/core/internal";
import type { Engine } from "../define-operation.ts";
import { compareArtifacts } from "./compare-artifacts.ts";

export const inspectArtifacts: Engine<"artifacts"> = async ({ check: checked = false }, context) => {
  const project = await context.loadProject();
  if (project.registry.findings.length > 0) return { findings: project.findings.map(markEssential) };

  const { inspection, changes, freshnessFindings, accessErrors, contractFindings } = await compareArtifacts(project);
  for (const path of [...changes.unchanged, ...changes.updated]) context.filesRead.add(path);
  const errors = contractFindings.filter(({ severity }) => severity === "error");
  // Without `check`, `artifactInspection` lists the outdated files, and errors become warnings.
  const notes = [...errors, ...accessErrors].map((finding): Finding => ({ ...finding, severity: "warning" }));
  return {
    findings: [...project.findings, ...(checked ? [...errors, ...accessErrors, ...freshnessFindings] : notes)],
    artifacts: { ...changes, dryRun: true },
    artifactInspection: { checked, ...inspection },
  };
};
