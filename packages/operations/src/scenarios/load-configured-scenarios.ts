import { loadScenarioEntries, type Project } from "@callpact/project";
import type { Scenario } from "@callpact/scenarios";

/** The config's scenarios as JSON, its files' included. Throws `CallpactError` when one is invalid. */
export async function loadConfiguredScenarios(project: Project): Promise<Scenario[]> {
  if (!project.config.scenarios?.length) return [];
  const { parseScenarios } = await import("@callpact/scenarios");
  return parseScenarios(await loadScenarioEntries(project)).map(({ scenario }) => scenario);
}
