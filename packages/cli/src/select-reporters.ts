import { createUsageError } from "@callpact/operations/internal";
import type { ReporterName } from "@callpact/report";
import { suggestName } from "@callpact/utils";
import { REPORTER_NAMES } from "./shared-flags.ts";

export interface ReporterSelection {
  name: ReporterName;
  /** Without it, the reporter prints. */
  file?: string;
  /** No flag selected it, so it prints to stderr when the command has output of its own. */
  isDefault?: boolean;
}

const LINE_BASED_REPORTERS = new Set(["terminal", "github"]);

function parseReporter(text: string): ReporterSelection {
  const [name = "", file] = text.split(/=(.*)/s);
  if (!REPORTER_NAMES.includes(name)) {
    throw createUsageError(
      `There is no ${name} reporter.`,
      suggestName(name, REPORTER_NAMES) ?? `Choose from: ${REPORTER_NAMES.join(", ")}.`,
    );
  }
  if (file === "") throw createUsageError(`--reporter ${text} names no file.`);
  return { name: name as ReporterName, file: file === "-" || file === "/dev/stdout" ? undefined : file };
}

export function selectReporters(values: readonly string[], env: NodeJS.ProcessEnv): ReporterSelection[] {
  const selected = [...new Set(values)].map(parseReporter);
  const printed = selected.filter(({ file }) => file === undefined).map(({ name }) => name);
  if (printed.length > 1 && !printed.every((name) => LINE_BASED_REPORTERS.has(name))) {
    throw createUsageError(
      `${printed.join(" and ")} cannot share stdout.`,
      "Give one a file: --reporter <name>=<file>.",
    );
  }
  if (printed.every((name) => name === "github")) selected.unshift({ name: "terminal", isDefault: true });
  if (printed.length === 0 && env.GITHUB_ACTIONS === "true") selected.push({ name: "github", isDefault: true });
  return selected;
}
