import {
  collectConjuncts,
  flattenRefs,
  getDeclaredTypes,
  type JsonSchema,
  listUnions,
  type RefResolver,
  type SchemaObject,
} from "@callpact/schema";
import { type Finding, isCallpactError, isObject } from "@callpact/utils";
import { createExportFinding } from "./findings.ts";
import { buildSchemaGraph, type SchemaGraph } from "./schema-graph.ts";
import { acceptsAnything, inferTypes } from "./schema-objects.ts";
import { findSchemaProblems } from "./schema-problems.ts";
import { getSourceSchema } from "./source-schema.ts";
import type { SchemaSide, ToolSource } from "./tool-source.ts";

export interface UsableSchema {
  root: JsonSchema;
  graph: SchemaGraph;
}

export const createTooLargeFinding = (): Finding =>
  createExportFinding("export.too-large", {
    message: "The schema is nested too deeply, or grows too much when its refs and unions are written out.",
    suggestion: "Simplify it. A recursive $ref must have no constraint beside it.",
  });

/** Loads the `side` schema of `source`, or returns its problems. Returns neither if there is no such schema. */
export function loadUsableSchema(
  source: ToolSource,
  side: SchemaSide,
  asWritten = false,
): { usable?: UsableSchema; problems: Finding[] } {
  try {
    const schema = source.getJsonSchema(side);
    if (schema === undefined) return { problems: [] };
    const original = asWritten ? getSourceSchema(schema) : schema;
    const flat = flattenRefs(original);
    const flatGraph = buildSchemaGraph(flat);
    const problems = findSchemaProblems(flatGraph);
    const [root, graph] = asWritten && flat !== original ? [original, buildSchemaGraph(original)] : [flat, flatGraph];
    if (problems.length === 0) return { usable: { root, graph }, problems };
    return { problems: side === "input" ? problems : problems.map(prefixOutputFinding) };
  } catch (error) {
    if (isCallpactError(error)) return { problems: [error.finding] };
    if (error instanceof RangeError) return { problems: [createTooLargeFinding()] };
    throw error;
  }
}

export function prefixOutputFinding(finding: Finding): Finding {
  return { ...finding, message: `In the output schema: ${finding.message}` };
}

/** Whether `schema` describes an object, directly or in every branch of a union. */
export function describesObject(schema: JsonSchema, resolve: RefResolver, depth = 4): boolean {
  const parts = collectConjuncts([schema], resolve);
  const declared = parts.map(getDeclaredTypes).filter((types) => types !== undefined);
  if (declared.length > 0) return declared.every((types) => types.includes("object"));
  if (parts.some((part) => inferTypes(part).join() === "object")) return true;
  const areAllObjects = (branches: JsonSchema[]): boolean =>
    depth > 0 && branches.every((branch) => describesObject(branch, resolve, depth - 1));
  return parts.flatMap(listUnions).some(areAllObjects);
}

function acceptsObjectRoot({ root, graph }: UsableSchema, source: ToolSource): boolean {
  if (!isObject(root)) return false;
  if (root.type === "object") return true;
  const parts = collectConjuncts([root], graph.resolve);
  // A server lists a hand-written schema as it is, and one bare union hides all its tools from some clients.
  const isBareUnion = parts.every((part) => part.type === undefined) && parts.flatMap(listUnions).length > 0;
  if (source.isPlainJsonSchema && isBareUnion) return false;
  // Servers write `{}` for a tool without arguments.
  return describesObject(root, graph.resolve) || (source.isPlainJsonSchema && acceptsAnything(root));
}

/** Returns the root of `input`, or findings if it is not an object. An implied `type` suffices unless `asWritten`. */
export function requireObjectRoot(
  input: UsableSchema,
  source: ToolSource,
  asWritten: boolean,
): SchemaObject | Finding[] {
  const { root, graph } = input;
  if (isObject(root) && (asWritten ? root.type === "object" : acceptsObjectRoot(input, source))) return root;
  const suggestion = describesObject(root, graph.resolve)
    ? 'Add type: "object" at the root.'
    : "Put the value in a property, as in z.object({ value: … }).";
  const message = `The input schema of ${source.name} does not have type: "object" at its root.`;
  return [createExportFinding("schema.root-not-object", { message, suggestion })];
}
