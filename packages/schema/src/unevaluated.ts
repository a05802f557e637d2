import { collectConjuncts } from "./branches.ts";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { getDeclaredPropertySchemas } from "./keyword-accessors.ts";
import type { RefResolver } from "./refs.ts";
import { filterSchemas } from "./subschemas.ts";

const VALUE_DEPENDENT_KEYWORDS = ["anyOf", "oneOf", "if", "dependentSchemas", "dependencies"];

/** Whether the keys that `unevaluatedProperties` covers in `part` are the same for every value. */
export function hasStaticEvaluatedKeys(part: SchemaObject, resolve: RefResolver): boolean {
  return collectConjuncts([part], resolve).every((conjunct) =>
    VALUE_DEPENDENT_KEYWORDS.every((keyword) => conjunct[keyword] === undefined),
  );
}

/** Whether a `$ref` target or `allOf` member of `part` evaluates `key`. */
function isEvaluatedByConjunct(part: SchemaObject, key: string, resolve: RefResolver): boolean {
  return collectConjuncts([part], resolve).some(
    (conjunct) =>
      conjunct !== part &&
      (conjunct.additionalProperties !== undefined ||
        conjunct.unevaluatedProperties !== undefined ||
        getDeclaredPropertySchemas(conjunct, key).length > 0),
  );
}

/** The subschemas of `part` that apply to `key` in every object. Omits a value-dependent `unevaluatedProperties`. */
export function getStaticPropertySchemas(part: SchemaObject, key: string, resolve: RefResolver): JsonSchema[] {
  const declared = getDeclaredPropertySchemas(part, key);
  if (declared.length > 0) return declared;
  if (part.additionalProperties !== undefined) return filterSchemas([part.additionalProperties]);
  const isUnevaluated =
    part.unevaluatedProperties !== undefined &&
    hasStaticEvaluatedKeys(part, resolve) &&
    !isEvaluatedByConjunct(part, key, resolve);
  return isUnevaluated ? filterSchemas([part.unevaluatedProperties]) : [];
}
