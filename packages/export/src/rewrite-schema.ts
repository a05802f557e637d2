import {
  formatRef,
  isConstraintKeyword,
  type JsonSchema,
  mapSubschemas,
  parsePointer,
  type SchemaObject,
} from "@callpact/schema";
import { type Finding, isArray, isObject, setOwnProperty, stringifyJson } from "@callpact/utils";
import { appendSentences, describeDroppedConstraints } from "./describe-dropped-constraints.ts";
import type { ObjectSchema } from "./export-target.ts";
import { createExportFinding } from "./findings.ts";
import { flattenSchemas } from "./rules/drop-keywords.ts";
import { findViolations, type RatedViolation } from "./rules/find-violations.ts";
import type { FixResult, RuleContext } from "./rules/rule.ts";
import { getChildPosition, ROOT_POSITION, type SchemaPosition } from "./schema-graph.ts";
import { toSchemaObject } from "./schema-objects.ts";
import { upgradeSchemaDialect } from "./upgrade-schema-dialect.ts";
import { createViolationFindings, type FindingContext } from "./violation-findings.ts";

/** The part of `RuleContext` that is constant for a whole schema. */
export type SchemaContext = Pick<RuleContext, "graph" | "limits" | "nullAsAbsent"> & FindingContext;

const BASE_SIZE_BUDGET = 20_000;
const MAX_GROWTH_FACTOR = 20;

const DATA_KEYWORDS = new Set(["enum", "const", "pattern"]);

/** Estimates the serialized size of `schema` without its subschemas. A small schema object has size 1. */
function estimateSchemaSize(schema: SchemaObject): number {
  let characters = 0;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    const isDefinitions = keyword === "$defs" || keyword === "definitions";
    if (isConstraintKeyword(keyword) ? !DATA_KEYWORDS.has(keyword) : isDefinitions) continue;
    if (typeof value === "string") characters += value.length;
    else if (typeof value === "object") characters += stringifyJson(value).length;
  }
  return 1 + characters / 100;
}

/** OpenAPI's `nullable` needs a `type` beside it, so a union's first branch takes it. */
function markNullable(schema: SchemaObject): void {
  const [first] = isArray(schema.anyOf) ? schema.anyOf : [];
  if (isObject(first)) markNullable(first);
  else if (schema.type !== undefined) schema.nullable = true;
}

class SchemaRewriter {
  readonly findings: Finding[] = [];
  readonly #context: SchemaContext;
  readonly #refs = new Map<JsonSchema | undefined, string>();
  /** Grows during iteration, because one definition can refer to another. */
  readonly #definitions = new Map<string, { schema: JsonSchema; position: SchemaPosition }>();
  #remainingBudget: number;

