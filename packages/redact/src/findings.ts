import { defineFindings } from "@callpact/core/provider";

export const createRedactionFinding = defineFindings({
  "redaction.path-invalid": {
    severity: "error",
    title: "Invalid redaction path",
    explanation: "A path in `redaction.paths` or `redaction.tools` has an empty segment or an unmatched bracket.",
    preventsRun: true,
  },
  "redaction.path-unmatched": {
    severity: "warning",
    title: "Redaction path matches nothing",
    explanation: "A path matches no field of any contract and nothing in the input, so the intended values may remain.",
  },
  "redaction.would-change": {
    severity: "error",
    title: "Capture is not redacted",
    explanation: "`redact --check` found values to remove. Run `callpact redact` on the file.",
  },
  "redaction.unsafe": {
    severity: "error",
    title: "Cannot be redacted safely",
    explanation:
      "Part of the file could not be read, so a secret may be left in it. The file is not written, and `--check` fails.",
  },
  "redaction.verdict-changed": {
    severity: "error",
    title: "No placeholder preserves the verdict",
    explanation:
      "A schema's custom code gives every placeholder a different verdict from the value. Give the field `examples` to use as placeholders, or set `redaction.replacement`.",
  },
  "redaction.write-failed": {
    severity: "error",
    title: "Redacted file not written",
    explanation: "The operating system rejected the write, or the file changed while it was being redacted.",
    preventsRun: true,
  },
});
