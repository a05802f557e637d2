import { isToolContract, type ToolCall, type ToolContract } from "@callpact/core";
import { createRedactor, type Redactor, type RedactorOptions } from "@callpact/redact";
import { getErrorMessage } from "@callpact/utils";

export type TextRedactor = (text: string) => string;

/** Redaction rules are cached by the identity of the contract list, so each contract reuses one list. */
const contractListCache = new WeakMap<ToolContract, ToolContract[]>();

type Contracts = ToolContract | readonly ToolContract[];

export function createToolRedactor(contracts: Contracts, options: RedactorOptions): Redactor {
  const list = isToolContract(contracts) ? contractListCache.getOrInsert(contracts, [contracts]) : contracts;
  return createRedactor({ ...options, contracts: list });
}

/** Returns a function that removes credentials, and the sensitive arguments of `call`, from a message. */
export function createMessageRedactor(contracts: Contracts, call: ToolCall, options: RedactorOptions): TextRedactor {
  return (text) => {
    const redactor = createToolRedactor(contracts, options);
    redactor.redactCall(call);
    return redactor.redactText(text);
  };
}

/** Logs the failure of a hook that must not fail the call. */
export function logHookError(summary: string, error: unknown, redactText: TextRedactor): void {
  const detail = (error instanceof Error && error.stack) || getErrorMessage(error);
  console.error(`callpact: ${summary}`, redactText(detail));
}