  constructor(context: SchemaContext) {
    this.#context = context;
    this.#remainingBudget = context.graph.nodes.reduce(
      (sum, { schema }) => sum + MAX_GROWTH_FACTOR * estimateSchemaSize(schema),
      BASE_SIZE_BUDGET,
    );
  }

  rewriteRoot(original: SchemaObject): ObjectSchema {
    this.#refs.set(original, "#");
    const context = this.#createRuleContext(ROOT_POSITION, true);
    const initial =
      original.$ref === undefined ? { schema: upgradeSchemaDialect(original) } : flattenSchemas([original], context);
    // A call's arguments are always an object, so adding `type` changes no validation result.
    const root = this.#rewriteNode({ ...initial, schema: { ...initial.schema, type: "object" } }, context);
    const $defs: SchemaObject = {};
    for (const [name, { schema, position }] of this.#definitions)
      setOwnProperty($defs, name, this.#rewriteSubschema(schema, position));
    return { type: "object", ...root, ...(this.#definitions.size > 0 && { $defs }) };
  }

  #createRuleContext({ path, partial }: SchemaPosition, isRoot: boolean): RuleContext {
    const { graph, limits, nullAsAbsent } = this.#context;
    return { path, partial, isRoot, graph, limits, nullAsAbsent };
  }

  #rewriteSubschema(schema: JsonSchema, position: SchemaPosition): JsonSchema {
    return isObject(schema)
      ? this.#rewriteNode({ schema: upgradeSchemaDialect(schema) }, this.#createRuleContext(position, false))
      : schema;
  }

  #consumeBudget(schema: SchemaObject): void {
    this.#remainingBudget -= estimateSchemaSize(schema);
    if (this.#remainingBudget < 0) throw new RangeError("The rewritten schema is too large.");
  }

  /** Applies fixes until no fixable violation remains. */
  #applyFixes(initial: FixResult, context: RuleContext): { fixResults: FixResult[]; unfixed: RatedViolation[] } {
    const fixResults = [initial];
    search: for (;;) {
      const { schema } = fixResults.at(-1) as FixResult;
      const unfixed: RatedViolation[] = [];
      this.#consumeBudget(schema);
      for (const violation of findViolations(schema, context)) {
        // Under `not` or `if`, a looser schema can make the whole stricter.
        if (context.partial && violation.stance === "tolerated") continue;
        if (violation.fix) {
          fixResults.push(violation.fix());
          continue search;
        }
        if (violation.blocksExport) violation.stance = "refused";
        unfixed.push(violation);
        // The tool cannot be exported, and a later fix could hide the cause.
        if (violation.stance === "refused" && !violation.property) break;
      }
      return { fixResults, unfixed };
    }
  }

  #rewriteNode(initial: FixResult, context: RuleContext): SchemaObject {
    const { fixResults, unfixed } = this.#applyFixes(initial, context);
    const { schema: fixedSchema } = fixResults.at(-1) as FixResult;
    const path = context.path || undefined;
    const dropped = fixResults.flatMap((fixed) => fixed.dropped ?? []);
    const constraintText = dropped
      .map((constraints) => describeDroppedConstraints(constraints, context.graph.resolve))
      .join(" ");
    if (dropped.length > 0) {
      this.#consumeBudget({ description: constraintText });
      const keywords = [...new Set(dropped.flatMap(Object.keys))].join(", ");
      const message = `The ${this.#context.targetName} export leaves out ${keywords}, and says in the description: ${constraintText}`;
      this.findings.push(createExportFinding("export.loosened", { message, path }));
    }
    for (const { narrowing: message } of fixResults) {
      if (message) this.findings.push(createExportFinding("export.narrowed", { message, path }));
    }
    for (const violation of unfixed) {
      this.findings.push(...createViolationFindings(violation, context.path, this.#context));
    }
    if (unfixed.some(({ stance, property }) => stance === "refused" && !property)) return fixedSchema;

    const schema = mapSubschemas(fixedSchema, (child, childPath) =>
      this.#rewriteSubschema(child, getChildPosition(fixedSchema, context, childPath)),
    );
    if (typeof schema.$ref === "string") schema.$ref = this.#relocateRef(schema.$ref, context);
    if (dropped.length > 0) schema.description = appendSentences(schema.description, constraintText);
    if (fixResults.some(({ nullable }) => nullable)) markNullable(schema);
    return schema;
  }

  /** Moves the target of `ref` into `$defs`, because its original location may have been rewritten. */
  #relocateRef(ref: string, position: SchemaPosition): string {
    const schema = this.#context.graph.resolve(ref) ?? true;
    const existingRef = this.#refs.get(schema);
    if (existingRef) return existingRef;
    const preferredName = (parsePointer(ref).at(-1) ?? ref).replace(/%[\dA-F]{2}|[^\w.-]/gi, "_") || "_";
    const name = this.#definitions.has(preferredName) ? this.#createUniqueName(preferredName) : preferredName;
    this.#definitions.set(name, { schema: toSchemaObject(schema), position });
    this.#refs.set(schema, formatRef(["$defs", name]));
    return formatRef(["$defs", name]);
  }

  #createUniqueName(preferredName: string): string {
    let suffix = this.#definitions.size;
    while (this.#definitions.has(`${preferredName}_${suffix}`)) suffix++;
    return `${preferredName}_${suffix}`;
  }
}

/**
 * Rewrites `root` to satisfy the target's limits. The result is usable only when no finding is an error. Throws
 * `RangeError` when the schema is too deep or exceeds the size budget.
 */
export function rewriteSchema(
  root: SchemaObject,
  context: SchemaContext,
): { schema: ObjectSchema; findings: Finding[] } {
  const rewriter = new SchemaRewriter(context);
  return { schema: rewriter.rewriteRoot(root), findings: rewriter.findings };
}
