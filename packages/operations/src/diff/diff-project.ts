import { resolve } from "node:path";
import type { Finding } from "@callpact/core";
import { applyWaivers, suggestBump, ToolDiff } from "@callpact/diff";
import { createFingerprintedSnapshot } from "@callpact/fingerprint";
import { contractFromDefinition } from "@callpact/json-schema";
import { formatDisplayPath, openCapture } from "@callpact/project";
import { omitSecretValues } from "@callpact/redact";
import { type DiffSummary, getDiffExitCode, needsWaiver } from "@callpact/report";
import { findCaptures } from "../captures/find-captures.ts";
import type { Engine } from "../define-operation.ts";
import { type Baseline, loadBaseline } from "./baseline.ts";
import { CallReplayer, type ToolComparison } from "./call-replayer.ts";
import { createDiffFinding } from "./findings.ts";
import { omitBaselineSecrets } from "./omit-baseline-secrets.ts";
import { replayCalls } from "./replay-calls.ts";
import { replayStoredCalls } from "./replay-stored-calls.ts";
import { findStaleRequiredNames } from "./stale-required-names.ts";

export const diffProject: Engine<"diff"> = async (options, context) => {
  const { cwd, filesRead } = context;
  const { against, failOn = "breaking", format } = options;
  if (against !== undefined) filesRead.add(resolve(cwd, against));
  const project = await context.loadProject();
  const { config, registry, contracts } = project;
  const waivers = config.waivers ?? [];
  let baseline = await loadBaseline(project, against, process.env);

  const { snapshot, findings: conversionFindings } = await createFingerprintedSnapshot(contracts.map(omitSecretValues));
  const after = snapshot.tools;
  const compareWith = ({ tools }: Baseline): ToolComparison => {
    const before = omitBaselineSecrets(tools, after)
      // A recorded request names each tool with its client's prefix.
      .map((tool) => ({ ...tool, name: registry.get(tool.name)?.name ?? tool.name }))
      // A tool whose schema cannot be converted is an error already, and was not removed.
      .filter(({ name }) => !conversionFindings.some(({ contractName }) => contractName === name));
    const options = { contractFromDefinition, contracts, nullAsAbsent: config.nullAsAbsent };
    return { before, after, diff: new ToolDiff(before, after, options) };
  };
  let comparison = compareWith(baseline);
  // On the default branch, HEAD shows only uncommitted changes. If none fails, the last commit is compared too.
  const failsAgainstHead = applyWaivers(comparison.diff.changes, waivers).changes.some((change) =>
    needsWaiver(change, failOn),
  );
  const previous = failsAgainstHead ? undefined : await baseline.loadPrevious?.();
  if (previous) [baseline, comparison] = [previous, compareWith(previous)];

  const findings: Finding[] = [
    ...project.findings,
    ...conversionFindings,
    ...baseline.findings,
    ...findStaleRequiredNames(comparison),
  ];
  if (baseline.tools.some(({ fingerprints }) => fingerprints === null)) {
    const message =
      "The baseline is a version 1 snapshot, which records no validation code or other fields. Changes and their examples are judged by its JSON Schemas alone.";
    const suggestion = "Run `callpact generate` and commit the snapshot.";
    findings.push(createDiffFinding("diff.baseline-outdated", { message, suggestion }));
  }
  const replayer = new CallReplayer(project, comparison);
  await replayStoredCalls(baseline, replayer, project);

  let replay: DiffSummary["replay"];
  if (options.inputs || options.suite) {
    const captures = await findCaptures(options, context, project);
    findings.push(...captures.findings);
    if (captures.files.length > 0) {
      const capture = openCapture(project, captures.files, { format, exact: replayer.isExact });
      const replayed = await replayCalls(capture, replayer);
      replay = replayed.counts;
      for (const finding of replayed.findings) findings.push(finding);
    }
  }

  const { changes, unused } = applyWaivers(comparison.diff.changes, waivers);
  if (changes.some(({ rename }) => rename)) {
    const { addMentions } = await import("./add-mentions.ts");
    findings.push(...(await addMentions(changes, project)));
  }
  for (const { fingerprint, reason } of unused) {
    const file = project.configFile && formatDisplayPath(cwd, project.configFile);
    const message = `No change has the fingerprint ${fingerprint} (${reason}).`;
    findings.push(createDiffFinding("diff.unused-waiver", { message, suggestion: "Remove the waiver.", file }));
  }

  const tools = { before: comparison.before.length, after: after.length };
  return {
    findings,
    changes,
    diff: { baseline: baseline.label, tools, failOn, bump: suggestBump(changes), ...(replay && { replay }) },
    exitCode: getDiffExitCode(changes, failOn),
  };
};
