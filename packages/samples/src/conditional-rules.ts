import {
  CONDITIONAL_KEYWORDS,
  type JsonSchema,
  listConditionals,
  type ResolvedSchema,
  type SchemaObject,
} from "@callpact/schema";
import { mayMatchSubschema } from "./choices.ts";

/** A `Conditional` whose condition and negation are both schemas that a sample can be intersected with. */
export interface ConditionalRule {
  keyword: string;
  condition: JsonSchema;
  consequence: JsonSchema;
  /** Matches the values to which the rule does not apply. */
  negation: SchemaObject;
}

// Cached because `hasPart` detects an applied rule by the identity of its schemas.
const rulesByPart = new WeakMap<SchemaObject, ConditionalRule[]>();

function createConditionalRules(part: SchemaObject): ConditionalRule[] {
  const [matched, unmatched] = [{ allOf: [part.if] }, { not: part.if }];
  return listConditionals(part).map(({ keyword, condition, consequence }) => {
    if (keyword === "then") return { keyword, condition: matched, consequence, negation: unmatched };
    if (keyword === "else") return { keyword, condition: unmatched, consequence, negation: matched };
    return { keyword, condition, consequence, negation: { not: condition } };
  });
}

/** The rules for which `schema` includes neither the condition nor its negation. */
export function listUndecidedRules(schema: ResolvedSchema): ConditionalRule[] {
  if (!schema.hasKeyword(...CONDITIONAL_KEYWORDS)) return [];
  const rules = schema.parts.flatMap((part) => rulesByPart.getOrInsertComputed(part, createConditionalRules));
  return rules.filter(({ condition, negation }) => !schema.hasPart(condition) && !schema.hasPart(negation));
}

export function findViolatedRule(schema: ResolvedSchema, value: unknown): ConditionalRule | undefined {
  return listUndecidedRules(schema).find(
    ({ condition, consequence }) =>
      mayMatchSubschema(schema, condition, value) && !mayMatchSubschema(schema, consequence, value),
  );
}
