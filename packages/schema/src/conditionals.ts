import { isArray, isObject } from "@callpact/utils";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { isSchema } from "./subschemas.ts";

/** A value that matches `condition` must match `consequence`. */
export interface Conditional {
  keyword: string;
  /** For a dependency keyword, the key whose presence is the condition. */
  dependencyKey?: string;
  condition: JsonSchema;
  /** For `else`: the consequence applies to a value that does not match `condition`. */
  isNegated?: boolean;
  consequence: JsonSchema;
}

const DEPENDENCY_KEYWORDS = ["dependentRequired", "dependentSchemas", "dependencies"];
export const CONDITIONAL_KEYWORDS: readonly string[] = ["if", ...DEPENDENCY_KEYWORDS];

/** The `then`, `else` and dependency keywords of `schema` in one form. Returns new objects on each call. */
export function listConditionals(schema: SchemaObject): Conditional[] {
  const conditionals: Conditional[] = [];
  for (const keyword of ["then", "else"]) {
    const [condition, consequence] = [schema.if, schema[keyword]];
    if (isSchema(condition) && isSchema(consequence))
      conditionals.push({ keyword, condition, isNegated: keyword === "else", consequence });
  }
  for (const keyword of DEPENDENCY_KEYWORDS) {
    for (const [dependencyKey, value] of Object.entries(isObject(schema[keyword]) ? schema[keyword] : {})) {
      const condition = { type: "object", required: [dependencyKey] };
      const consequence = isArray(value) ? { required: value } : value;
      if (isSchema(consequence)) conditionals.push({ keyword, dependencyKey, condition, consequence });
    }
  }
  return conditionals;
}
