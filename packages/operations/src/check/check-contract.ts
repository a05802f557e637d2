import type { Finding, ToolContract, ValidationSettings } from "@callpact/core";
import { checkExamples, findContractProblem, listHiddenRefinements, toToolSource } from "@callpact/core/internal";
import { findDanglingRef, loadUsableSchema, requireObjectRoot, type UsableSchema } from "@callpact/export";
import { walkSchema } from "@callpact/schema";
import { formatPath, getOwnProperty, getValueAtPath, isArray } from "@callpact/utils";
import { checkDefaults } from "./check-defaults.ts";
import { checkRequiredNames } from "./check-required-names.ts";
import { createCheckFinding } from "./findings.ts";

const hasText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";

function checkRefinements(contract: ToolContract, { root, graph }: UsableSchema): Finding[] {
  const refinements = listHiddenRefinements(contract);
  const nodes = new Map<unknown, string>(
    refinements.length > 0 ? graph.nodes.map(({ schema, path }) => [schema, path]) : [],
  );
  return refinements.map((schemaPath) => {
    // A description added after `.nullable()` or `.array()` is on an enclosing schema.
    const propertyDepth = schemaPath.lastIndexOf("properties") + 2;
    const enclosing = Array.from({ length: schemaPath.length + 1 }, (_, length) =>
      getValueAtPath(root, schemaPath.slice(0, length)),
    );
    const isDescribed = enclosing
      .slice(schemaPath.includes("properties") ? propertyDepth : 0)
      .some((schema) => hasText(getOwnProperty(schema, "description")));
    return createCheckFinding("schema.hidden-refinement", {
      severity: isDescribed ? "info" : "warning",
      message: "The refinement on this value cannot be represented in the JSON Schema that a model reads.",
      suggestion: isDescribed ? "Make sure that its description states the rule." : "State the rule with .describe().",
      path: enclosing.map((schema) => nodes.get(schema)).findLast(Boolean),
    });
  });
}

/** An export leaves these definitions out, but a client that sends the schema as written does not. */
function checkUnusedDefinitions({ root, graph }: UsableSchema): Finding[] {
  const findings: Finding[] = [];
  if (!getOwnProperty(root, "$defs") && !getOwnProperty(root, "definitions")) return findings;
  walkSchema(root, (schema, schemaPath) => {
    const dangling = findDanglingRef(schema, graph, formatPath(schemaPath));
    if (dangling)
      findings.push({
        ...dangling,
        severity: "warning",
        suggestion: "Remove the definition: nothing uses it.",
      });
  });
  return findings;
}

async function checkSchemas(contract: ToolContract, settings: ValidationSettings): Promise<Finding[]> {
  const source = toToolSource(contract);
  const { usable, problems } = loadUsableSchema(source, "input");
  const outputProblems = loadUsableSchema(source, "output").problems;
  if (!usable) return [...problems, ...outputProblems];
  const root = requireObjectRoot(usable, source, false);
  const unusable = outputProblems.length === 0 ? findContractProblem(contract) : undefined;
  if (unusable) return [unusable];
  return [
    ...(isArray(root) ? root : []),
    ...outputProblems,
    ...(await checkExamples(contract, settings)),
    ...(await checkDefaults(contract, usable.graph)),
    ...checkRequiredNames(usable.root),
    ...checkRefinements(contract, usable),
    ...checkUnusedDefinitions(usable),
  ];
}

/** The provider-independent findings for one contract. */
export async function checkContract(contract: ToolContract, settings: ValidationSettings): Promise<Finding[]> {
  const findings = await checkSchemas(contract, settings);
  if (!hasText(contract.description)) {
    const details = {
      message: "The tool has no description.",
      suggestion: "Say what it does, and when to use it.",
    };
    findings.unshift(createCheckFinding("contract.description-missing", details));
  }
  return findings.map((finding) => ({ ...finding, contractName: contract.name }));
}
