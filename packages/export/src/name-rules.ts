import { getPropertyNames } from "@callpact/schema";
import type { Finding } from "@callpact/utils";
import { createExportFinding } from "./findings.ts";
import type { RatedViolation } from "./rules/find-violations.ts";
import type { SchemaGraph } from "./schema-graph.ts";
import { clampStance, type NameRule, type TargetLimits } from "./target-limits.ts";
import { createViolationFindings, type FindingContext } from "./violation-findings.ts";

type NameContext = FindingContext & { namePrefix: string; limits: TargetLimits };

/** Returns the most severe violation of `rules` by `name`. */
function findNameViolation(name: string, rules: readonly NameRule[]): RatedViolation | undefined {
  const violations = rules.flatMap(({ stance, characters, maxLength = Number.POSITIVE_INFINITY }) => {
    const reasons = [
      characters?.pattern.test(name) === false && `it may have only ${characters.inWords}`,
      name.length > maxLength && `it has ${name.length} characters, and the limit is ${maxLength}`,
    ].filter(Boolean);
    return reasons.length > 0 ? { subject: `the name ${JSON.stringify(name)}: ${reasons.join("; ")}`, stance } : [];
  });
  return (
    violations.find(({ stance }) => stance === "refused") ?? violations.find(({ stance }) => stance === "doubtful")
  );
}

export function checkToolName(name: string, { namePrefix, limits, targetName }: NameContext): Finding[] {
  if (name.trim() === "") return [createExportFinding("contract.invalid-name", { message: "The name is empty." })];
  const violation = findNameViolation(namePrefix + name, limits.names ?? []);
  if (!violation) return [];
  const isRefused = violation.stance === "refused";
  return [
    createExportFinding("contract.invalid-name", {
      severity: isRefused ? "error" : "warning",
      message: `${targetName} ${isRefused ? "refuses" : "may refuse"} ${violation.subject}.`,
      suggestion: namePrefix === "" ? "Rename the tool." : "Rename the tool, or change the prefix.",
    }),
  ];
}

export function checkParameterNames({ nodes }: SchemaGraph, context: NameContext): Finding[] {
  const rules = context.limits.parameterNames ?? [];
  if (rules.length === 0) return [];
  return nodes.flatMap(({ schema, path }) =>
    getPropertyNames(schema).flatMap((property) => {
      const violation = findNameViolation(property, rules);
      if (!violation) return [];
      const stance = clampStance(violation.stance, schema === nodes[0]?.schema ? "refused" : "doubtful");
      const suggestion = "Rename the parameter.";
      return createViolationFindings({ ...violation, stance, property, suggestion }, path, context);
    }),
  );
}
