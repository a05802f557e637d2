import type { Provider } from "@callpact/core";
import { type Command, listFlags } from "./command.ts";
import { createProgram } from "./create-program.ts";
import { printChunks } from "./print-chunks.ts";
import { GLOBAL_FLAGS } from "./shared-flags.ts";

export interface CliOptions {
  version: string;
  /** The script that calls `main`. Worker threads start it again. */
  entry: URL;
  /** Not called for `--help` or `--version`. */
  loadProviders: () => Promise<readonly Provider[]>;
}

/** The first positional argument and the other arguments. Flags may come before it. */
function splitCommandName(argv: readonly string[]): [string | undefined, string[]] {
  const takesValue = (token = ""): boolean =>
    listFlags(GLOBAL_FLAGS).some(({ name, value }) => value && token === name);
  const nameIndex = argv.findIndex((token, index) => !token.startsWith("-") && !takesValue(argv[index - 1]));
  return [argv[nameIndex], argv.filter((_, index) => index !== nameIndex)];
}

/** Returns the exit code. */
async function dispatchCommand(
  argv: readonly string[],
  { version, entry, loadProviders }: CliOptions,
): Promise<number> {
  const [firstName, args] = splitCommandName(argv);
  const name = firstName === "help" ? splitCommandName(args)[0] : firstName;
  const flagTokens = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined);
  const hasFlag = (...flags: string[]): boolean => flags.some((flag) => flagTokens.includes(flag));
  if (name === undefined && hasFlag("-v", "--version")) {
    await printChunks(process.stdout, [`${version}\n`]);
    return 0;
  }
  const loadAndRun = async (command?: Command): Promise<number> => {
    const [{ runCommand }, providers] = await Promise.all([import("./run-command.ts"), loadProviders()]);
    return runCommand(name ?? "", command, args, { providers, entry });
  };
  const program = createProgram(name, loadAndRun);
  const isHelp = firstName === "help" || argv.length === 0 || hasFlag("-h", "--help");
  if (isHelp && (name === undefined || program.matchedCommand)) {
    program.outputHelp();
    return 0;
  }
  return (program.runMatchedCommand() as Promise<number> | undefined) ?? loadAndRun();
}

/** Runs the command line, and ends the process. */
export async function main(options: CliOptions): Promise<void> {
  const argv = process.argv.slice(2);
  if (argv[0] === "--worker") {
    const { runValidationWorker } = await import("@callpact/operations/worker");
    return runValidationWorker(await options.loadProviders());
  }
  const exitCode = await dispatchCommand(argv, options).catch((error: NodeJS.ErrnoException) => {
    process.stderr.write(`callpact: ${error.syscall ? "the report could not be printed: " : ""}${error.message}\n`);
    return error.syscall ? 2 : 3;
  });
  // A config may have opened a database pool or a timer, which would keep the process alive.
  process.exit(exitCode);
}
