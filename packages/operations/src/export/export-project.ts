import { type Finding, planExport } from "@callpact/core";
import { deduplicateFindings, markEssential } from "@callpact/core/internal";
import { omitSecretValues } from "@callpact/redact";
import type { Engine } from "../define-operation.ts";

/** An error means a missing tool or a rejected request, so `ignore` must not suppress it. */
const markErrorEssential = (finding: Finding): Finding =>
  finding.severity === "error" ? markEssential(finding) : finding;

export const exportProject: Engine<"export"> = async (options, context) => {
  const { config, contracts, providers, findings } = await context.loadProject();
  const plan = planExport(contracts.map(omitSecretValues), {
    ...config,
    providers,
    target: options.target ?? config.targets?.[0],
  });
  const leftOut = plan.tools.filter(({ definition }) => !definition).map(({ name }) => name);
  return {
    findings: deduplicateFindings([...findings, ...plan.findings]).map(markErrorEssential),
    tools: plan.definitions,
    export: { target: plan.target, leftOut },
  };
};
