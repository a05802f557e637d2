import type { SchemaObject } from "@callpact/schema";
import { DEPENDENT_KEYWORD_GROUPS } from "../merge-schemas.ts";
import { acceptsNothing, omitKeywords } from "../schema-objects.ts";
import { clampStance, type SchemaFeature, type Stance, type TargetLimits } from "../target-limits.ts";
import { COMPOSITION_RULES, replaceAllOf, replaceOneOf } from "./composition-rules.ts";
import { dropKeywords, flattenSchemas } from "./drop-keywords.ts";
import { findUnsatisfiableMembers, MEMBER_RULES, replaceTuple } from "./member-rules.ts";
import { OBJECT_RULES } from "./object-rules.ts";
import { type FixResult, getKeywordStance, type Rule, type RuleContext, type RuleViolation } from "./rule.ts";
import { TYPE_RULES } from "./type-rules.ts";
import { DIALECT_RULES, replaceExclusiveBound, VALUE_RULES } from "./value-rules.ts";

export type RatedViolation = RuleViolation & { stance: Stance };

type Fix = (schema: SchemaObject, context: RuleContext) => FixResult;

interface RuleStep {
  rule: Rule;
  stance: Stance;
}

const FEATURE_RULES: Record<Exclude<SchemaFeature, "recursion">, Rule> = {
  ...DIALECT_RULES,
  ...COMPOSITION_RULES,
  ...TYPE_RULES,
  ...OBJECT_RULES,
  ...MEMBER_RULES,
  ...VALUE_RULES,
};

/** Fixes that replace a keyword. A keyword that is not listed is dropped. */
const KEYWORD_FIXES = new Map<string, Fix>([
  ["$ref", (schema, context) => flattenSchemas([schema], context)],
  ["allOf", replaceAllOf],
  ["oneOf", replaceOneOf],
  ["prefixItems", replaceTuple],
  ["const", (schema) => ({ schema: { ...omitKeywords(schema, "const"), enum: [schema.const] } })],
  ["exclusiveMinimum", (schema, context) => replaceExclusiveBound(schema, "exclusiveMinimum", context)],
  ["exclusiveMaximum", (schema, context) => replaceExclusiveBound(schema, "exclusiveMaximum", context)],
  ...DEPENDENT_KEYWORD_GROUPS.flatMap((group) => group.map((key) => [key, createDropFix(group)] as const)),
]);

function createDropFix(group: string[]): Fix {
  return (schema, context) => dropKeywords(schema, group, context);
}

function createKeywordViolation(keyword: string, schema: SchemaObject, context: RuleContext): RuleViolation {
  const subject = `the keyword ${keyword}`;
  // The recursion check and `findUnsatisfiableMembers` report these two cases.
  if (keyword === "$ref" && context.graph.recursion !== undefined) return { subject, maxStance: "tolerated" };
  if (keyword === "not" && acceptsNothing(schema)) return { subject, maxStance: "tolerated" };
  return { subject, fix: () => (KEYWORD_FIXES.get(keyword) ?? createDropFix([keyword]))(schema, context) };
}

const STRUCTURAL_KEYWORDS = ["allOf", "$ref", "oneOf", "prefixItems"];

/** Creates a rule whose violations each have the stance of their keyword. */
function createKeywordRule(getKeywords: (schema: SchemaObject) => string[]): Rule {
  return (schema, context) => {
    let violations: RuleViolation[] | undefined;
    for (const keyword of getKeywords(schema)) {
      const stance = schema[keyword] === undefined ? undefined : getKeywordStance(context.limits, keyword);
      if (stance) (violations ??= []).push({ maxStance: stance, ...createKeywordViolation(keyword, schema, context) });
    }
    return violations;
  };
}

function buildRuleSteps(limits: TargetLimits): RuleStep[] {
  const createStep = (rule: Rule, stance: Stance | undefined): RuleStep[] => (stance ? [{ rule, stance }] : []);
  const getFeatureSteps = (...names: (keyof typeof FEATURE_RULES)[]): RuleStep[] =>
    names.flatMap((name) => createStep(FEATURE_RULES[name], limits.features?.[name]));
  const limitsKeywords = limits.keywords ?? limits.onlyKeywords;
  const getKeywordSteps = (getKeywords: (schema: SchemaObject) => string[]): RuleStep[] =>
    createStep(createKeywordRule(getKeywords), limitsKeywords && "refused");
  const formatRule: Rule = (schema, context) =>
    typeof schema.format !== "string" || limits.onlyFormats?.allowed.includes(schema.format)
      ? undefined
      : { subject: `the format ${schema.format}`, fix: () => dropKeywords(schema, ["format"], context) };

  // Composition rules run first, then type rules, so that later rules see a flat schema of a known type.
  return [
    ...getFeatureSteps("oldDialect", "oldSpelling", "rootCombinator", "rootValueKeyword", "compoundAllOf"),
    ...getKeywordSteps(() => STRUCTURAL_KEYWORDS),
    ...getFeatureSteps("constraintBesideRef", "annotationBesideRef", "booleanSchema", "booleanItems"),
    ...createStep(findUnsatisfiableMembers, getKeywordStance(limits, "not")),
    ...getFeatureSteps("constraintBesideUnion", "impliedType", "typeList", "nullType", "keywordOfOtherType"),
    ...getFeatureSteps("nonTextLiteral", "emptyTextLiteral", "compoundLiteral"),
    ...getKeywordSteps((schema) => Object.keys(schema).filter((keyword) => !ORDERED_KEYWORDS.has(keyword))),
    ...getFeatureSteps("undeclaredRequired", "openObject", "rootWithoutProperties", "freeFormObject"),
    ...getKeywordSteps(() => PROPERTY_KEY_KEYWORDS),
    ...getFeatureSteps("optionalProperty", "arrayWithoutItems", "minItemsAboveOne", "anyValue"),
    ...getFeatureSteps("lookaround", "backreference", "wordBoundary"),
    ...createStep(formatRule, limits.onlyFormats?.others),
  ];
}

/** The object rules read these keywords, so they are checked after those rules. */
const PROPERTY_KEY_KEYWORDS = ["additionalProperties", "unevaluatedProperties", "patternProperties", "propertyNames"];
const ORDERED_KEYWORDS = new Set([...STRUCTURAL_KEYWORDS, ...PROPERTY_KEY_KEYWORDS]);

const stepsByLimits = new WeakMap<TargetLimits, RuleStep[]>();

/** Yields the violations of `context.limits` by one schema object, in the order in which to fix them. */
export function* findViolations(schema: SchemaObject, context: RuleContext): Generator<RatedViolation> {
  for (const { rule, stance } of stepsByLimits.getOrInsertComputed(context.limits, buildRuleSteps)) {
    const violations = rule(schema, context);
    if (!violations) continue;
    for (const violation of Array.isArray(violations) ? violations : [violations])
      yield { ...violation, stance: clampStance(stance, violation.maxStance) };
  }
}
