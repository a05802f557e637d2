import { formatCount, formatNumber } from "@callpact/utils";
import type { NormalizedFile, RedactedFile } from "../model/redaction-report.ts";
import type { Report } from "../model/report.ts";
import type { Block, Cell, ReportSection, TestCase } from "../section.ts";

type RunMode = { checked: boolean; dryRun: boolean };

/** Above this count, unchanged files are only counted. */
const MAX_UNFILTERED_FILE_COUNT = 20;

const selectVisibleFiles = <File extends { changed: boolean }>(files: File[]): File[] =>
  files.length > MAX_UNFILTERED_FILE_COUNT ? files.filter(({ changed }) => changed) : files;
const createTable = (columns: string[], rows: Cell[][]): Block[] =>
  rows.length > 0 ? [{ kind: "table", columns, rows }] : [];
const sumField = <Key extends string>(files: Record<Key, number>[], key: Key): number =>
  files.reduce((sum, file) => sum + file[key], 0);

function createRedactionStatusCell(
  { changed, refused, destination }: RedactedFile,
  { checked, dryRun }: RunMode,
): Cell {
  if (refused) return { text: "refused", tone: "bad" };
  const suffix = destination === undefined ? "" : ` to ${destination}`;
  if (!changed) return { text: destination && !dryRun ? `clean, copied${suffix}` : "clean", tone: "muted" };
  if (checked) return { text: "not redacted", tone: "bad" };
  return dryRun ? { text: `would be redacted${suffix}`, tone: "warn" } : { text: `redacted${suffix}`, tone: "good" };
}

function createFixtureStatusCell({ changed, outputPath }: NormalizedFile, { checked, dryRun }: RunMode): Cell {
  if (outputPath === undefined) return "";
  if (!changed) return { text: "up to date", tone: "muted" };
  if (checked) return { text: "stale", tone: "bad" };
  return dryRun ? { text: "would be written", tone: "warn" } : { text: "written", tone: "good" };
}

function createBlocks({ redaction, normalization }: Report): Block[] {
  if (redaction) {
    const rows = selectVisibleFiles(redaction.files).map((file) => [
      file.path,
      formatNumber(file.replacements),
      createRedactionStatusCell(file, redaction),
    ]);
    return createTable(["Capture", "Values", "Status"], rows);
  }
  if (!normalization) return [];
  const rows = selectVisibleFiles(normalization.files).map((file) => {
    const { inputPath, outputPath = "", callsFound, callsWritten, replacements } = file;
    const calls =
      callsWritten === callsFound
        ? formatNumber(callsFound)
        : `${formatNumber(callsWritten)} of ${formatNumber(callsFound)}`;
    return [
      inputPath,
      outputPath,
      calls,
      normalization.redacted ? formatNumber(replacements) : "off",
      createFixtureStatusCell(file, normalization),
    ];
  });
  return createTable(["Capture", "Fixture", "Calls", "Redacted", "Status"], rows);
}

function formatSummary({ redaction, normalization }: Report): string | undefined {
  if (redaction) {
    const { files, checked, dryRun } = redaction;
    const changed = files.filter((file) => file.changed);
    const cleanCount = files.filter((file) => !file.changed && !file.refused).length;
    if (changed.length === 0)
      return cleanCount > 0 ? `nothing to redact in ${formatCount(cleanCount, "file")}` : undefined;
    const values = formatCount(sumField(changed, "replacements"), "value");
    return `${values} ${checked || dryRun ? "to redact" : "redacted"} in ${formatNumber(changed.length)} of ${formatCount(files.length, "file")}`;
  }
  if (!normalization?.files.length) return undefined;
  const { files } = normalization;
  return `${formatCount(sumField(files, "callsWritten"), "call")} from ${formatCount(files.length, "capture")}`;
}

/** A file that fails has a finding, which is its case. */
function listTestCases({ redaction, normalization, findings }: Report): TestCase[] {
  const failed = new Set(findings.filter(({ severity }) => severity === "error").map(({ file }) => file));
  const paths =
    redaction?.files.map(({ path }) => path) ?? normalization?.files.map((file) => file.outputPath ?? file.inputPath);
  const suite = redaction ? "redact" : "normalize";
  return (paths ?? [])
    .filter((file) => !failed.has(file))
    .map((file) => ({ suite, name: file, status: "passed", file }));
}

export const redactionSection: ReportSection = { createBlocks, formatSummary, listTestCases };
