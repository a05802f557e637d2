import { basename, join } from "node:path";
import type { Finding } from "@callpact/core";
import { applyFindingPolicy, type FindingDetails } from "@callpact/core/internal";
import { ByteSpool, type CaptureFile, formatDisplayPath, type WriteProblem, writeFiles } from "@callpact/project";
import { getOwnProperty } from "@callpact/utils";
import { findCaptures } from "../captures/find-captures.ts";
import { openOperationCapture } from "../captures/open-operation-capture.ts";
import type { Engine } from "../define-operation.ts";
import { createUsageError } from "../findings.ts";
import { createNormalizeFinding } from "./findings.ts";
import { Fixture } from "./fixture.ts";
import { isFixtureFile } from "./is-fixture-file.ts";

const WRITE_FINDING_IDS = {
  "write.collision": "normalize.output-collision",
  "write.is-input": "normalize.output-collision",
  "write.outside-root": "normalize.output-outside-root",
  "write.failed": "normalize.write-failed",
} as const;

const createWriteFinding = (problem: WriteProblem, details: FindingDetails): Finding | undefined =>
  problem === "write.not-ours" ? undefined : createNormalizeFinding(WRITE_FINDING_IDS[problem], details);

const getFixtureName = ({ absolutePath = "stdin" }: CaptureFile): string =>
  `${basename(absolutePath).replace(/(?<=.)(?:\.[a-z][a-z\d]*)?(?:\.gz)?$/i, "")}.json`;

function createStaleFinding(file: string, action: string): Finding {
  const [id, message] =
    action === "created"
      ? (["normalize.output-missing", "The fixture does not exist."] as const)
      : (["normalize.output-stale", "The fixture differs from the output for its capture."] as const);
  const suggestion = "Run `callpact normalize` again, without --check.";
  return createNormalizeFinding(id, { message, suggestion, file });
}

export const normalizeFiles: Engine<"normalize"> = async (options, context) => {
  const { cwd, filesRead } = context;
  const { check: checked = false, dryRun = false, includeSource = false, sample, out } = options;
  const project = await context.loadProject("optional");
  const outputs = project.config.normalization?.outputs ?? {};
  const { files, notices, errors } = await findCaptures(options, context, project, Object.keys(outputs));
  if (errors.length > 0) return { findings: errors };

  // An emptied log must not replace its fixture with an empty list.
  const captureOptions = { out, format: options.format, exact: true, rejectsEmpty: true };
  const capture = openOperationCapture(context, project, files, captureOptions);
  const redaction = options.noRedact ? undefined : await capture.createRedactionRun();
  const spool = new ByteSpool("Set TMPDIR, or pass --sample.");
  const fixtureOptions = { project, capture, spool, redaction, sample, includeSource };
  const fixtures = capture.sources.map((source) => {
    const { file } = source;
    const directory =
      options.outDir ??
      (file.suiteNames.map((suite) => getOwnProperty(outputs, suite)).find(Boolean) as string | undefined);
    const path = out ?? (directory === undefined ? undefined : join(directory, getFixtureName(file)));
    if (path === undefined && !dryRun)
      throw createUsageError(
        `No output path is configured for input ${file.path}.`,
        "Pass --out, --out-dir or --dry-run, or set normalization.outputs.",
      );
    return new Fixture(source, path && formatDisplayPath(cwd, path), fixtureOptions);
  });

  for (const fixture of fixtures) await fixture.scanCapture();

  const listFixtureFindings = (): Finding[] => fixtures.flatMap(({ findings }) => findings);
  // No fixture is written after a read error, because a partial one would look complete.
  const hasFailed = (): boolean =>
    applyFindingPolicy(listFixtureFindings(), { ignore: context.policy.ignore }).some(
      ({ severity }) => severity === "error",
    );
  const planned = fixtures.filter(({ entry }) => entry.outputPath !== undefined);
  for (const fixture of fixtures)
    if (fixture.entry.outputPath === undefined) for await (const _ of fixture.streamContent());
  const written = await writeFiles(
    planned.map((fixture, index) => ({
      path: fixture.entry.outputPath as string,
      content: () => (context.onProgress?.("Normalizing", index, planned.length), fixture.streamContent()),
      mayReplace: isFixtureFile,
    })),
    {
      cwd,
      dryRun: dryRun || checked,
      inputs: [...filesRead],
      shouldAbort: hasFailed,
      createFinding: createWriteFinding,
    },
  );

  const findings = [...notices, ...listFixtureFindings(), ...written.findings];
  const isComplete = written.findings.length === 0 && !hasFailed();
  for (const [index, { path, action }] of written.files.entries()) {
    (planned[index] as Fixture).entry.changed = action !== "unchanged";
    if (checked && action !== "unchanged") findings.push(createStaleFinding(path, action));
  }
  if (isComplete && fixtures.every(({ entry }) => entry.callsFound === 0))
    findings.push(createNormalizeFinding("normalize.no-tool-calls", { message: "No tool call was found." }));
  if (isComplete) findings.push(...(redaction?.unmatchedPaths() ?? []));
  const entries = fixtures.map(({ entry }) =>
    isComplete ? entry : { ...entry, outputPath: undefined, callsWritten: 0 },
  );
  const format = capture.readOptions.format ?? "auto";
  const redacted = redaction !== undefined;
  return { findings, normalization: { format, includeSource, dryRun, checked, redacted, files: entries } };
};
