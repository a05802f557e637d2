import type { SchemaInput, ToolContract } from "@callpact/core";
import type { Expected } from "./match.ts";
import { parseScenario } from "./parse-scenario.ts";
import type { CallExpectation, Scenario } from "./scenario.ts";

type TypedExpectedCall<Contract> = Contract extends ToolContract
  ? { name: Contract["name"] } & (
      | { arguments?: Expected<SchemaInput<Contract["input"]>>; extraArguments?: "fail" }
      | {
          arguments?: Expected<DeepPartial<SchemaInput<Contract["input"]>>>;
          extraArguments: "allow";
        }
    )
  : never;

type DeepPartial<Value> = Value extends Date
  ? Value
  : Value extends readonly (infer Item)[]
    ? DeepPartial<Item>[]
    : Value extends object
      ? { [Key in keyof Value]?: DeepPartial<Value[Key]> }
      : Value;

type PromptFields = { prompt: string; messages?: never } | { messages: Scenario["messages"]; prompt?: never };

export type ScenarioDefinition<Contract extends ToolContract = ToolContract> = PromptFields &
  Pick<Scenario, "id" | "description" | "system" | "maxTurns" | "now"> & {
    version?: 1;
    /** Used only for type inference: tool names and arguments are checked against these contracts. */
    contracts?: readonly Contract[] | Readonly<Record<string, Contract>>;
    expect?: Pick<CallExpectation, "order" | "extraCalls"> & {
      calls: readonly NoInfer<TypedExpectedCall<Contract>>[];
      never?: readonly NoInfer<Contract["name"]>[];
    };
    toolResults?: { readonly [Name in NoInfer<Contract["name"]>]?: unknown };
  };

/** Builds the JSON of a scenario file. Throws `CallpactError` when it is invalid. */
export function defineScenario<Contract extends ToolContract = ToolContract>(
  definition: ScenarioDefinition<Contract>,
): Scenario {
  return parseScenario({ ...definition, contracts: undefined });
}
