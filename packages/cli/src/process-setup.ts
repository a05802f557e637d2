import { Console } from "node:console";
import { finishReport } from "@callpact/core";
import { EXIT_CODES } from "@callpact/core/internal";
import type { OperationHost } from "@callpact/operations";
import { createCliFinding } from "@callpact/operations/internal";
import { reporters } from "@callpact/report";

/** Exit codes above this one denote a signal. */
const SIGNAL_EXIT_BASE = 128;
const SIGNAL_HANDLERS = Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }).map(
  ([signal, code]) => [signal, (): never => process.exit(code)] as const,
);

/**
 * A config runs in this process, so it can end the process before there is a verdict. Until the guard is
 * disposed, such an exit is reported as a failure to run, with whatever code it was given.
 */
function guardExit(command: string, printsJson: boolean): Disposable {
  let isStalled = false;
  const onBeforeExit = (): void => {
    isStalled = true;
  };
  const onExit = (code: number): void => {
    if (code > SIGNAL_EXIT_BASE) return;
    const message = isStalled
      ? "A promise in the config, or in code that it imports, never settled."
      : `The config, or code that it imports, ended the process with exit code ${code}.`;
    const suggestion = "Keep tool definitions in a module that has no start-up side effects.";
    const report = finishReport(command, {
      findings: [createCliFinding("cli.exited-early", { message, suggestion })],
    });
    process[printsJson ? "stdout" : "stderr"].write([...reporters[printsJson ? "json" : "terminal"](report)].join(""));
    process.exitCode = EXIT_CODES.couldNotRun;
  };
  process.on("beforeExit", onBeforeExit).on("exit", onExit);
  return { [Symbol.dispose]: () => process.off("beforeExit", onBeforeExit).off("exit", onExit) };
}

/**
 * `process.exit` runs the listeners that remove temporary files and end child processes. A signal handler cannot
 * interrupt synchronous work, so the handlers are installed only while such a listener exists.
 */
function installSignalHandlers(): void {
  const initialListenerCount = process.listenerCount("exit");
  const createToggle = (method: "on" | "off") => (event: string | symbol) => {
    if (event !== "exit" || process.listenerCount("exit") !== initialListenerCount) return;
    for (const [signal, handler] of SIGNAL_HANDLERS) process[method](signal, handler);
  };
  process.on("newListener", createToggle("on")).on("removeListener", createToggle("off"));
}

/** V8 would pretenure the records of each batch, which costs most of the memory budget and all that threads gain. */
export const tuneHeap: OperationHost["onLargeInput"] = (stage) => {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-allocation-site-pretenuring");
  if (stage === "collect-secrets") setFlagsFromString("--semi-space-growth-factor=1");
};

/** Sets up the process for one command. Dispose of the result once the report is emitted. */
export function setUpProcess(command: string, printsJson: boolean): Disposable {
  // Logging from a config or a refinement must not corrupt a JSON document on stdout.
  globalThis.console = new Console(process.stderr);
  const exitGuard = guardExit(command, printsJson);
  installSignalHandlers();
  return exitGuard;
}
