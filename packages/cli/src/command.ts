import type { OperationHost } from "@callpact/operations";
import type { Report } from "@callpact/report";

/**
 * Descriptions by usage, such as `--suite <name>...`. A flag without a value is a boolean, and `...` makes it
 * repeatable. The values `<n>`, `<seconds>` and `<0-1>` are numbers. In camelCase, a flag is the operation's option.
 */
export type FlagTable = Readonly<Record<string, string>>;

export interface Flag {
  /** With the dashes. */
  name: string;
  value: string | undefined;
  repeats: boolean;
  /** The usage and description, as the help shows them. */
  help: [string, string];
}

/** A command's module has only type imports from other packages, so that `--help` loads no engine. */
export interface Command {
  name: string;
  summary: string;
  /** Such as `[files...]`. Without it, the command takes no positional arguments. */
  inputs?: string;
  flags: FlagTable;
  /** Whole command lines. */
  examples: readonly string[];
  loadOperation: () => Promise<(options: object, host: OperationHost) => Promise<Report>>;
  /** The JSON value to print. Unless a reporter is selected, it alone goes to stdout, and the report to stderr. */
  getOutput?: (report: Report) => unknown;
}

export function listFlags(table: FlagTable): Flag[] {
  return Object.entries(table).map(([key, description]) => {
    const [name = "", value] = key.split(/ <|>/);
    const repeats = key.endsWith("...");
    return {
      name,
      value,
      repeats,
      help: repeats ? [key.slice(0, -3), `${description} (repeatable)`] : [key, description],
    };
  });
}
