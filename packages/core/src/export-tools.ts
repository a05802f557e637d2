import {
  DEFAULT_TARGET,
  type ExportPlan,
  type ExportTarget,
  findTarget,
  planForTarget,
  type ToolSource,
} from "@callpact/export";
import { containsBigint } from "@callpact/schema";
import { CallpactError, convertBigintsToRawJson, formatCount } from "@callpact/utils";
import { CUSTOM_ADAPTER_KEY } from "./adapters/adapt-schema.ts";
import { ContractRegistry, type Contracts } from "./contracts/contract-registry.ts";
import { getInputJsonSchema, getOutputJsonSchema } from "./contracts/describe-contract.ts";
import type { ToolContract } from "./contracts/tool-contract.ts";
import type { Provider } from "./provider-type.ts";
import type { ValidationSettings } from "./validation/issue.ts";

type ProviderList = readonly Provider[];

/** For each target that `Providers` declare by a literal name, the type of one exported definition. */
export type TargetDefinitions<Providers extends ProviderList> = {
  [Target in NonNullable<Providers[number]["targets"]>[number] as string extends Target["name"]
    ? never
    : Target["name"]]: ReturnType<Target["define"]>;
};

/** The definition type of the target named `Name`, or `Fallback` when `Providers` do not declare one. */
export type ExportedTool<
  Name extends string,
  Providers extends ProviderList,
  Fallback extends object = object,
> = Name extends keyof TargetDefinitions<Providers> ? Extract<TargetDefinitions<Providers>[Name], object> : Fallback;

/** A project's config can be spread into these. */
export interface ExportOptions<Name extends string = string, Providers extends ProviderList = ProviderList>
  extends ValidationSettings {
  /** The default is `openai`. */
  target?: Name;
  providers?: Providers;
  /** The prefix that a client adds to each name. It counts towards name limits, and is not exported. */
  namePrefix?: string;
}

export interface PlanOptions<Name extends string = string, Providers extends ProviderList = ProviderList>
  extends ExportOptions<Name, Providers> {
  /** Checks the schemas unchanged, as an MCP client would send them. */
  asWritten?: boolean;
}

export function toToolSource(contract: ToolContract): ToolSource {
  return {
    ...contract,
    isPlainJsonSchema:
      typeof contract.input === "object" && contract.input !== null && CUSTOM_ADAPTER_KEY in contract.input,
    getJsonSchema: (side) => (side === "input" ? getInputJsonSchema(contract) : getOutputJsonSchema(contract)),
  };
}

/** `planExport`, for a target that is already resolved. */
export function planRegistryExport(
  { contracts, findings }: ContractRegistry,
  target: ExportTarget,
  options: PlanOptions,
): ExportPlan {
  return planForTarget({ sources: contracts.map(toToolSource), findings }, target, options);
}

/** An SDK calls `JSON.stringify`, which throws on a bigint. */
const toSerializable = (definition: object): object =>
  containsBigint(definition) ? (convertBigintsToRawJson(definition) as object) : definition;

/** The export result and findings of each tool. It throws only for misuse, such as an unknown target. */
export function planExport<const Name extends string = "openai", const Providers extends ProviderList = ProviderList>(
  contracts: Contracts,
  options: PlanOptions<Name, Providers> = {},
): ExportPlan<ExportedTool<Name, Providers>> {
  const target = findTarget(options.target ?? DEFAULT_TARGET, options.providers);
  const plan = planRegistryExport(new ContractRegistry(contracts), target, options);
  const definitions = plan.definitions.map(toSerializable);
  return { ...plan, definitions } as ExportPlan<ExportedTool<Name, Providers>>;
}

/** The definitions, ready to send. Throws `CallpactError` when the provider would reject them. */
export function exportTools<const Name extends string = "openai", const Providers extends ProviderList = ProviderList>(
  contracts: Contracts,
  options?: ExportOptions<Name, Providers>,
): ExportedTool<Name, Providers>[] {
  const { definitions, findings } = planExport<Name, Providers>(contracts, { ...options, asWritten: false });
  const [first, ...rest] = findings.filter(({ severity }) => severity === "error");
  if (!first) return definitions;
  const subject = [first.contractName, first.path].filter(Boolean).join(" › ");
  const suffix = rest.length > 0 ? ` (planExport lists ${formatCount(rest.length, "more error")}.)` : "";
  throw new CallpactError({ ...first, message: `${subject ? `${subject}: ` : ""}${first.message}${suffix}` });
}
