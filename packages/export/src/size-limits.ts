import { getAllowedValues, getPropertyNames, getRequiredNames } from "@callpact/schema";
import { type Finding, formatNumber, getOwnProperty, isArray, isObject } from "@callpact/utils";
import { createExportFinding } from "./findings.ts";
import type { SchemaGraph } from "./schema-graph.ts";
import type { SizeLimit, SizeMetric } from "./target-limits.ts";
import { STANCE_VERBS } from "./violation-findings.ts";

export type SizeMetrics = Record<SizeMetric, number>;

const LARGE_ENUM_THRESHOLD = 250;

const METRIC_LABELS: Record<SizeMetric, string> = {
  tools: "tools",
  descriptionLength: "characters of description",
  properties: "properties",
  optionalProperties: "optional parameters",
  unionProperties: "parameters with a union type",
  objectDepth: "levels of nested objects",
  enumValues: "enum values",
  literalLength: "characters in names and literals",
  largeEnumLength: `characters in one enum of more than ${LARGE_ENUM_THRESHOLD} values`,
};

const sumStringLengths = (values: readonly unknown[]): number =>
  values.reduce<number>((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);

const isUnion = (schema: unknown): boolean =>
  isObject(schema) && (isArray(schema.anyOf) || (isArray(schema.type) && schema.type.length > 1));

/** Counts each definition once, however many refs use it, so no metric exceeds the provider's count. */
export function measureTool(description: string | undefined, { nodes }: SchemaGraph): SizeMetrics {
  const metrics = Object.fromEntries(Object.keys(METRIC_LABELS).map((metric) => [metric, 0])) as SizeMetrics;
  metrics.tools = 1;
  metrics.descriptionLength = description?.length ?? 0;
  for (const { schema, objectDepth } of nodes) {
    const [names, values] = [getPropertyNames(schema), getAllowedValues(schema) ?? []];
    metrics.literalLength += sumStringLengths(names) + sumStringLengths(values);
    if (isObject(schema.$defs)) metrics.literalLength += sumStringLengths(Object.keys(schema.$defs));
    if (isArray(schema.enum)) metrics.enumValues += values.length;
    if (values.length > LARGE_ENUM_THRESHOLD)
      metrics.largeEnumLength = Math.max(metrics.largeEnumLength, sumStringLengths(values));
    if (names.length === 0) continue;
    const required = new Set(getRequiredNames(schema));
    metrics.properties += names.length;
    metrics.optionalProperties += names.filter((name) => !required.has(name)).length;
    metrics.unionProperties += names.filter((name) => isUnion(getOwnProperty(schema.properties, name))).length;
    metrics.objectDepth = Math.max(metrics.objectDepth, objectDepth + 1);
  }
  return metrics;
}

/** Returns one finding for each of `sizeLimits` that the sum over `metrics` exceeds. */
export function checkSizeLimits(
  sizeLimits: readonly SizeLimit[],
  metrics: readonly SizeMetrics[],
  { targetName, scope }: { targetName: string; scope: "tool" | "request" },
): Finding[] {
  return sizeLimits.flatMap(({ of, max, stance }) => {
    const count = metrics.reduce((sum, toolMetrics) => sum + toolMetrics[of], 0);
    if (count <= max || stance === "tolerated") return [];
    return createExportFinding("export.limit-exceeded", {
      severity: stance === "refused" ? "error" : "warning",
      message: `The ${scope} has ${formatNumber(count)} ${METRIC_LABELS[of]}, and ${targetName} ${STANCE_VERBS[stance]} more than ${formatNumber(max)}.`,
      suggestion: scope === "tool" ? "Simplify or split the tool." : "Send fewer of these tools in one request.",
    });
  });
}
