import { defineFindings } from "@callpact/core/provider";

export const createCaptureFinding = defineFindings({
  "capture.no-inputs": {
    severity: "error",
    title: "Nothing to read",
    explanation: "Name files, directories or globs, `-` for standard input, or a suite with `--suite`.",
    preventsRun: true,
  },
  "capture.suite-unknown": {
    severity: "error",
    title: "Unknown suite",
    explanation: "The config's `captures` has no suite of that name.",
  },
  "capture.suite-empty": {
    severity: "error",
    title: "Empty suite",
    explanation: "A suite's globs match no file.",
  },
  "capture.file-read-failed": {
    severity: "error",
    title: "Cannot read capture",
    explanation: "A file is missing or unreadable, or a directory or glob has no files.",
  },
  "capture.hidden-files-skipped": {
    severity: "info",
    title: "Hidden files left out",
    explanation: "A directory's hidden files are read only if they have a capture's file extension.",
  },
  "capture.no-calls": {
    severity: "error",
    title: "No calls found",
    explanation: "A `validate` run found no tool call at all, so it checked nothing. `--allow-empty` accepts that.",
  },
  "capture.spool-failed": {
    severity: "error",
    title: "Cannot write temporary results",
    explanation:
      "A large run buffers its results in the temporary directory until they are printed, and that directory is full or read-only.",
    preventsRun: true,
  },
  "capture.tools-missing": {
    severity: "error",
    title: "No tool definitions",
    explanation: "A tools file cannot be read, or defines no tool.",
    preventsRun: true,
  },
  "capture.tools-conflict": {
    severity: "warning",
    title: "Tool defined in several ways",
    explanation: "A recording defines one tool with different schemas. The last is used.",
  },
  "capture.file-changed": {
    severity: "error",
    title: "Capture replaced during the run",
    explanation:
      "A capture was truncated, replaced or deleted between two passes, so its values cannot be redacted and none is shown. Appending to it is safe.",
    preventsRun: true,
  },
});
