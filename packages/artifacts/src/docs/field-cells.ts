import { describeConstraint, getAllowedValues, getDeclaredTypes, getItemSchemas, type Shape } from "@callpact/schema";
import { getJsonType } from "@callpact/utils";
import { formatCellCode, formatCellJson, formatInlineText } from "./markdown.ts";

const MAX_VARIANT_COUNT = 64;
/** A fixed order, so that reordering a schema's keywords changes no page. */
const CONSTRAINT_KEYWORDS = `format pattern minLength maxLength minimum exclusiveMinimum maximum exclusiveMaximum
  multipleOf minItems maxItems uniqueItems minProperties maxProperties`.split(/\s+/);

/** One variant of the schema for each combination of its union branches. */
export function expandVariants(shape: Shape): Shape[] {
  const variants: Shape[] = [];
  const queue = [shape];
  for (const current of queue) {
    if (!current.branches || queue.length > MAX_VARIANT_COUNT) variants.push(current);
    else for (const branch of current.branches) if (branch !== false) queue.push(current.narrow(branch));
  }
  return variants;
}

const findAllowedValues = (variant: Shape): unknown[] | undefined => variant.parts.map(getAllowedValues).find(Boolean);

function listTypeNames(variants: Shape[], depth = 0): string[] {
  const names = variants.flatMap((variant) => {
    const types = variant.parts.map(getDeclaredTypes).find(Boolean) ?? findAllowedValues(variant)?.map(getJsonType);
    return (types ?? [variant.declaredNames.length > 0 ? "object" : "any"]).map((type) => {
      const items = type === "array" && depth < 2 ? listTypeNames(expandVariants(variant.item(0)), depth + 1) : [];
      const isTuple = variant.parts.some((part) => getItemSchemas(part).tuple.length > 0);
      return items.length === 1 && items[0] !== "any" && !isTuple ? `${items[0]}[]` : type;
    });
  });
  return [...new Set(names)];
}

function describeConstraints(variant: Shape): string[] {
  const rules = variant.parts.flatMap((part) =>
    CONSTRAINT_KEYWORDS.flatMap((keyword) => {
      const limit = part[keyword];
      if (limit === undefined) return [];
      if (keyword === "uniqueItems" && limit === true) return ["no repeated items"];
      // Zod's safe-integer bounds, and the long pattern that it writes beside a format, are omitted as noise.
      if (typeof limit === "number" && Math.abs(limit) === Number.MAX_SAFE_INTEGER) return [];
      if (typeof limit === "string" && keyword === "format") return [`${formatCellCode(limit)} format`];
      if (typeof limit === "string" && keyword === "pattern")
        return part.format && limit.length > 60 ? [] : [`matches ${formatCellCode(limit)}`];
      return describeConstraint(keyword, limit)?.phrase ?? [];
    }),
  );
  const allowedValues = findAllowedValues(variant)?.map(formatCellJson);
  return allowedValues ? [allowedValues.join(", "), ...rules] : rules;
}

/** A field's type, whether it is required, its rules and its description. */
export function createFieldCells(shape: Shape, variants: Shape[], isRequired: boolean): string[] {
  const findKeyword = (keyword: string): unknown =>
    [shape, ...variants].map((candidate) => candidate.keyword(keyword)).find((value) => value !== undefined);
  const [defaultValue, description] = [findKeyword("default"), findKeyword("description")];
  const itemRules = variants.flatMap((variant) =>
    variant.keyword("items") ? expandVariants(variant.item(0)).flatMap(describeConstraints) : [],
  );
  const rules = [
    ...variants.flatMap(describeConstraints),
    ...itemRules.map((rule) => `each item: ${rule}`),
    ...(defaultValue === undefined ? [] : [`default ${formatCellJson(defaultValue)}`]),
    ...(findKeyword("deprecated") === true ? ["deprecated"] : []),
  ];
  const types = listTypeNames(variants).map(formatCellCode).join(" or ");
  const descriptionText = typeof description === "string" ? formatInlineText(description) : "";
  return [types, isRequired ? "yes" : "no", [...new Set(rules)].join("; "), descriptionText];
}

/** "`kind` is `"a"`" for a variant with a discriminator. */
function describeDiscriminator(variant: Shape): string | undefined {
  for (const key of variant.required) {
    const member = variant.property(key);
    const allowedValues = member && findAllowedValues(member);
    if (allowedValues?.length === 1) return `${formatCellCode(key)} is ${formatCellJson(allowedValues[0])}`;
  }
  return undefined;
}

/** What distinguishes each object variant of a union: its discriminator, or else its ordinal. */
export function describeVariantConditions(variants: Shape[]): string[] {
  const tags = variants.map(describeDiscriminator);
  const areTagged = tags.every(Boolean) && new Set(tags).size === tags.length;
  return tags.map((tag, index) => (areTagged ? `when ${tag}` : `in form ${index + 1}`));
}
