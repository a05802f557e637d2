import {
  collectConjuncts,
  getDeclaredPropertySchemas,
  getItemSchemas,
  isSchema,
  type JsonSchema,
  listUnions,
  type RefResolver,
  type SchemaObject,
} from "@callpact/schema";
import { getOwnProperty, isArray, isObject, type PathSegment } from "@callpact/utils";
import type { Ajv, SchemaValidateFunction } from "ajv";
import { getExactValue } from "./exact-numbers.ts";

const UNEVALUATED_KEYWORDS = ["unevaluatedProperties", "unevaluatedItems"] as const;

export const hasUnevaluatedKeyword = (schema: JsonSchema): boolean =>
  UNEVALUATED_KEYWORDS.some((keyword) => getOwnProperty(schema, keyword) !== undefined);

interface Evaluator {
  resolve: RefResolver;
  accepts(schema: JsonSchema, value: unknown): boolean;
}

/** `root`, and each schema that applies to the same value and contributes annotations. */
function listAppliedSchemas(root: SchemaObject, value: object, evaluator: Evaluator): Set<SchemaObject> {
  const applied = new Set(collectConjuncts([root], evaluator.resolve));
  for (const part of applied) {
    const dependent = [part.dependentSchemas, part.dependencies]
      .filter(isObject)
      .flatMap(Object.entries)
      .flatMap(([name, schema]) => (isObject(value) && Object.hasOwn(value, name) ? [schema] : []));
    const conditional = isSchema(part.if) && (evaluator.accepts(part.if, value) ? [part.if, part.then] : [part.else]);
    const branches = listUnions(part)
      .flat()
      .filter((branch) => evaluator.accepts(branch, value));
    const schemas = [...dependent, ...(conditional || []), ...branches].filter(isSchema);
    for (const schema of collectConjuncts(schemas, evaluator.resolve)) applied.add(schema);
  }
  return applied;
}

function evaluatesMember(part: SchemaObject, key: PathSegment, member: unknown, evaluator: Evaluator): boolean {
  if (typeof key === "string") {
    return part.additionalProperties !== undefined || getDeclaredPropertySchemas(part, key).length > 0;
  }
  const { tuple, rest } = getItemSchemas(part);
  return (
    rest !== undefined || key < tuple.length || (isSchema(part.contains) && evaluator.accepts(part.contains, member))
  );
}

/**
 * Replaces Ajv's `unevaluatedProperties` and `unevaluatedItems`, which lose track of conditions and of `contains`.
 * Each error names its member in `params.member`.
 */
export function useUnevaluatedKeywords(ajv: Ajv, evaluator: Evaluator): void {
  for (const keyword of UNEVALUATED_KEYWORDS) {
    const validate: SchemaValidateFunction = (schema: JsonSchema, data: object, parent, context) => {
      const value = getExactValue(data, context) as object;
      const applied = [...listAppliedSchemas(parent as SchemaObject, value, evaluator)];
      const members: [PathSegment, unknown][] = isArray(value) ? [...value.entries()] : Object.entries(value);
      const failed = members.filter(
        ([key, member]) =>
          !applied.some(
            (part) => (part !== parent && part[keyword] !== undefined) || evaluatesMember(part, key, member, evaluator),
          ) && !evaluator.accepts(schema, member),
      );
      validate.errors = failed.map(([member]) => ({ keyword, params: { member } }));
      return failed.length === 0;
    };
    const type = keyword === "unevaluatedItems" ? "array" : "object";
    ajv.removeKeyword(keyword).addKeyword({ keyword, type, validate });
  }
}
