import { join, resolve } from "node:path";
import type { Finding } from "@callpact/core";
import { isInsideDirectory, type Project, rewriteScenarios, type ScenarioChange, writeFiles } from "@callpact/project";
import type { AcceptedScenario } from "@callpact/report";
import { createAcceptFinding, type LocatedScenario, proposeBaseline, type ScenarioOutcome } from "@callpact/scenarios";
import type { Engine } from "../define-operation.ts";
import { openSuite } from "../scenarios/open-suite.ts";
import { runSuite } from "../scenarios/run-suite.ts";

/** Whether `generate` compiled this scenario's file from the config, and would overwrite an edit to it. */
function isCompiledScenario({ scenario, file = "" }: LocatedScenario, { cwd, outDir, config }: Project): boolean {
  const isInConfig = config.scenarios?.some((entry) => typeof entry !== "string" && entry.id === scenario.id);
  return isInConfig === true && isInsideDirectory(join(outDir, "scenarios"), resolve(cwd, file));
}

export const acceptScenarios: Engine<"accept"> = async ({ dryRun = false, ...options }, context) => {
  const suite = await openSuite(options, context);
  const { project, runOptions } = suite;
  const { cwd, sources } = project;
  const judgeCache = dryRun ? undefined : runOptions.judgeCache;
  const singleRunSuite = { ...suite, runOptions: { ...runOptions, repeat: 1, judgeCache } };
  const { outcomes, recordings, ...observed } = await runSuite(singleRunSuite, context, "accept");
  if (observed.findings.some(({ preventsRun }) => preventsRun)) return { findings: observed.findings };

  const findings: Finding[] = [...suite.findings, ...observed.findings];
  const scenarios: AcceptedScenario[] = [];
  const edits = new Map<string, ScenarioChange[]>();
  for (const [index, located] of suite.scenarios.entries()) {
    const { scenario, file, jsonPath, original } = located;
    const { runs } = outcomes[index] as ScenarioOutcome;
    // A trace can hold several trials, and none of them may be incomplete.
    const baselineRun = runs.find(({ verdict }) => verdict === "error") ?? (runs[0] as (typeof runs)[number]);
    const baseline = await proposeBaseline(scenario, baselineRun, { ...runOptions, judge: undefined });
    const entry = { id: scenario.id, file, removed: [], added: [] };
    if (baseline.action !== "changed") {
      scenarios.push({ ...entry, action: baseline.action });
      if (baseline.action === "refused") findings.push(...baseline.findings.map((finding) => ({ ...finding, file })));
      continue;
    }
    const { expect, removed, added, source } = baseline;
    const isEditable = file !== undefined && jsonPath !== undefined && !isCompiledScenario(located, project);
    scenarios.push({ ...entry, action: isEditable ? "updated" : "edit-needed", removed, added });
    if (!isEditable) {
      const caveat = source.isRedacted ? ", keeping your own values where these are redacted" : "";
      const message = `${scenario.id} is defined in code. Set its expect.calls to this${caveat}.`;
      const severity = dryRun ? "warning" : "error";
      const details = { message, suggestion: source.text, file, severity, essential: true } as const;
      findings.push(createAcceptFinding("accept.edit-needed", details));
    } else edits.getOrInsert(file, []).push({ id: scenario.id, original, expect });
  }

  const files = [...edits].map(([file, changes]) => rewriteScenarios(cwd, file, changes));
  const written = await writeFiles(files, { cwd, dryRun, within: false, inputs: sources });
  const acceptance = {
    dryRun: dryRun || written.findings.length > 0,
    model: outcomes[0]?.result.model ?? "",
    scenarios,
  };
  return { findings: [...findings, ...written.findings], acceptance, recordings };
};
