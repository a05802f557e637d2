import {
  getAllowedValues,
  getDeclaredTypes,
  getRequiredNames,
  hasType,
  isJsonNumber,
  type SchemaObject,
} from "@callpact/schema";
import { isArray } from "@callpact/utils";
import { inferTypes, omitKeywords, toTypeValue } from "../schema-objects.ts";
import { INCLUSIVE_BOUND_KEYWORDS } from "../upgrade-schema-dialect.ts";
import { dropKeywords } from "./drop-keywords.ts";
import { type FixResult, getKeywordStance, type Rule, type RuleContext, type RuleTable } from "./rule.ts";

/** Replaces an exclusive bound with an inclusive one, which is exact for integers and looser for numbers. */
export function replaceExclusiveBound(
  schema: SchemaObject,
  keyword: keyof typeof INCLUSIVE_BOUND_KEYWORDS,
  context: RuleContext,
): FixResult {
  const [limit, bound] = [schema[keyword], INCLUSIVE_BOUND_KEYWORDS[keyword]];
  if (!isJsonNumber(limit) || getKeywordStance(context.limits, bound)) return dropKeywords(schema, [keyword], context);
  const sign = bound === "minimum" ? 1 : -1;
  const [rest, existing] = [omitKeywords(schema, keyword), schema[bound]];
  const isInteger = schema.type === "integer";
  const nextInteger = typeof limit === "bigint" ? limit + BigInt(sign) : sign * (Math.floor(sign * limit) + 1) + 0;
  const inclusive = isInteger ? nextInteger : limit;
  if (isJsonNumber(existing) && (sign > 0 ? existing > limit : existing < limit)) return { schema: rest };
  return { schema: { ...rest, [bound]: inclusive }, dropped: isInteger ? [] : [{ [keyword]: limit }] };
}

function createLiteralRule(subject: string, isRefused: (value: unknown) => boolean): Rule {
  return (schema, context) => {
    const values = getAllowedValues(schema);
    if (!values?.some(isRefused)) return undefined;
    const fix = (): FixResult => {
      const types = getDeclaredTypes(schema) ?? inferTypes(schema);
      const typedValues = values.filter((value) => hasType(types, value));
      if (typedValues.length > 0 && !typedValues.some(isRefused))
        return { schema: { ...omitKeywords(schema, "const"), enum: typedValues } };
      return dropKeywords({ type: toTypeValue(types), ...schema }, ["enum", "const"], context);
    };
    return { subject, fix };
  };
}

/** `construct` is tested against each escape sequence and lookaround opener outside character classes. */
function createPatternRule(subject: string, construct: RegExp): Rule {
  return (schema, context) => {
    if (typeof schema.pattern !== "string") return undefined;
    const tokens = schema.pattern.match(/\\.|\[(?:\\.|[^\]\\])*\]?|\(\?<?[=!]/gs) ?? [];
    if (!tokens.some((token) => construct.test(token))) return undefined;
    return { subject: `a pattern with ${subject}`, fix: () => dropKeywords(schema, ["pattern"], context) };
  };
}

export const VALUE_RULES: RuleTable<
  "nonTextLiteral" | "emptyTextLiteral" | "compoundLiteral" | "lookaround" | "backreference" | "wordBoundary"
> = {
  nonTextLiteral: createLiteralRule("enum values that are not text", (value) => typeof value !== "string"),
  emptyTextLiteral: createLiteralRule("an empty enum value", (value) => value === ""),
  compoundLiteral: createLiteralRule(
    "an object or array as a literal",
    (value) => typeof value === "object" && value !== null,
  ),
  lookaround: createPatternRule("lookaround", /^\(/),
  backreference: createPatternRule("a backreference", /^\\[1-9k]/),
  wordBoundary: createPatternRule("a word boundary", /^\\[bB]/),
};

const DIALECT_SUGGESTION = "Send callpact's export, which is draft 2020-12.";

/** These match only under `asWritten`: otherwise `upgradeSchemaDialect` runs before any rule. */
export const DIALECT_RULES: RuleTable<"oldDialect" | "oldSpelling"> = {
  oldDialect({ $schema }) {
    const dialect = typeof $schema === "string" ? /draft-0\d|2019-09/.exec($schema)?.[0] : undefined;
    if (!dialect) return undefined;
    return { subject: `the ${dialect} dialect that $schema declares`, suggestion: DIALECT_SUGGESTION };
  },

  oldSpelling(schema) {
    const required = getRequiredNames(schema);
    const subjects = [
      isArray(schema.items) && "a list in items",
      new Set(required).size < required.length && "a name twice in required",
      ...Object.keys(INCLUSIVE_BOUND_KEYWORDS).map((flag) => typeof schema[flag] === "boolean" && `a boolean ${flag}`),
    ];
    return subjects.filter(Boolean).map((subject) => ({
      subject: `${subject}, which draft 2020-12 does not allow`,
      suggestion: DIALECT_SUGGESTION,
    }));
  },
};
