import { CallpactError } from "@callpact/utils";
import { type CheckOutcome, checkValue, requireSync } from "../validation/check-value.ts";
import type { ValidationSettings } from "../validation/issue.ts";
import { ContractViolationError } from "./contract-violation-error.ts";
import { createContractFinding } from "./findings.ts";
import {
  isToolContract,
  type SafeParseResult,
  type SchemaOutput,
  type ToolContract,
  type ToolContractOptions,
  type ToolSchema,
} from "./tool-contract.ts";

function unwrapResult<Value>(result: SafeParseResult<Value>): Value {
  if (!result.success) throw result.error;
  return result.data;
}

/** The schema is compiled on first use, so an invalid definition affects no other tool. */
export function defineToolContract<
  Input extends ToolSchema,
  Output extends ToolSchema | undefined = undefined,
  const Name extends string = string,
>(options: ToolContractOptions<Input, Output, Name>): ToolContract<Input, Output, Name> {
  if (typeof options?.name !== "string") {
    throw new CallpactError(createContractFinding("contract.invalid", { message: "A tool contract needs a name." }));
  }
  const { name, input } = options;
  const toResult = (outcome: CheckOutcome): SafeParseResult<SchemaOutput<Input>> =>
    outcome.ok
      ? { success: true, data: outcome.value as SchemaOutput<Input> }
      : {
          success: false,
          issues: outcome.issues,
          get error() {
            return new ContractViolationError(name, outcome.issues);
          },
        };

  // A copy such as `{ ...contract, input }` checks its own schema, and a destructured method has no `this`.
  const checkArguments = (
    receiver: unknown,
    args: unknown,
    settings?: ValidationSettings,
  ): ReturnType<typeof checkValue> => checkValue(isToolContract(receiver) ? receiver.input : input, args, settings);

  return {
    ...options,
    kind: "tool-call-contract",
    examples: options.examples ?? [],
    safeParse(args, settings) {
      return toResult(requireSync(checkArguments(this, args, settings), name));
    },
    async safeParseAsync(args, settings) {
      return toResult(await checkArguments(this, args, settings));
    },
    parse(args, settings) {
      return unwrapResult(toResult(requireSync(checkArguments(this, args, settings), name)));
    },
    async parseAsync(args, settings) {
      return unwrapResult(toResult(await checkArguments(this, args, settings)));
    },
  };
}
