import {
  type Contracts,
  isToolContract,
  type ToolContract,
  type ValidateOptions,
  type ValidationResult,
  validateToolCalls,
} from "@callpact/core";
import { ContractRegistry } from "@callpact/core/internal";
import type { RedactionConfig } from "@callpact/operations/testing";
import { prepareRedactorSync } from "@callpact/operations/testing";
import { formatCount } from "@callpact/utils";
import { formatInvalidCall } from "./format-failure.ts";

/** `redaction` is as in the config, and applies to the message of a failure. */
export type MatcherOptions = ValidateOptions & RedactionConfig;

/** An `Error` or a `Map` has no keys of its own, and would pass as empty arguments. */
const isPlainObject = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

/** Bare arguments such as `{name: "Oslo"}` can be read as a call without arguments. */
function hasNoCall(results: readonly ValidationResult[]): boolean {
  const codes = results.flatMap((result) => (result.ok ? "valid" : result.issues.map(({ code }) => code))).join();
  return codes === "call.unsupported-shape" || codes === "call.unknown-tool,call.arguments-missing";
}

function validateReceived(
  received: unknown,
  contracts: ToolContract | Contracts,
  options?: ValidateOptions,
): ValidationResult[] {
  const list = isToolContract(contracts) ? [contracts] : contracts;
  const results = validateToolCalls(list, received, options);
  return isToolContract(contracts) && isPlainObject(received) && hasNoCall(results)
    ? validateToolCalls(list, { name: contracts.name, arguments: received }, options)
    : results;
}

/** Passes when there is at least one call and every call is valid. One contract also takes bare arguments. */
export function toSatisfyContract(
  received: unknown,
  contracts: ToolContract | Contracts,
  options?: MatcherOptions,
): { pass: boolean; message: () => string } {
  // It throws, because a failure would pass under `.not`.
  if (typeof (received as PromiseLike<unknown> | undefined)?.then === "function")
    throw new TypeError("toSatisfyContract received a promise. Await it, or use `.resolves`.");
  const results = validateReceived(received, contracts, options);
  const pass = results.length > 0 && results.every(({ ok }) => ok);
  const message = (): string => {
    if (results.length === 0) return "Expected a tool call, and found none.";
    if (pass) return `Expected an invalid call, and found ${formatCount(results.length, "valid call")}.`;
    const list = isToolContract(contracts) ? [contracts] : new ContractRegistry(contracts).contracts;
    const redactor = prepareRedactorSync(received, { ...options, contracts: list });
    // Bare arguments become a call only here, so the redactor has not seen them under their tool's rules.
    for (const { call } of results) if (call) redactor.redactCall(call);
    return results
      .map((result) => redactor.redactResult(result))
      .flatMap((result) => (result.ok ? [] : formatInvalidCall(result)))
      .join("\n");
  };
  return { pass, message };
}
