import { defineFindings } from "@callpact/core/provider";

export const createRedactInputFinding = defineFindings({
  "redaction.not-a-capture": {
    severity: "error",
    title: "Not a capture",
    explanation:
      "In place, `redact` rewrites only model traffic and HTTP recordings. This file is neither, so it keeps the values that redaction would remove. `--out` writes a redacted copy.",
  },
  "redaction.project-file-skipped": {
    severity: "warning",
    title: "Project file skipped",
    explanation: "`redact` does not read or rewrite source code, a package manifest or a lockfile in place.",
  },
});
