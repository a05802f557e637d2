import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { CallpactError } from "@callpact/core";
import { checkFormatVersion, createStoredFileFinding, EXIT_CODES } from "@callpact/core/internal";
import { type CaptureFile, createReadErrorFinding, readCaptureBytes } from "@callpact/project";
import { type Report, reporters } from "@callpact/report";
import { isArray, isObject, tryParseJson } from "@callpact/utils";

async function readFileText(file: CaptureFile): Promise<string> {
  try {
    return await text(Readable.from(readCaptureBytes(file)));
  } catch (error) {
    throw new CallpactError({ ...createReadErrorFinding(error, file.path), preventsRun: true });
  }
}

/** Validates the shape of a saved report by rendering it, since the reporters read every required field. */
function canBeRendered(report: Report): boolean {
  try {
    for (const _piece of reporters.markdown(report));
    for (const _piece of reporters.github(report));
    return true;
  } catch {
    return false;
  }
}

/** Throws `CallpactError` unless the file is what `--json` printed. */
export async function readReport(file: CaptureFile): Promise<Report> {
  const createDamagedError = (message: string): CallpactError =>
    new CallpactError(
      createStoredFileFinding("file.damaged", {
        message,
        suggestion: "Save a report with --reporter json=<file>.",
        file: file.path,
      }),
    );
  const content = await readFileText(file);
  if (content.trim() === "") throw createDamagedError("The file is empty.");
  const value = tryParseJson(content, true);
  if (value === undefined) throw createDamagedError("The file is not one whole JSON document in UTF-8.");
  if (!isObject(value) || typeof value.command !== "string")
    throw createDamagedError("The file is not a callpact report.");
  checkFormatVersion("report", value.schemaVersion, 1, file.path);

  const { success, summary, findings = [] } = value;
  const { exitCode = success === true ? EXIT_CODES.success : EXIT_CODES.violations } = value;
  const isCount = (key: string): boolean => isObject(summary) && Number.isInteger(summary[key]);
  const report = { ...value, exitCode, findings } as unknown as Report;
  const isConsistent =
    Object.values<unknown>(EXIT_CODES).includes(exitCode) &&
    success === (exitCode === EXIT_CODES.success) &&
    ["errors", "warnings", "validResults", "invalidResults"].every(isCount) &&
    isArray(findings) &&
    canBeRendered(report);
  if (!isConsistent) throw createDamagedError("The report lacks fields, or they contradict each other.");
  return report;
}
