import { defineFindings } from "@callpact/core/provider";

export const createArtifactFinding = defineFindings({
  "artifact.stale": {
    severity: "error",
    title: "Artifact out of date",
    explanation:
      "A generated file is missing, or differs from what the contracts now generate. Run `callpact generate`.",
  },
  "artifact.cleanable": {
    severity: "warning",
    title: "Orphaned artifact",
    explanation: "An earlier run wrote files that no contract generates now. `callpact generate --clean` removes them.",
  },
  "artifact.edited": {
    severity: "error",
    title: "Edited artifact not replaced",
    explanation:
      "`generate` would replace a file that was changed after callpact wrote it. Nothing is written without `--force`.",
  },
  "artifact.kept": {
    severity: "warning",
    title: "Edited artifact kept",
    explanation: "`--clean` left a file that was changed after callpact wrote it. The manifest no longer lists it.",
  },
  "artifact.path-outside-out-dir": {
    severity: "error",
    title: "Artifact outside its directory",
    explanation:
      "A link, or an entry in the manifest, leads out of the output directory. Nothing is written or removed.",
  },
  "artifact.write-failed": {
    severity: "error",
    title: "Artifact not written",
    explanation: "The system refused to read or write a generated file, for example on a full disk.",
    preventsRun: true,
  },
});
