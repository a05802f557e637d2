import { CallpactError } from "@callpact/utils";
import { createStoredFileFinding } from "./findings.ts";

/** Throws unless a stored file's format version is one that this release reads. */
export function checkFormatVersion(kind: string, version: unknown, maxVersion: number, file?: string): void {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    const message = `The ${kind} has no format version.`;
    throw new CallpactError(createStoredFileFinding("file.damaged", { message, file }));
  }
  if (version <= maxVersion) return;
  const message = `The ${kind} has format version ${version}, and this callpact reads up to ${maxVersion}.`;
  const suggestion = "Upgrade callpact.";
  throw new CallpactError(createStoredFileFinding("file.future-version", { message, suggestion, file }));
}
