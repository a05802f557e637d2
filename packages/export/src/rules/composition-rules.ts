import {
  areExclusive,
  filterSchemas,
  getConstraintKeywords,
  getPropertyNames,
  isConstraintKeyword,
  type SchemaObject,
} from "@callpact/schema";
import { getOwnProperty, isJsonEqual, isObject } from "@callpact/utils";
import { mergeSchemas } from "../merge-schemas.ts";
import { acceptsNothing, omitKeywords, pickAnnotations, pickKeywords } from "../schema-objects.ts";
import { upgradeSchemaDialect } from "../upgrade-schema-dialect.ts";
import { dropKeywords, findUnlistedProperties, flattenSchemas } from "./drop-keywords.ts";
import type { FixResult, Rule, RuleContext, RuleTable } from "./rule.ts";

const getSiblings = (schema: SchemaObject, keyword: string): string[] =>
  getConstraintKeywords(schema).filter((other) => other !== keyword);

/** Whether a union only relates properties that the object lists, as in "sku or barcode". */
function isPropertyRelation(schema: SchemaObject, keyword: string, { graph }: RuleContext): boolean {
  if (getPropertyNames(schema).length === 0) return false;
  return findUnlistedProperties(schema, [{ [keyword]: schema[keyword] }], graph.resolve).size === 0;
}

export function replaceAllOf(schema: SchemaObject, context: RuleContext): FixResult {
  const [member, second] = filterSchemas(schema.allOf);
  // A single-member `allOf` only attaches a description to a ref, and the ref may be recursive.
  const isWrapper = second === undefined && !context.isRoot && getSiblings(schema, "allOf").length === 0;
  if (!isObject(member) || !isWrapper) return flattenSchemas([schema], context);
  return { schema: { ...upgradeSchemaDialect(member), ...pickAnnotations(schema) } };
}

export function replaceOneOf(schema: SchemaObject, context: RuleContext): FixResult {
  if (schema.anyOf !== undefined || isPropertyRelation(schema, "oneOf", context))
    return dropKeywords(schema, ["oneOf"], context);
  const branches = filterSchemas(schema.oneOf);
  const fixed = { ...omitKeywords(schema, "oneOf"), anyOf: branches };
  if (areExclusive(branches, schema, context.graph.resolve)) return { schema: fixed };
  return { schema: fixed, dropped: [{ oneOf: "exactly one" }] };
}

/** Moves the constraints beside `anyOf` into each of its branches. */
function distributeUnion(schema: SchemaObject, context: RuleContext): FixResult {
  if (isPropertyRelation(schema, "anyOf", context)) return dropKeywords(schema, ["anyOf"], context);
  const shared = pickKeywords(schema, (keyword) => keyword !== "anyOf" && isConstraintKeyword(keyword));
  const typeSchema = pickKeywords(shared, (keyword) => ["type", "enum", "const"].includes(keyword));
  const satisfiable = filterSchemas(schema.anyOf)
    .filter((branch) => !acceptsNothing(mergeSchemas([typeSchema, branch], context.graph.resolve).schema))
    .map((branch) => ({ allOf: [shared, branch] }));
  const union = satisfiable.length > 0 ? { anyOf: satisfiable } : { not: {} };
  return { schema: { ...pickAnnotations(schema), ...union } };
}

function checkRootKeywords(keywords: string[], schema: SchemaObject, context: RuleContext): ReturnType<Rule> {
  if (!context.isRoot) return undefined;
  return keywords
    .filter((keyword) => schema[keyword] !== undefined)
    .map((keyword) => {
      const subject = `${keyword} at the root`;
      if (keyword === "allOf") return { subject, fix: () => flattenSchemas([schema], context) };
      const isWholeInput = keyword.endsWith("Of") && getPropertyNames(schema).length === 0;
      if (!isWholeInput) return { subject, fix: () => dropKeywords(schema, [keyword], context) };
      return {
        subject,
        suggestion: "Move the union into a property, as in z.object({ request: union }), or split the tool.",
      };
    });
}

export const COMPOSITION_RULES: RuleTable<
  | "rootCombinator"
  | "rootValueKeyword"
  | "compoundAllOf"
  | "constraintBesideRef"
  | "annotationBesideRef"
  | "constraintBesideUnion"
> = {
  rootCombinator: (schema, context) => checkRootKeywords(["allOf", "anyOf", "oneOf"], schema, context),

  rootValueKeyword: (schema, context) => checkRootKeywords(["enum", "const", "not"], schema, context),

  compoundAllOf(schema, context) {
    const members = filterSchemas(schema.allOf);
    const isCompound = (member: unknown): boolean =>
      ["$ref", "anyOf", "allOf"].some((key) => getOwnProperty(member, key));
    if (members.length < 2 || !members.some(isCompound)) return undefined;
    const subject = "an allOf whose members have $ref, anyOf or allOf";
    return { subject, fix: () => flattenSchemas([schema], context) };
  },

  constraintBesideRef(schema, context) {
    const siblings = typeof schema.$ref === "string" ? getSiblings(schema, "$ref") : [];
    if (siblings.length === 0) return undefined;
    const target = context.graph.resolve(schema.$ref as string);
    const isRedundant = siblings.every((keyword) => isJsonEqual(schema[keyword], getOwnProperty(target, keyword)));
    const fix = (): FixResult =>
      isRedundant ? { schema: omitKeywords(schema, ...siblings) } : flattenSchemas([schema], context);
    return { subject: `${siblings.join(", ")} beside $ref`, fix };
  },

  annotationBesideRef(schema) {
    const annotations = schema.$ref === undefined ? [] : Object.keys(pickAnnotations(schema));
    if (annotations.length === 0) return undefined;
    // Inlining could multiply the schema's size, and does not terminate for a recursive ref.
    const fix = (): FixResult => ({ schema: { ...pickAnnotations(schema), anyOf: [{ $ref: schema.$ref }] } });
    return { subject: `${annotations.join(", ")} beside $ref`, fix };
  },

  constraintBesideUnion(schema, context) {
    const siblings = schema.anyOf === undefined || context.isRoot ? [] : getSiblings(schema, "anyOf");
    if (siblings.length === 0) return undefined;
    return { subject: `${siblings.join(", ")} beside anyOf`, fix: () => distributeUnion(schema, context) };
  },
};
