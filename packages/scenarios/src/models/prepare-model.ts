import {
  CallpactError,
  describeContract,
  type ExportOptions,
  exportTools,
  isCallpactError,
  type ToolContract,
} from "@callpact/core";
import type { JsonObject } from "@callpact/utils";
import { toContractRegistry } from "../matching/call-matcher.ts";
import type { ModelOptions, Overrides } from "../running/run-options.ts";
import { createAgentModel } from "./agent-model.ts";
import type { Model } from "./model.ts";
import type { ModelSpec, ProviderModel } from "./model-spec.ts";
import { createModelError, createProviderModel, findConnector, getExportTarget } from "./provider-model.ts";

/** The model's name in reports and for `--model`. */
export function getModelName(spec: ModelSpec): string {
  if (typeof spec === "function") return spec.name || "agent";
  return "agent" in spec ? spec.name : (spec.name ?? spec.model);
}

/** No strict target is configured, so an export error must explain why strict rules apply. */
function exportStrictTools(contracts: readonly ToolContract[], options: ExportOptions): JsonObject[] {
  try {
    return exportTools(contracts, options) as JsonObject[];
  } catch (error) {
    if (!isCallpactError(error)) throw error;
    const hint = "Tools with strict: true are sent in strict mode unless the model has strict: false.";
    const suggestion = [error.finding.suggestion, hint].filter(Boolean).join(" ");
    throw new CallpactError({ ...error.finding, suggestion });
  }
}

/** The definitions to send. A tool with its own `strict: true` is strict unless the model has `strict: false`. */
function exportModelTools(
  spec: ProviderModel,
  contracts: readonly ToolContract[],
  options: ModelOptions,
): JsonObject[] {
  const connector = findConnector(spec.provider, options.providers);
  const target = getExportTarget(spec, connector, options.targets);
  if (contracts.length === 0) throw createModelError("There are no tools to send.", "Pass the contracts.");
  const definitions = exportTools(contracts, { ...options, target }) as JsonObject[];
  const strictContracts = contracts.filter(({ strict }) => strict);
  const { strictTarget } = connector;
  if (spec.strict === false || target === strictTarget || strictContracts.length === 0) return definitions;
  const strictDefinitions =
    strictTarget !== undefined && connector.capabilities(spec).strictTools
      ? exportStrictTools(strictContracts, { ...options, target: strictTarget })
      : [];
  return definitions.map((definition, index) =>
    contracts[index]?.strict
      ? (strictDefinitions.shift() ?? connector.markStrict?.(definition) ?? definition)
      : definition,
  );
}

/** Throws `CallpactError` when the provider is unknown or would refuse the tools. It connects to nothing. */
export function prepareModel(spec: ModelSpec, options: ModelOptions): Model {
  const contracts = toContractRegistry(options)?.contracts ?? [];
  if (typeof spec === "function" || "agent" in spec) {
    const tools = contracts.map((contract): JsonObject => ({ ...describeContract(contract) }));
    const agent = typeof spec === "function" ? spec : spec.agent;
    return createAgentModel({ name: getModelName(spec), agent }, tools, options);
  }
  return createProviderModel(spec, exportModelTools(spec, contracts, options), options);
}

/**
 * Prepares `spec` under a recording's `settings`, with and without a `baseUrl`. A base URL can change the request
 * body, and a replay must work without being given the recorded one. Empty for an agent, which has no settings.
 */
export function prepareReplayModels(spec: ModelSpec, settings: Overrides, options: ModelOptions): Model[] {
  if (typeof spec === "function" || "agent" in spec) return [];
  const baseUrls = [spec.baseUrl, spec.baseUrl ? undefined : "http://replay.invalid"];
  return baseUrls.map((baseUrl) => prepareModel({ ...spec, ...settings, baseUrl }, options));
}

/** Prepares the models of one run. Throws `CallpactError` when `specs` is empty or has duplicate names. */
export function prepareModels(specs: readonly ModelSpec[], options: ModelOptions): Model[] {
  const names = specs.map(getModelName);
  const duplicateName = names.find((name, index) => names.indexOf(name) !== index);
  if (duplicateName !== undefined)
    throw createModelError(`Two models are named ${duplicateName}.`, "In the config, give each a name.");
  if (specs.length === 0)
    throw createModelError("No model was named.", "Pass --provider and --model, or list models in the config.");
  return specs.map((spec) => prepareModel(spec, options));
}
