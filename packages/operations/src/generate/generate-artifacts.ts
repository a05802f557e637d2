import { markEssential } from "@callpact/core/internal";
import type { Engine } from "../define-operation.ts";
import { writeArtifacts } from "./write-artifacts.ts";

export const generateArtifacts: Engine<"generate"> = async (options, context) => {
  const project = await context.loadProject();
  // With a duplicate name or an invalid entry in `contracts`, the snapshot would be wrong.
  if (project.findings.some(({ severity }) => severity === "error")) {
    return { findings: project.findings.map(markEssential) };
  }
  const { findings, artifacts } = await writeArtifacts(project, options);
  return { findings: [...project.findings, ...findings], artifacts };
};
