import { defineFindings } from "@callpact/utils";

export const createStoredFileFinding = defineFindings({
  "file.future-version": {
    severity: "error",
    title: "File from a later release",
    explanation: "A later callpact wrote this file, in a format that this one cannot read. Upgrade callpact.",
    preventsRun: true,
  },
  "file.damaged": {
    severity: "error",
    title: "Damaged file",
    explanation: "A file in one of callpact's own formats lacks a field that the format requires.",
    preventsRun: true,
  },
});
