import { CallpactError, isCallpactError } from "@callpact/core";
import { EXIT_CODES } from "@callpact/core/internal";
import { defineFindings } from "@callpact/core/provider";
import type { ReportDraft } from "@callpact/report";
import { getErrorMessage } from "@callpact/utils";

export const createCliFinding = defineFindings({
  "cli.usage": {
    severity: "error",
    title: "Wrong usage",
    explanation: "The command line has an unknown command or flag, a missing value, or flags that conflict.",
    preventsRun: true,
  },
  "cli.exited-early": {
    severity: "error",
    title: "The process ended before the verdict",
    explanation:
      "The config, or code that it imports, called `process.exit`, threw outside the command, or awaited a promise that never settled.",
    preventsRun: true,
  },
  "cli.internal-error": {
    severity: "error",
    title: "A bug in callpact",
    explanation: "Something failed that should not. Set `CALLPACT_DEBUG=1` to see the stack trace. Exits 3.",
    preventsRun: true,
  },
});

export const createUsageError = (message: string, suggestion?: string): CallpactError =>
  new CallpactError(createCliFinding("cli.usage", { message, suggestion }));

/** A thrown `CallpactError` gives exit code 2. Any other error is a bug, and gives exit code 3. */
export async function toErrorDraft(error: unknown): Promise<ReportDraft> {
  if (isCallpactError(error)) return { findings: [error.finding], exitCode: EXIT_CODES.couldNotRun };
  const { collectSecrets, createRedactor } = await import("@callpact/redact");
  const text = process.env.CALLPACT_DEBUG && error instanceof Error ? String(error.stack) : getErrorMessage(error);
  const message = createRedactor({ secrets: collectSecrets({ env: process.env }) }).redactText(text);
  const suggestion = "Please report it. CALLPACT_DEBUG=1 shows the stack trace.";
  return {
    findings: [createCliFinding("cli.internal-error", { message, suggestion })],
    exitCode: EXIT_CODES.bug,
  };
}
