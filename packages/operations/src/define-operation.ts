import { finishReport } from "@callpact/core";
import { type Report, type ReportDraft, reporters } from "@callpact/report";
import { createContext, type OperationContext, type OperationHost } from "./context.ts";
import { toErrorDraft } from "./findings.ts";
import { type CommandName, OPTION_SCHEMAS, type OperationOptions, type ParsedOptions } from "./option-schemas.ts";
import { checkOptionConflicts, checkOptionValues, parseOptions } from "./parse-options.ts";

/** Rejects only with a `TypeError`, for an unknown option or a value of the wrong type. */
export type Operation<Name extends CommandName> = (
  options?: OperationOptions<Name>,
  host?: OperationHost,
) => Promise<Report>;

/** The body of an operation. A draft's `command` replaces the operation's name in the report. */
export type Engine<Name extends CommandName> = (
  options: ParsedOptions<Name>,
  context: OperationContext,
) => Promise<ReportDraft & { command?: string }>;

/** The `--json` document as plain data. An integer that a number would round stays exact as `JSON.rawJSON`. */
function toPlainReport(report: Report): Report {
  const text = [...reporters.json(report)].join("");
  if (!/\d{16}/.test(text)) return JSON.parse(text) as Report;
  return JSON.parse(text, (_key, value: unknown, { source = "" }: { source?: string } = {}) =>
    /^-?\d{16,}$/.test(source) && !Number.isSafeInteger(value) ? JSON.rawJSON(source) : value,
  ) as Report;
}

export function defineOperation<Name extends CommandName>(name: Name, runEngine: Engine<Name>): Operation<Name> {
  return async (rawOptions = {}, host) => {
    const options = parseOptions(name, rawOptions);
    let context: OperationContext | undefined;
    let outcome: Awaited<ReturnType<Engine<Name>>>;
    try {
      checkOptionConflicts(name, options);
      const overridesOutDir = Object.values<unknown>(OPTION_SCHEMAS[name]).includes("artifactDirectory");
      context = createContext(options, overridesOutDir ? { outDir: options.outDir as string } : {}, host);
      host?.onStart?.(context.cwd);
      checkOptionValues(name, options);
      outcome = await runEngine(options as ParsedOptions<Name>, context);
    } catch (error) {
      outcome = await toErrorDraft(error);
    }
    const { command = name, ...draft } = outcome;
    const report = finishReport(command, draft, context?.policy);
    return host ? report : toPlainReport(report);
  };
}
