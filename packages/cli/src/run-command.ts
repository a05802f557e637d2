import { finishReport, type Provider } from "@callpact/core";
import { createUsageError, toErrorDraft } from "@callpact/operations/internal";
import type { Report } from "@callpact/report";
import { suggestName } from "@callpact/utils";
import type { Command } from "./command.ts";
import { COMMANDS } from "./command-list.ts";
import { emitReport } from "./emit-report.ts";
import { parseArguments } from "./parse-arguments.ts";
import { setUpProcess, tuneHeap } from "./process-setup.ts";
import { createProgressBar } from "./progress-bar.ts";
import { type ReporterSelection, selectReporters } from "./select-reporters.ts";

function createUnknownCommandError(name: string): Error {
  const commandNames = COMMANDS.map((command) => command.name);
  const message = name === "" ? "Name a command." : `There is no ${name} command.`;
  return createUsageError(message, suggestName(name, commandNames) ?? "Run `callpact help`.");
}

/** Runs the operation of `command`, emits its report, and returns the exit code. */
export async function runCommand(
  name: string,
  command: Command | undefined,
  argv: readonly string[],
  { providers, entry }: { providers: readonly Provider[]; entry: URL },
): Promise<number> {
  const printsJson = /(^|\0)(--json|--reporter[=\0]json)(\0|$)/.test(argv.join("\0"));
  using _exitGuard = setUpProcess(name, printsJson);
  const progressBar = createProgressBar(process.stderr);
  const filesRead = new Set<string>();
  // These apply until the operation starts, so that an invalid command line writes no report file.
  let cwd = process.cwd();
  let reporters: ReporterSelection[] = [printsJson ? { name: "json" } : { name: "terminal", isDefault: true }];
  let report: Report;
  try {
    if (!command) throw createUnknownCommandError(name);
    const { json, reporter = [], ...options } = parseArguments(command, argv);
    const selected = selectReporters(json ? [...reporter, "json"] : reporter, process.env);
    const isSelected = (reporterName: string): boolean => selected.some((entry) => entry.name === reporterName);
    for (const path of [...(options.inputs ?? []), ...(options.tools ?? [])]) filesRead.add(path);
    const runOperation = await command.loadOperation();
    report = await runOperation(
      { ...options, providers },
      {
        resultDetail: isSelected("json") ? "values" : isSelected("junit") ? "verdicts" : "none",
        workerEntry: entry,
        filesRead,
        onStart: (directory) => ([cwd, reporters] = [directory, selected]),
        onProgress: progressBar.update,
        onLargeInput: tuneHeap,
      },
    );
  } catch (error) {
    report = finishReport(name, await toErrorDraft(error));
  }
  progressBar.clear();
  return emitReport(report, { cwd, reporters, inputs: [...filesRead], output: command?.getOutput?.(report) });
}
