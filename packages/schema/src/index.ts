export { applyDefaults } from "./apply-defaults.ts";
export {
  collectConjuncts,
  collectDeclaringParts,
  couldAccept,
  listUnions,
  selectIntendedBranches,
} from "./branches.ts";
export { CONDITIONAL_KEYWORDS, type Conditional, listConditionals } from "./conditionals.ts";
export { describeConstraint, findViolatedKeyword } from "./constraints.ts";
export { findUnenforcedKeyword } from "./dialect.ts";
export { flattenRefs } from "./flatten-refs.ts";
export { type JsonSchema, type SchemaObject } from "./json-schema.ts";
export {
  getAdditionalPropertiesSchema,
  getAllowedValues,
  getDeclaredPropertySchemas,
  getDeclaredTypes,
  getItemSchemas,
  getPropertyNames,
  getRequiredNames,
  hasType,
  pickKeywords,
  widenIntegerType,
} from "./keyword-accessors.ts";
export {
  filterKeywords,
  getConstraintKeywords,
  getKeywordType,
  isConstraintKeyword,
} from "./keyword-table.ts";
export { containsBigint, isJsonNumber, isMultipleOf, type JsonNumber } from "./numbers.ts";
export { areExclusive, hasOverlappingUnion } from "./overlapping-unions.ts";
export { parsePattern } from "./parse-pattern.ts";
export { compilePattern, createPatternTimer, guardRegExp, needsTimeout, toRegExp } from "./pattern.ts";
export { getMaxSafeInputLength } from "./pattern-cost.ts";
export {
  type Bound,
  intersectRanges,
  isEmptyRange,
  isTighterBound,
  NUMBER_BOUND_KEYWORDS,
  type Range,
  SIZE_KEYWORDS,
  type SizeUnit,
  toIntegerRange,
} from "./ranges.ts";
export {
  createRefResolver,
  formatRef,
  normalizeMetaSchemaRef,
  parsePointer,
  type RefResolver,
} from "./refs.ts";
export { ResolvedSchema } from "./resolved-schema.ts";
export { Shape, type ShapeOptions } from "./shape.ts";
export { areStructurallyEqual } from "./structural-equality.ts";
export { filterSchemas, forEachSubschema, isSchema, mapSubschemas, walkSchema } from "./subschemas.ts";
export { getStaticPropertySchemas, hasStaticEvaluatedKeys } from "./unevaluated.ts";
