import { CallpactError, type Finding } from "@callpact/core";
import { createReadingFinding } from "@callpact/core/internal";
import { defineFindings, READING_LIMITS } from "@callpact/core/provider";
import type { TraceBatch } from "./trace.ts";

export const createTraceFinding = defineFindings({
  "capture.undecodable": {
    severity: "error",
    title: "Cannot be decoded",
    explanation: "A file or recorded body is damaged, or in an encoding or compression that callpact does not read.",
  },
});

export const createUndecodableFinding = (
  message: string,
  details?: Partial<Pick<Finding, "line" | "suggestion">>,
): Finding => createTraceFinding("capture.undecodable", { message, ...details });

export const createDamagedGzipFinding = (): Finding => createUndecodableFinding("The gzip data is damaged or cut off.");

export const createLimitFinding = (message: string): Finding =>
  createReadingFinding("capture.limit-exceeded", { message });

export const createSizeLimitFinding = (subject: string, bytes: number = READING_LIMITS.documentBytes): Finding =>
  createLimitFinding(`${subject} is larger than the limit of ${bytes / 2 ** 20} MB.`);

/** A batch for bytes that could not be read. Its `render` throws. */
export function createFailedBatch(finding: Finding): TraceBatch {
  return {
    records: [],
    findings: [finding],
    render() {
      throw new CallpactError(finding);
    },
  };
}
