/**
 * How a provider treats a construct. An export avoids all three where it can. A construct that remains, or is sent as
 * written, is an error when `refused`, a warning when `doubtful` (the sources disagree), and no finding when
 * `tolerated`.
 */
export type Stance = "refused" | "doubtful" | "tolerated";

export interface NameRule {
  stance: Stance;
  /** What the whole name must match, and the same in words: "letters, digits, _ and -". */
  characters?: { pattern: RegExp; inWords: string };
  maxLength?: number;
}

export type SizeMetric =
  | "tools"
  | "descriptionLength"
  | "properties"
  | "optionalProperties"
  | "unionProperties"
  | "objectDepth"
  | "enumValues"
  /** Of all property names, definition names and literals. */
  | "literalLength"
  /** Of the longest enum that has more than 250 values. */
  | "largeEnumLength";

export interface SizeLimit {
  of: SizeMetric;
  max: number;
  stance: Stance;
}

export interface AllowList {
  allowed: readonly string[];
  others: Stance;
}

/** Schema constructs that are not a single keyword. */
export type SchemaFeature =
  /** A `$schema` before 2020-12. */
  | "oldDialect"
  /** What 2020-12 does not allow, such as a list in `items`. */
  | "oldSpelling"
  /** `anyOf`, `oneOf` or `allOf` at the root. */
  | "rootCombinator"
  /** `enum`, `const` or `not` at the root. */
  | "rootValueKeyword"
  | "rootWithoutProperties"
  | "recursion"
  | "annotationBesideRef"
  | "constraintBesideRef"
  | "constraintBesideUnion"
  /** An `allOf` of several members, one of which has `$ref`, `anyOf` or `allOf`. */
  | "compoundAllOf"
  /** `true` or `false` as a property or a branch. */
  | "booleanSchema"
  | "booleanItems"
  | "typeList"
  /** Null written as a type or a value, instead of OpenAPI's `nullable`. */
  | "nullType"
  /** No `type`, where other keywords imply one. */
  | "impliedType"
  | "anyValue"
  /** Such as `properties` on a string. */
  | "keywordOfOtherType"
  /** An object without `additionalProperties: false`. */
  | "openObject"
  | "freeFormObject"
  | "optionalProperty"
  | "undeclaredRequired"
  | "arrayWithoutItems"
  | "minItemsAboveOne"
  | "nonTextLiteral"
  | "emptyTextLiteral"
  | "compoundLiteral"
  | "lookaround"
  | "backreference"
  | "wordBoundary";

/** A provider's schema and size limits. Anything that is not listed is accepted. */
export interface TargetLimits {
  names?: readonly NameRule[];
  /** For the root's property names. For nested names, the stance is at most `doubtful`. */
  parameterNames?: readonly NameRule[];
  perTool?: readonly SizeLimit[];
  /** For the sum over all of a request's tools. */
  perRequest?: readonly SizeLimit[];
  /** These take precedence over `onlyKeywords`. */
  keywords?: Readonly<Record<string, Stance>>;
  onlyKeywords?: AllowList;
  onlyFormats?: AllowList;
  features?: Readonly<Partial<Record<SchemaFeature, Stance>>>;
}

const STANCES_BY_SEVERITY: readonly Stance[] = ["tolerated", "doubtful", "refused"];

export function clampStance(stance: Stance, maxStance: Stance = "refused"): Stance {
  return STANCES_BY_SEVERITY.indexOf(stance) < STANCES_BY_SEVERITY.indexOf(maxStance) ? stance : maxStance;
}

/** Maps each of `keys` (keywords or features) to `stance`. */
export function createStanceTable<const Key extends string>(stance: Stance, keys: readonly Key[]): Record<Key, Stance> {
  return Object.fromEntries(keys.map((key) => [key, stance])) as Record<Key, Stance>;
}

/** The characters that OpenAI, Anthropic and Bedrock allow in a tool's name. */
export const PLAIN_NAME_CHARACTERS: NonNullable<NameRule["characters"]> = {
  pattern: /^[\w-]+$/,
  inWords: "letters, digits, _ and -",
};

export const IDENTIFIER_CHARACTERS: NonNullable<NameRule["characters"]> = {
  pattern: /^[A-Za-z_]\w*$/,
  inWords: "letters, digits and _, with no digit first",
};

export const DOTTED_NAME_CHARACTERS: NonNullable<NameRule["characters"]> = {
  pattern: /^[\w.-]+$/,
  inWords: "letters, digits, _, . and -",
};
