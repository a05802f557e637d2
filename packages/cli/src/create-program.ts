import { type CAC, cac } from "cac";
import { type Command, type FlagTable, listFlags } from "./command.ts";
import { COMMANDS } from "./command-list.ts";
import { GLOBAL_FLAGS } from "./shared-flags.ts";

const EXIT_CODES_HELP = "Exit codes: 0 fine, 1 violations, 2 could not run, 3 a bug in callpact, 4 inconclusive.";

function addFlags(target: CAC["globalCommand"], flags: FlagTable): void {
  for (const { help } of listFlags(flags)) target.option(...help);
  // cac gives a `--no-` flag the default `true`, which its help would show.
  for (const { config } of target.options) delete config.default;
}

/** The cac program, matched against `commandName`. The action of each command is `runCommand`. */
export function createProgram(commandName: string | undefined, runCommand: (command: Command) => Promise<number>): CAC {
  const program = cac("callpact").usage("<command> [flags]");
  for (const command of COMMANDS) {
    const { name, summary, inputs, flags, examples } = command;
    const subcommand = program.command(name, summary).action(() => runCommand(command));
    // Registering the flags of the other commands would only slow the start-up.
    if (name !== commandName) continue;
    addFlags(subcommand.usage(`${name}${inputs ? ` ${inputs}` : ""} [flags]`), flags);
    for (const example of examples) subcommand.example(`  ${example}`);
  }
  if (commandName) program.parse(["node", "callpact", commandName], { run: false });
  addFlags(program.globalCommand, GLOBAL_FLAGS);
  program.globalCommand.helpCallback = (sections) => {
    const summary = program.matchedCommand?.description;
    return [
      { body: summary ? `${summary}.` : "callpact: contract testing for LLM tool calls" },
      ...sections
        .filter(({ title }) => title !== undefined && !title.startsWith("For more info"))
        .map(({ title, body }) => ({
          title: title?.replace("Options", "Flags"),
          body: body.replace(/ +$/gm, ""),
        })),
      {
        body: EXIT_CODES_HELP + (summary ? "" : "\nRun `callpact help <command>` for its flags and examples."),
      },
    ];
  };
  return program;
}
