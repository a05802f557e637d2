import { type Finding, isObject } from "@callpact/utils";
import { ContractRegistry, type Contracts } from "../contracts/contract-registry.ts";
import type { SchemaOutput, ToolContract, ToolSchema } from "../contracts/tool-contract.ts";
import { readCalls } from "../reading/read-calls.ts";
import type { ReadOptions } from "../reading/record-scanner.ts";
import { needsExactIntegers, requireSync } from "./check-value.ts";
import { createFailure, type ValidationSettings } from "./issue.ts";
import {
  type ContractResult,
  type InvalidCall,
  needsExactReading,
  type PendingResult,
  type ValidationResult,
  validateArguments,
  validateCallByName,
} from "./validate-call.ts";

export interface ValidateOptions extends ValidationSettings, ReadOptions {
  /** What a client puts before each tool's name. */
  namePrefix?: string;
}

/** One failing result for each read error, so that an unreadable capture cannot pass. */
function toReadFailures(findings: readonly Finding[]): InvalidCall[] {
  const toCode = (id: string): string => (id.endsWith("invalid-json") ? "file.invalid-json" : "call.unsupported-shape");
  return findings.flatMap(({ id, severity, message }) =>
    severity === "error" ? [createFailure(toCode(id), message)] : [],
  );
}

function validateCapture(contracts: Contracts, capture: unknown, base?: ValidateOptions): PendingResult[] {
  const registry = new ContractRegistry(contracts, base);
  const options = needsExactReading(registry) ? { ...base, exact: true } : base;
  const { calls, findings } = readCalls(capture, options);
  return [...calls.map((call) => validateCallByName(registry, call, options)), ...toReadFailures(findings)];
}

function validateCall(contract: ToolContract, input: unknown, options?: ValidateOptions): PendingResult {
  // Fast path: a plain `{name, arguments}` object needs no format detection.
  if (isObject(input) && input.name === contract.name && isObject(input.arguments) && hasOnlyTwoKeys(input)) {
    const call = { name: contract.name, arguments: input.arguments, source: "normalized" };
    return validateArguments(contract, call, options);
  }
  const readOptions = needsExactIntegers(contract.input) ? { ...options, exact: true } : options;
  const { calls, findings } = readCalls(input, readOptions);
  const [readFailure] = toReadFailures(findings);
  const [call] = calls;
  if (readFailure) return readFailure;
  if (!call) return createFailure("call.unsupported-shape", "There is no tool call here.");
  if (calls.length > 1)
    return createFailure("call.multiple-calls", `There are ${calls.length} calls here. Use validateToolCalls.`);
  return call.name === contract.name
    ? validateArguments(contract, call, options)
    : validateCallByName(new ContractRegistry([contract], options), call, options);
}

function hasOnlyTwoKeys(value: object): boolean {
  let count = 0;
  for (const _ in value) count++;
  return count === 2;
}

/** Checks one call, in any shape that the given providers read. */
export function validateToolCall<Input extends ToolSchema>(
  contract: ToolContract<Input>,
  call: unknown,
  options?: ValidateOptions,
): ValidationResult<SchemaOutput<Input>> {
  const result = requireSync(validateCall(contract, call, options), contract.name);
  return result as ValidationResult<SchemaOutput<Input>>;
}

export async function validateToolCallAsync<Input extends ToolSchema>(
  contract: ToolContract<Input>,
  call: unknown,
  options?: ValidateOptions,
): Promise<ValidationResult<SchemaOutput<Input>>> {
  return (await validateCall(contract, call, options)) as ValidationResult<SchemaOutput<Input>>;
}

/** Checks every call in a capture, in order. A text-only reply gives no results. */
export function validateToolCalls<const List extends Contracts>(
  contracts: List,
  capture: unknown,
  options?: ValidateOptions,
): ContractResult<List>[] {
  return validateCapture(contracts, capture, options).map(
    (result) => requireSync(result, "a tool") as ContractResult<List>,
  );
}

export async function validateToolCallsAsync<const List extends Contracts>(
  contracts: List,
  capture: unknown,
  options?: ValidateOptions,
): Promise<ContractResult<List>[]> {
  const results = validateCapture(contracts, capture, options).map(async (result) => result);
  return (await Promise.all(results)) as ContractResult<List>[];
}
