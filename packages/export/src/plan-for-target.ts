import { deduplicateFindings, type Finding } from "@callpact/utils";
import type { ExportTarget } from "./export-target.ts";
import { createExportFinding } from "./findings.ts";
import { type PrepareOptions, prepareTool } from "./prepare-tool.ts";
import { checkSizeLimits, type SizeMetrics } from "./size-limits.ts";
import type { SizeLimit, TargetLimits } from "./target-limits.ts";
import type { ToolSource } from "./tool-source.ts";

export interface PlannedTool<Definition = object> {
  name: string;
  /** Absent when the tool cannot be exported. Then `findings` has an error. */
  definition?: Definition;
  findings: Finding[];
}

export interface ExportPlan<Definition = object> {
  target: string;
  /** One entry for each input tool, in order. */
  tools: PlannedTool<Definition>[];
  /** The definitions of the exportable tools. */
  definitions: Definition[];
  /** Each tool's findings, then the request-level findings. */
  findings: Finding[];
}

const isError = ({ severity }: Finding): boolean => severity === "error";

function downgradeToDoubtful(finding: Finding): Finding {
  if (!isError(finding)) return finding;
  const { message, suggestion, path } = finding;
  const suffixed = `${message} Compatible servers may accept it.`;
  return createExportFinding("export.doubtful", { message: suffixed, suggestion, path });
}

/** The tools that are checked against one set of limits. */
interface ToolBatch {
  options: PrepareOptions;
  metrics: SizeMetrics[];
  adjustSeverity(this: void, finding: Finding): Finding;
}

function planTool(source: ToolSource, batch: ToolBatch, duplicateFindings: Finding[]): PlannedTool {
  const { name } = source;
  const { target, asWritten } = batch.options;
  const { tool, metrics, problems, findings: targetFindings } = prepareTool(source, batch.options);
  const adjusted = targetFindings.map((finding) => ({
    ...batch.adjustSeverity(finding),
    contractName: name,
  }));
  const findings = deduplicateFindings([
    ...[...duplicateFindings, ...problems].map((finding) => ({ ...finding, contractName: name })),
    ...adjusted.map((finding) => ({ ...finding, target: target.name })),
  ]);
  const errors = findings.filter(isError);
  if (metrics) batch.metrics.push(metrics);
  // Warnings about the rewrite are irrelevant for a tool that is not exported.
  if (!tool || errors.length > 0) return { name, findings: asWritten ? findings : errors };
  return { name, definition: target.define(tool), findings };
}

/** Prepares each tool for `target`, then checks the request-level limits. */
export function planForTarget(
  /** `findings` name the tools whose name is not unique. */
  registry: { sources: readonly ToolSource[]; findings: readonly Finding[] },
  target: ExportTarget,
  options: Partial<Pick<PrepareOptions, "asWritten" | "nullAsAbsent" | "namePrefix">>,
): ExportPlan {
  const { asWritten = false, nullAsAbsent = false, namePrefix = "" } = options;
  const { name, limits, whenStrict } = target;
  const createBatch = (limits: TargetLimits, targetName: string, isCertain: boolean): ToolBatch => ({
    options: { target, limits, targetName, asWritten, nullAsAbsent, namePrefix },
    metrics: [],
    adjustSeverity: isCertain ? (finding) => finding : downgradeToDoubtful,
  });
  const defaultBatch = createBatch(limits, name, true);
  const strictName = `${name} with strict: true`;
  const strictBatch = createBatch(whenStrict?.limits ?? limits, strictName, whenStrict?.stance === "refused");
  const duplicates = new Map(registry.findings.map((finding) => [finding.contractName, [finding]]));
  const tools = registry.sources.map((source) => {
    const duplicateFindings = duplicates.get(source.name) ?? [];
    const planned = planTool(source, defaultBatch, duplicateFindings);
    if (!asWritten || !whenStrict || !source.strict || !planned.definition) return planned;
    return planTool(source, strictBatch, duplicateFindings);
  });
  const requestFindings = [defaultBatch, strictBatch].flatMap(({ options, metrics, adjustSeverity }) => {
    // `defaultBatch` contains every tool, so it has already checked the limits that both batches share.
    const isUnchecked = (limit: SizeLimit): boolean => options.limits === limits || !limits.perRequest?.includes(limit);
    const sizeLimits = options.limits.perRequest?.filter(isUnchecked) ?? [];
    return checkSizeLimits(sizeLimits, metrics, { ...options, scope: "request" }).map(adjustSeverity);
  });
  return {
    target: name,
    tools,
    definitions: tools.flatMap(({ definition }) => definition ?? []),
    findings: [
      ...deduplicateFindings(tools.flatMap(({ findings }) => findings)),
      ...requestFindings.map((finding) => ({ ...finding, target: name })),
    ],
  };
}
