import type { Finding } from "./finding.ts";

// Two copies of core can be loaded in one process, so `instanceof` is unreliable.
const ERROR_BRAND: unique symbol = Symbol.for("callpact.error");

/** Misuse, or a run that cannot start. Bad input gives findings instead. */
export class CallpactError extends Error {
  readonly [ERROR_BRAND] = true;
  readonly finding: Finding;

  constructor(finding: Finding, options?: ErrorOptions) {
    super(finding.suggestion ? `${finding.message} ${finding.suggestion}` : finding.message, options);
    this.name = "CallpactError";
    this.finding = finding;
  }
}

export function isCallpactError(error: unknown): error is CallpactError {
  return typeof error === "object" && error !== null && ERROR_BRAND in error;
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
