import type { ModelCapabilities, ModelName } from "@callpact/core/provider";

/** A fine-tuned model behaves as its base does. */
const getBaseModelName = (model: string): string => model.replace(/^ft:([^:]+):.*/, "$1");

export function getCapabilities({ model, baseUrl }: ModelName): ModelCapabilities {
  const name = getBaseModelName(model);
  return {
    strictTools: !/^o1-(?:mini|preview)/.test(name),
    // Reasoning and search models refuse a temperature.
    temperature: baseUrl === undefined && /^gpt-(?:3\.5|4)/.test(name) && !name.includes("search"),
  };
}

/** From GPT-5.6 on there are no dated snapshots, so the undated name is the most specific one. */
const UNDATED_SNAPSHOT_PATTERN = /^gpt-(?:5\.[6-9]|[6-9](?:\.\d+)?)-[a-z]+$/;

export function isFloatingAlias({ model }: ModelName): boolean {
  if (/[-:]latest$/.test(model)) return true;
  const isDated = /-(?:\d{4}-\d\d-\d\d|\d{4})(?:-preview)?$/.test(model);
  return /^(?:gpt-(?:\d|audio)|o\d)/.test(model) && !isDated && !UNDATED_SNAPSHOT_PATTERN.test(model);
}

/** On Chat Completions these reason by default, and take tools only when told not to, behind any base URL. */
export function needsReasoningOff({ model }: ModelName): boolean {
  return /^gpt-(?:5\.6|6-(?:sol|luna)|6\.1-terra)/.test(getBaseModelName(model));
}

/** Many compatible servers support only `max_tokens`, which OpenAI's reasoning models reject. */
export function getTokenLimitKey({ model, baseUrl }: ModelName): string {
  const isOpenAi = baseUrl === undefined || /^(?:gpt-\d|o\d)/.test(getBaseModelName(model));
  return isOpenAi ? "max_completion_tokens" : "max_tokens";
}
