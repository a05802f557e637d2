import type { SchemaObject } from "@callpact/schema";
import { type Finding, isArray, isObject } from "@callpact/utils";
import { checkSchemaAsWritten } from "./check-schema-as-written.ts";
import type { ExportTarget, ObjectSchema, PreparedTool } from "./export-target.ts";
import { createExportFinding } from "./findings.ts";
import { checkParameterNames, checkToolName } from "./name-rules.ts";
import { rewriteSchema, type SchemaContext } from "./rewrite-schema.ts";
import { buildSchemaGraph } from "./schema-graph.ts";
import { checkSizeLimits, measureTool, type SizeMetrics } from "./size-limits.ts";
import type { ToolSource } from "./tool-source.ts";
import {
  createTooLargeFinding,
  describesObject,
  loadUsableSchema,
  prefixOutputFinding,
  requireObjectRoot,
} from "./usable-schema.ts";
import { createViolationFindings } from "./violation-findings.ts";

export interface PrepareOptions extends Omit<SchemaContext, "graph"> {
  target: ExportTarget;
  namePrefix: string;
}

export interface PrepareResult {
  /** Absent when the input schema is unusable or cannot be rewritten. */
  tool?: PreparedTool;
  metrics?: SizeMetrics;
  /** Findings about the tool that apply on every target. */
  problems: Finding[];
  findings: Finding[];
}

interface PreparedSchema {
  schema?: ObjectSchema;
  findings: Finding[];
}

function prepareSchema(root: SchemaObject, context: SchemaContext): PreparedSchema {
  const { graph, limits, asWritten } = context;
  const { recursion: stance, oldDialect } = limits.features ?? {};
  const subject = "a recursive schema";
  const suggestion = "Write out a fixed number of levels, or take a flat list whose items name their parent.";
  const findings =
    stance && graph.recursion !== undefined
      ? createViolationFindings({ subject, suggestion, stance }, graph.recursion, context)
      : [];
  if (asWritten) return { schema: root as ObjectSchema, findings: findings.concat(checkSchemaAsWritten(context)) };
  if (findings.length > 0 && stance === "refused") return { findings };
  // The export upgrades the dialect, but an MCP server that lists the source schema still sends the old one.
  if (oldDialect) findings.push(...checkSchemaAsWritten({ ...context, limits: { features: { oldDialect } } }));
  const rewritten = rewriteSchema(root, context);
  return { schema: rewritten.schema, findings: findings.concat(rewritten.findings) };
}

function prepareOutputSchema(source: ToolSource, options: PrepareOptions): PrepareResult & PreparedSchema {
  const { usable, problems } = loadUsableSchema(source, "output");
  if (!usable) return { problems, findings: [] };
  const { root, graph } = usable;
  const isObjectRoot = isObject(root) && (root.type === "object" || (root.type === undefined && !options.asWritten));
  if (isObjectRoot && describesObject(root, graph.resolve)) {
    const { schema, findings } = prepareSchema(root, { ...options, graph });
    return { schema, problems, findings: findings.map(prefixOutputFinding) };
  }
  const message = `${options.targetName} may refuse an output schema whose root is not an object${options.asWritten ? "" : ", so the export leaves it out"}.`;
  const suggestion = "Return an object, as in z.object({ result: … }).";
  const id = options.asWritten ? "export.doubtful" : "export.loosened";
  return { problems, findings: [createExportFinding(id, { message, suggestion })] };
}

function prepareSchemas(source: ToolSource, options: PrepareOptions): PrepareResult {
  const { target, limits, targetName, asWritten } = options;
  const { usable, problems } = loadUsableSchema(source, "input", asWritten);
  if (!usable) return { problems, findings: [] };
  const root = requireObjectRoot(usable, source, asWritten);
  if (isArray(root)) return { problems: root, findings: [] };
  const { schema: inputSchema, findings } = prepareSchema(root, { ...options, graph: usable.graph });
  if (!inputSchema) return { problems, findings };

  const output = target.sendsOutput ? prepareOutputSchema(source, options) : undefined;
  const { name, title, description, annotations } = source;
  const tool: PreparedTool = {
    name,
    ...(title && { title }),
    ...(description && { description }),
    inputSchema,
    ...(output?.schema && { outputSchema: output.schema }),
    ...(annotations && { annotations: { ...annotations } }),
  };
  const { parameterNames = [], perTool = [], perRequest = [] } = limits;
  const result: PrepareResult = {
    tool,
    problems: output?.problems ?? [],
    findings: [...findings, ...(output?.findings ?? [])],
  };
  if (parameterNames.length + perTool.length + perRequest.length === 0) return result;
  const sentGraph = asWritten ? usable.graph : buildSchemaGraph(inputSchema);
  result.metrics = measureTool(description, sentGraph);
  result.findings = result.findings.concat(
    checkParameterNames(sentGraph, options),
    checkSizeLimits(perTool, [result.metrics], { targetName, scope: "tool" }),
  );
  return result;
}

/** Rewrites `source` to satisfy `options.limits` or, with `options.asWritten`, checks it unchanged. */
export function prepareTool(source: ToolSource, options: PrepareOptions): PrepareResult {
  const nameFindings = checkToolName(source.name, options);
  try {
    const result = prepareSchemas(source, options);
    return { ...result, findings: [...nameFindings, ...result.findings] };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { problems: [], findings: [...nameFindings, createTooLargeFinding()] };
  }
}
