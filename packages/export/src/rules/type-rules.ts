import {
  filterSchemas,
  getAllowedValues,
  getDeclaredTypes,
  getKeywordType,
  hasType,
  isConstraintKeyword,
  type JsonSchema,
  type SchemaObject,
  widenIntegerType,
} from "@callpact/schema";
import { isArray, isObject, type JsonType } from "@callpact/utils";
import {
  acceptsNothing,
  inferTypes,
  omitKeywords,
  pickAnnotations,
  pickKeywords,
  toTypeValue,
} from "../schema-objects.ts";
import { flattenSchemas } from "./drop-keywords.ts";
import type { FixResult, RuleContext, RuleTable } from "./rule.ts";

export const OTHER_TARGET_HINT = "or export this tool to a target without this limit";
const APPLICATOR_KEYWORDS = ["$ref", "anyOf", "oneOf", "allOf"];

const lacksType = (schema: SchemaObject, { partial }: RuleContext): boolean =>
  !partial &&
  schema.type === undefined &&
  !APPLICATOR_KEYWORDS.some((keyword) => keyword in schema) &&
  !acceptsNothing(schema);

function appliesToTypes(keyword: string, types: readonly JsonType[]): boolean {
  const type = getKeywordType(keyword);
  return type === undefined || types.some((candidate) => widenIntegerType(candidate) === type);
}

/** The constraints of `schema` that apply to `type`. Undefined when no `enum` or `const` value has that type. */
function restrictToType(schema: SchemaObject, type: JsonType): SchemaObject | undefined {
  if (type === "null") return getAllowedValues(schema)?.includes(null) === false ? undefined : { type };
  const isRelevant = (keyword: string): boolean => isConstraintKeyword(keyword) && appliesToTypes(keyword, [type]);
  const part = { ...pickKeywords(schema, isRelevant), type };
  const values = getAllowedValues(schema)?.filter((value) => hasType([type], value));
  if (!values) return part;
  return values.length > 0 ? { ...omitKeywords(part, "const"), enum: values } : undefined;
}

function splitTypes(schema: SchemaObject): FixResult {
  const types = getDeclaredTypes(schema) ?? [];
  const branches = types.map((type) => restrictToType(schema, type)).filter(isObject);
  const [first = { not: {} }, second] = branches;
  return { schema: { ...pickAnnotations(schema), ...(second ? { anyOf: branches } : first) } };
}

const isNullSchema = (branch: JsonSchema): boolean => isObject(branch) && branch.type === "null";

/** Returns `schema` extended to accept null. Its annotations stay at the top level. */
export function makeNullable(schema: SchemaObject): SchemaObject {
  const [types, values] = [getDeclaredTypes(schema), getAllowedValues(schema)];
  const conditions = [...APPLICATOR_KEYWORDS, "not", "if"].filter((keyword) => keyword in schema);
  if (types && conditions.length === 0) {
    const literals = values && { enum: [...new Set([...values, null])] };
    return { ...omitKeywords(schema, "const"), type: [...new Set([...types, "null"])], ...literals };
  }
  const isBareUnion = !types && !values && conditions.join() === "anyOf";
  if (isBareUnion) return { ...schema, anyOf: [...filterSchemas(schema.anyOf), { type: "null" }] };
  return { ...pickAnnotations(schema), anyOf: [pickKeywords(schema, isConstraintKeyword), { type: "null" }] };
}

export const TYPE_RULES: RuleTable<"impliedType" | "anyValue" | "typeList" | "nullType" | "keywordOfOtherType"> = {
  impliedType(schema, context) {
    if (!lacksType(schema, context)) return undefined;
    const types = inferTypes(schema);
    if (types.length === 0 && typeof schema.format === "string") types.push("string");
    if (types.length === 0) return undefined;
    const narrowing = getAllowedValues(schema)
      ? undefined
      : `It states no type, so the export takes only ${types.join(" or ")}.`;
    return {
      subject: "a schema without a type",
      fix: () => ({ schema: { type: toTypeValue(types), ...schema }, narrowing }),
    };
  },

  anyValue(schema, context) {
    if (!lacksType(schema, context) || inferTypes(schema).length > 0) return undefined;
    const suggestion = `Give it a type, take it as JSON text in a string, ${OTHER_TARGET_HINT}.`;
    return { subject: "a value of any type", suggestion };
  },

  typeList: (schema) =>
    isArray(schema.type) ? { subject: "a list of types", fix: () => splitTypes(schema) } : undefined,

  nullType(schema, context) {
    const subject = "null as a type";
    const branches = filterSchemas(schema.anyOf);
    const others = branches.filter((branch) => !isNullSchema(branch));
    if (schema.type === "null" || (branches.length > 0 && others.length === 0)) {
      return { subject, suggestion: "Give it another type as well, or remove it." };
    }
    if (others.length === branches.length) return undefined;
    const fix = (): FixResult =>
      others.length > 1
        ? { schema: { ...schema, anyOf: others }, nullable: true }
        : { ...flattenSchemas([omitKeywords(schema, "anyOf"), ...others], context), nullable: true };
    return { subject, fix };
  },

  keywordOfOtherType(schema) {
    const types = getDeclaredTypes(schema);
    const keywords = types ? Object.keys(schema).filter((keyword) => !appliesToTypes(keyword, types)) : [];
    if (keywords.length === 0) return undefined;
    const subject = `${keywords.join(", ")} on type ${String(schema.type)}`;
    return { subject, fix: () => ({ schema: omitKeywords(schema, ...keywords) }) };
  },
};
