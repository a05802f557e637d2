import type { Finding, ToolContract } from "@callpact/core";
import { checkValue } from "@callpact/core/internal";
import type { SchemaGraph, SchemaNode } from "@callpact/export";
import { couldAccept, findViolatedKeyword, getPropertyNames } from "@callpact/schema";
import { getOwnProperty } from "@callpact/utils";
import { createCheckFinding } from "./findings.ts";

/** Validates the defaults of parameters with a `format` through the contract's schema library, which defines formats. */
async function findDefaultFormatViolations(
  contract: ToolContract,
  root: SchemaNode | undefined,
): Promise<Set<unknown>> {
  const getPropertySchema = (name: unknown): unknown => getOwnProperty(root?.schema.properties, name as string);
  const defaults = (root ? getPropertyNames(root.schema) : [])
    .filter((name) => getOwnProperty(getPropertySchema(name), "format") !== undefined)
    .map((name) => [name, getOwnProperty(getPropertySchema(name), "default")])
    .filter(([, value]) => typeof value === "string");
  if (defaults.length === 0) return new Set();
  const outcome = await checkValue(contract.input, Object.fromEntries(defaults));
  const issues = outcome.ok ? [] : outcome.issues.filter(({ code }) => code === "schema.invalid-format");
  return new Set(issues.map(({ path }) => getPropertySchema(path[0])));
}

function findDefaultViolation({ schema }: SchemaNode, { resolve }: SchemaGraph): string | undefined {
  const value = schema.default;
  try {
    return couldAccept(schema, value, resolve) ? undefined : (findViolatedKeyword(schema, value) ?? "schema");
  } catch {
    // A pattern that exceeds its timeout gives no verdict.
    return undefined;
  }
}

export async function checkDefaults(contract: ToolContract, graph: SchemaGraph): Promise<Finding[]> {
  const nodes = graph.nodes.filter(({ schema }) => schema.default !== undefined);
  if (nodes.length === 0) return [];
  const formatViolations = await findDefaultFormatViolations(contract, graph.nodes[0]);
  return nodes.flatMap((node) => {
    const reason = findDefaultViolation(node, graph) ?? (formatViolations.has(node.schema) ? "format" : undefined);
    if (reason === undefined) return [];
    const isNull = node.schema.default === null;
    return createCheckFinding("schema.default-invalid", {
      message: isNull
        ? "The default is null, which the schema rejects."
        : `The default violates the value's ${reason}.`,
      suggestion: isNull ? "Allow null, or remove the default." : "Change the default or the schema.",
      path: node.path || undefined,
    });
  });
}
