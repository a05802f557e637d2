import type { SchemaObject } from "@callpact/schema";
import type { ZodNumberCheck, ZodStringCheck } from "zod/v3";

const FORMATS_BY_CHECK = new Map([
  ["email", "email"],
  ["url", "uri"],
  ["uuid", "uuid"],
  ["datetime", "date-time"],
  ["date", "date"],
  ["duration", "duration"],
]);
const TRANSFORM_CHECKS = new Set(["trim", "toLowerCase", "toUpperCase"]);

// `RegExp.escape` also escapes letters and spaces, which would change the exported patterns.
const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function getStringKeywords(check: ZodStringCheck): SchemaObject | undefined {
  switch (check.kind) {
    case "min":
      return { minLength: check.value };
    case "max":
      return { maxLength: check.value };
    case "length":
      return { minLength: check.value, maxLength: check.value };
    case "regex":
      return /[ims]/.test(check.regex.flags) ? undefined : { pattern: check.regex.source };
    case "startsWith":
      return { pattern: `^${escapeRegExp(check.value)}` };
    case "endsWith":
      return { pattern: `${escapeRegExp(check.value)}$` };
    case "includes":
      return { pattern: escapeRegExp(check.value) };
    case "ip":
      return check.version && { format: `ip${check.version}` };
    default:
      if (TRANSFORM_CHECKS.has(check.kind)) return {};
      return FORMATS_BY_CHECK.has(check.kind) ? { format: FORMATS_BY_CHECK.get(check.kind) } : undefined;
  }
}

function getNumberKeywords(check: ZodNumberCheck): SchemaObject {
  switch (check.kind) {
    case "int":
      return { type: "integer" };
    case "min":
      return { [check.inclusive ? "minimum" : "exclusiveMinimum"]: check.value };
    case "max":
      return { [check.inclusive ? "maximum" : "exclusiveMaximum"]: check.value };
    case "multipleOf":
      return { multipleOf: check.value };
    default:
      return {};
  }
}

/** A string's or number's checks as keywords. `onRefinement` is called for a check that has no keyword. */
export function convertChecks(
  type: "string" | "number",
  checks: readonly (ZodStringCheck | ZodNumberCheck)[],
  onRefinement: () => void,
): SchemaObject {
  const schema: SchemaObject = { type };
  const repeated: SchemaObject[] = [];
  for (const check of checks) {
    const keywords =
      type === "string" ? getStringKeywords(check as ZodStringCheck) : getNumberKeywords(check as ZodNumberCheck);
    if (!keywords) onRefinement();
    else if (Object.keys(keywords).some((name) => name !== "type" && name in schema)) repeated.push(keywords);
    else Object.assign(schema, keywords);
  }
  return repeated.length > 0 ? { ...schema, allOf: repeated } : schema;
}
