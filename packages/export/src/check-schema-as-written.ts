import type { Finding } from "@callpact/utils";
import type { SchemaContext } from "./rewrite-schema.ts";
import { findViolations } from "./rules/find-violations.ts";
import { getKeywordStance } from "./rules/rule.ts";
import type { SchemaNode } from "./schema-graph.ts";
import { createViolationFindings } from "./violation-findings.ts";

/** Returns the target's findings for the unmodified schema. */
export function checkSchemaAsWritten({ graph, limits, targetName }: SchemaContext): Finding[] {
  const findings: Finding[] = [];
  // The subschemas of a refused keyword need no findings of their own.
  const skippedNodes = new Set<SchemaNode>();
  for (const node of graph.nodes) {
    const { schema, path, partial, holder } = node;
    if (holder && (skippedNodes.has(holder.node) || getKeywordStance(limits, holder.keyword) === "refused")) {
      skippedNodes.add(node);
      continue;
    }
    // `nullAsAbsent: true` gives every optional field the same finding, whether or not it accepts null.
    const context = { path, partial, graph, limits, isRoot: node === graph.nodes[0], nullAsAbsent: true };
    for (const violation of findViolations(schema, context)) {
      findings.push(...createViolationFindings(violation, path, { targetName, asWritten: true }));
    }
  }
  return findings;
}
