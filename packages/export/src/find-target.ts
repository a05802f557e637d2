import { CallpactError, suggestName } from "@callpact/utils";
import type { ExportTarget } from "./export-target.ts";
import { createExportFinding } from "./findings.ts";

/** The part of a provider that export uses. */
export interface TargetProvider {
  readonly targets?: readonly ExportTarget[];
}

export const DEFAULT_TARGET = "openai";

const listTargets = (providers: readonly TargetProvider[]): ExportTarget[] =>
  providers.flatMap(({ targets = [] }) => targets);

/** The names of the providers' targets, each once. */
export function listTargetNames(providers: readonly TargetProvider[] = []): string[] {
  return [...new Set(listTargets(providers).map(({ name }) => name))];
}

/** The first target of this name. Throws `CallpactError` when there is none. */
export function findTarget(name: string, providers: readonly TargetProvider[] = []): ExportTarget {
  const target = listTargets(providers).find((candidate) => candidate.name === name);
  if (target) return target;
  const names = listTargetNames(providers);
  const targetList = names.length > 0 ? `The targets are: ${names.join(", ")}.` : "Pass its provider in providers.";
  const suggestion = [suggestName(name, names), targetList].filter(Boolean).join(" ");
  const message = `There is no ${JSON.stringify(name)} target.`;
  throw new CallpactError(createExportFinding("export.unknown-target", { message, suggestion }));
}
