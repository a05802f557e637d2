import { basename, isAbsolute, join } from "node:path";
import type { Finding } from "@callpact/core";

import { type CaptureFile, formatDisplayPath, writeFiles } from "@callpact/project";
import { createRedactionFinding } from "@callpact/redact";
import { formatCount } from "@callpact/utils";
import { findCaptures } from "../captures/find-captures.ts";
import { openOperationCapture } from "../captures/open-operation-capture.ts";
import type { OperationContext } from "../context.ts";
import type { Engine } from "../define-operation.ts";
import { createUsageError } from "../findings.ts";
import { isDataFile } from "../is-data-file.ts";
import { FileRedaction } from "./file-redaction.ts";
import { createRedactInputFinding } from "./findings.ts";

/** A file in the project keeps its relative path under `directory`. Any other file keeps its base name. */
const getOutputPath = (directory: string, { path, absolutePath }: CaptureFile): string =>
  join(directory, absolutePath === undefined ? "stdin.jsonl" : isAbsolute(path) ? basename(path) : path);

async function writeRedactedFiles(
  context: OperationContext,
  redactions: FileRedaction[],
  { inPlace, dryRun }: { inPlace: boolean; dryRun: boolean },
): Promise<Finding[]> {
  const planned = redactions.filter((redaction) => !redaction.entry.refused && (redaction.needsRewriting || !inPlace));
  const { files, findings } = await writeFiles(
    planned.map((redaction) => ({
      path: redaction.entry.destination ?? redaction.file.path,
      content: () => redaction.streamContent(),
      ...(inPlace
        ? { mode: "exclusive" as const, expectedVersion: redaction.fileVersion }
        : { mayReplace: isDataFile }),
    })),
    {
      cwd: context.cwd,
      dryRun,
      ...(inPlace ? { within: false } : { inputs: [...context.filesRead] }),
      createFinding: (problem, details) =>
        problem === "write.failed" ? createRedactionFinding("redaction.write-failed", details) : undefined,
      shouldAbort: () => planned.some(({ entry }) => entry.refused),
    },
  );
  if (files.length === 0)
    for (const { entry } of planned) Object.assign(entry, { changed: false, replacements: 0, refused: true });
  return findings;
}

function createUnredactedFindings(redactions: FileRedaction[]): Finding[] {
  return redactions
    .filter(({ entry }) => entry.changed)
    .map(({ entry: { path, replacements } }) =>
      createRedactionFinding("redaction.would-change", {
        message: `It holds ${formatCount(replacements, "value")} that redaction would remove.`,
        suggestion: "Run `callpact redact` on it.",
        file: path,
      }),
    );
}

/** A run that skipped all its inputs redacted nothing, so it does not pass. */
function createSkippedFinding({ path }: CaptureFile, isEveryInput: boolean): Finding {
  const message = "The file is source code or a project manifest, so it was left as it is.";
  return createRedactInputFinding(isEveryInput ? "redaction.not-a-capture" : "redaction.project-file-skipped", {
    message,
    file: path,
  });
}

export const redactFiles: Engine<"redact"> = async (options, context) => {
  const { cwd } = context;
  const { check: checked = false, dryRun = false, out, outDir: directory } = options;
  const project = await context.loadProject("optional");

  // Redacting in place cannot be undone, so it is never done to files that were not named.
  const defaultSuites = checked || dryRun ? undefined : [];
  const { files, notices, errors } = await findCaptures(options, context, project, defaultSuites);
  if (errors.length > 0) return { findings: errors };

  const inPlace = out === undefined && directory === undefined;
  const { false: projectFiles = [], true: captureFiles = [] } = Object.groupBy(files, ({ path }) =>
    String(!inPlace || isDataFile(path)),
  );
  const capture = openOperationCapture(context, project, captureFiles, { out });
  const redactionRun = await capture.createRedactionRun();
  const redactions = capture.sources.map((source) => {
    const destination = directory === undefined ? out : getOutputPath(directory, source.file);
    return new FileRedaction(redactionRun, source, destination && formatDisplayPath(cwd, destination));
  });
  const piped = inPlace && !checked && redactions.find(({ source }) => !source.isRegularFile);
  if (piped && !dryRun) throw createUsageError(`${piped.file.path} cannot be redacted in place.`, "Pass --out <file>.");

  for (const redaction of redactions) await redaction.scanCapture(capture);
  for (const redaction of redactions) await redaction.checkSharedSecrets();
  const writes = !checked && !(dryRun && inPlace);
  if (!writes) for (const redaction of redactions) await redaction.countReplacements();
  const outcome = writes
    ? await writeRedactedFiles(context, redactions, { inPlace, dryRun })
    : checked
      ? createUnredactedFindings(redactions)
      : [];
  return {
    findings: [
      ...notices,
      ...projectFiles.map((file) => createSkippedFinding(file, captureFiles.length === 0)),
      ...redactions.flatMap((redaction) => redaction.takeFindings()),
      ...outcome,
      ...redactionRun.unmatchedPaths(),
    ],
    redaction: { checked, dryRun, files: redactions.map(({ entry }) => entry) },
  };
};
