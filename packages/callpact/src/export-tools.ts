import * as core from "@callpact/core";
import type { providers } from "./providers.ts";
import { withProviders } from "./with-providers.ts";

/** The definition type of each built-in target. */
export type ExportedTools = core.TargetDefinitions<typeof providers>;

/** Any other name is a target of your own provider. */
export type TargetName = keyof ExportedTools | (string & {});

type ProviderList = readonly core.Provider[];

/** The caller's providers take precedence over the built-in ones. */
type ExportedTool<Name extends string, Providers extends ProviderList> = core.ExportedTool<
  Name,
  Providers,
  core.ExportedTool<Name, typeof providers>
>;

/** The definitions, ready to send. Throws `CallpactError` when the provider would reject them. */
export function exportTools<
  const Name extends TargetName = "openai",
  const Providers extends ProviderList = ProviderList,
>(contracts: core.Contracts, options?: core.ExportOptions<Name, Providers>): ExportedTool<Name, Providers>[] {
  return core.exportTools(contracts, withProviders<core.ExportOptions>(options)) as ExportedTool<Name, Providers>[];
}

/** The tools that can be exported, with a finding for each that cannot and for each omitted constraint. */
export function planExport<
  const Name extends TargetName = "openai",
  const Providers extends ProviderList = ProviderList,
>(
  contracts: core.Contracts,
  options?: core.PlanOptions<Name, Providers>,
): core.ExportPlan<ExportedTool<Name, Providers>> {
  return core.planExport(contracts, withProviders<core.PlanOptions>(options)) as core.ExportPlan<
    ExportedTool<Name, Providers>
  >;
}
