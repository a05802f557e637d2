import type { ContractRegistry, Contracts } from "../contracts/contract-registry.ts";
import type { SchemaOutput, ToolContract } from "../contracts/tool-contract.ts";
import type { ToolCall } from "../reading/tool-call.ts";
import { type CheckOutcome, checkValue, needsExactIntegers } from "./check-value.ts";
import type { CheckSettings, Issue } from "./issue.ts";

export interface ValidCall<Value = unknown, Name extends string = string> {
  ok: true;
  contractName: Name;
  /** The arguments after defaults and transforms. */
  value: Value;
  call: ToolCall;
  /** Undeclared keys, under `undeclaredKeys: "warn"`. */
  warnings?: Issue[];
}

export interface InvalidCall {
  ok: false;
  contractName?: string;
  call?: ToolCall;
  issues: Issue[];
}

export type ValidationResult<Value = unknown> = ValidCall<Value> | InvalidCall;

type ValidCallFor<Contract> = Contract extends ToolContract
  ? ValidCall<SchemaOutput<Contract["input"]>, Contract["name"]>
  : ValidCall;

type ContractMember<List> = List extends readonly (infer Contract)[] ? Contract : List[keyof List];

/** The result of a call to any contract in `List`. Valid results are discriminated by `contractName`. */
export type ContractResult<List extends Contracts> =
  ([ContractMember<List>] extends [never] ? ValidCall : ValidCallFor<ContractMember<List>>) | InvalidCall;

/** A promise only when the contract's schema is asynchronous. */
export type PendingResult = ValidationResult | Promise<ValidationResult>;

function toResult(contractName: string, call: ToolCall, outcome: CheckOutcome): ValidationResult {
  if (!outcome.ok) return { ok: false, contractName, call, issues: outcome.issues };
  const result: ValidCall = { ok: true, contractName, value: outcome.value, call };
  if (outcome.warnings) result.warnings = outcome.warnings;
  return result;
}

/** Validates `call.arguments` against `contract`, ignoring `call.name`. */
export function validateArguments(contract: ToolContract, call: ToolCall, settings?: CheckSettings): PendingResult {
  const { name } = contract;
  if (call.fault) return { ok: false, contractName: name, call, issues: [{ ...call.fault, path: [] }] };
  const outcome = checkValue(contract.input, call.arguments, settings);
  return outcome instanceof Promise
    ? outcome.then(toResult.bind(undefined, name, call))
    : toResult(name, call, outcome);
}

const exactRegistries = new WeakMap<ContractRegistry, boolean>();
const hasExactContract = ({ contracts }: ContractRegistry): boolean =>
  contracts.some(({ input }) => needsExactIntegers(input));

/** Whether calls to these tools must be read with `exact`, because a schema holds an integer past 2^53. */
export function needsExactReading(registry: ContractRegistry): boolean {
  return exactRegistries.getOrInsertComputed(registry, hasExactContract);
}

/** Validates a call against the contract that its name selects. */
export function validateCallByName(
  registry: ContractRegistry,
  call: ToolCall,
  settings?: CheckSettings,
): PendingResult {
  const contract = registry.get(call.name);
  if (contract && !registry.isAmbiguous(contract)) {
    const callSettings = needsExactReading(registry) ? { ...settings, exact: true } : settings;
    return validateArguments(contract, call, callSettings);
  }
  if (contract) {
    const issue = { code: "contract.duplicate-name", message: "More than one tool has this name.", path: [] };
    return { ok: false, contractName: contract.name, call, issues: [issue] };
  }
  const issues: Issue[] = [];
  if (call.fault?.code !== "call.name-missing") {
    const hint = registry.suggestName(call.name);
    const message = `No tool has this name.${hint ? ` ${hint}` : ""}`;
    issues.push({ code: "call.unknown-tool", message, path: [] });
  }
  if (call.fault) issues.push({ ...call.fault, path: [] });
  return { ok: false, call, issues };
}
