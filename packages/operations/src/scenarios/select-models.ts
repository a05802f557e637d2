import type { Project } from "@callpact/project";
import { getModelName, type ModelSpec, type Overrides, type ProviderModel } from "@callpact/scenarios";
import { suggestName } from "@callpact/utils";
import { omitUndefined } from "../context.ts";
import { createUsageError } from "../findings.ts";
import type { ParsedOptions } from "../option-schemas.ts";

const isProviderModel = (spec: ModelSpec): spec is ProviderModel => typeof spec !== "function" && "provider" in spec;

const filterByProvider = (specs: readonly ModelSpec[], provider: string | undefined): ModelSpec[] =>
  specs.filter((spec) => provider === undefined || (isProviderModel(spec) && spec.provider === provider));

const listConnectorNames = ({ providers }: Project): string[] =>
  providers.flatMap(({ connectors = [] }) => connectors.map(({ name }) => name));

/** Resolves `text` as a name in `availableModels`, else as `provider:model`, else as a model of `provider`. */
function resolveModel(
  text: string,
  provider: string | undefined,
  availableModels: readonly ModelSpec[],
  project: Project,
): ModelSpec {
  const eligible = filterByProvider(availableModels, provider);
  const namedModel =
    eligible.find((spec) => getModelName(spec) === text) ??
    eligible.find((spec) => isProviderModel(spec) && spec.model === text);
  if (namedModel) return namedModel;
  if (text.trim() === "") throw createUsageError("The model's name is empty.");
  if (provider !== undefined) return { provider, model: text };
  const connectorNames = listConnectorNames(project);
  const prefix = connectorNames.find((name) => text.startsWith(`${name}:`));
  if (prefix) return resolveModel(text.slice(prefix.length + 1), prefix, availableModels, project);
  const hint =
    suggestName(text, availableModels.map(getModelName)) ??
    `Pass --provider with one of: ${connectorNames.join(", ")}.`;
  throw createUsageError(`No provider is configured for model ${text}.`, hint);
}

function applyModelSettings(spec: ModelSpec, settings: Partial<ProviderModel>): ModelSpec {
  if (!isProviderModel(spec)) return spec;
  if (spec.client !== undefined && settings.baseUrl !== undefined)
    throw createUsageError(`${getModelName(spec)} has a client in the config, which a base URL cannot redirect.`);
  return { ...spec, ...omitUndefined(settings) };
}

/** Only the settings that `options` sets. */
export function getModelOverrides(options: ParsedOptions<"run">): Overrides {
  const { strictTools: strict, temperature, maxOutputTokens, repeat, minPassRate } = options;
  return omitUndefined({ strict, temperature, maxOutputTokens, repeat, minPassRate });
}

/** The models in `options.model`, else the config's, else those that `listRecorded` returns. */
export function selectModels(
  options: ParsedOptions<"run">,
  project: Project,
  listRecorded: () => ModelSpec[] = () => [],
): ModelSpec[] {
  const { provider, baseUrl, strictTools: strict, temperature, maxOutputTokens } = options;
  const { models = [] } = project.config;
  const availableModels = models.length > 0 && !options.model ? models : [...models, ...listRecorded()];
  const selectedModels = options.model
    ? [...new Set(options.model)].map((text) => resolveModel(text, provider, availableModels, project))
    : filterByProvider(availableModels, provider);
  const settings = { baseUrl, strict, temperature, maxOutputTokens };
  // One model can be reached through two providers.
  const isShared = (spec: ModelSpec): boolean =>
    selectedModels.some((other) => other !== spec && getModelName(other) === getModelName(spec));
  return selectedModels.map((spec) =>
    applyModelSettings(spec, {
      ...settings,
      name: isProviderModel(spec) && isShared(spec) ? `${spec.provider}:${spec.model}` : undefined,
    }),
  );
}

/** `options.judgeModel`, by default on the run's provider and server. Without it, the config's judge. */
export function selectJudge(options: ParsedOptions<"run">, project: Project): ModelSpec | undefined {
  const { judge, models = [] } = project.config;
  const { judgeModel: text, judgeProvider } = options;
  if (text === undefined && judgeProvider !== undefined)
    throw createUsageError("--judge-provider needs --judge-model.");
  const availableModels = judge ? [judge, ...models] : models;
  const identifiesProvider =
    availableModels.some((spec) => getModelName(spec) === text) ||
    listConnectorNames(project).some((name) => text?.startsWith(`${name}:`));
  const provider = judgeProvider ?? (identifiesProvider ? undefined : options.provider);
  const spec = text === undefined ? judge : resolveModel(text, provider, availableModels, project);
  if (!spec) return undefined;
  const sharesServer = !availableModels.includes(spec) && isProviderModel(spec) && spec.provider === options.provider;
  return applyModelSettings(spec, {
    baseUrl: options.judgeBaseUrl ?? (sharesServer ? options.baseUrl : undefined),
  });
}
