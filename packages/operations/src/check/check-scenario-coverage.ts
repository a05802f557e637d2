import type { Finding } from "@callpact/core";
import { loadScenarioEntries, type Project } from "@callpact/project";

/** A refinement's own message may hold the expected value. */
const quotesSchemaIssue = ({ id }: Finding): boolean => id === "scenario.unsatisfiable";

/** Findings for untested tools and unsatisfiable scenarios. Empty when the config has no scenarios. */
export async function checkScenarioCoverage(project: Project): Promise<Finding[]> {
  if (!project.config.scenarios?.length) return [];
  const { checkCoverage, createScenarioRedactors, parseScenarios } = await import("@callpact/scenarios");
  const { registry, config, providers } = project;
  const located = parseScenarios(await loadScenarioEntries(project));
  const findings = checkCoverage(located, registry, config);
  if (!findings.some(quotesSchemaIssue)) return findings;
  const scenarios = located.map(({ scenario }) => scenario);
  const { redactor } = await createScenarioRedactors(scenarios, {
    ...config,
    contracts: registry,
    providers,
  });
  return findings.map((finding) =>
    quotesSchemaIssue(finding) ? { ...finding, message: redactor.redactText(finding.message) } : finding,
  );
}
