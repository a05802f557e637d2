import {
  describeConstraint,
  getConstraintKeywords,
  getRequiredNames,
  mapSubschemas,
  type RefResolver,
  type SchemaObject,
} from "@callpact/schema";
import { isArray, isObject, stringifyJson } from "@callpact/utils";
import { omitKeywords } from "./schema-objects.ts";
import { upgradeSchemaDialect } from "./upgrade-schema-dialect.ts";

const isRequiredOnlyBranch = (branch: unknown): branch is SchemaObject =>
  isObject(branch) && getConstraintKeywords(branch).join() === "required";

function describeKeyword(keyword: string, value: unknown): string | undefined {
  if (keyword === "format") return `Format: ${String(value)}.`;
  if (keyword === "contentEncoding") return `Encoding: ${String(value)}.`;
  if (keyword === "contentMediaType") return `Media type: ${String(value)}.`;
  if (keyword === "pattern") return `Must match /${String(value)}/.`;
  if (keyword === "uniqueItems") return "Items must be unique.";
  // The branches themselves stay in the export, under `anyOf`.
  if (keyword === "oneOf" && !isArray(value)) return "Must fit exactly one of the alternatives.";
  if (keyword === "const") return `Must be ${stringifyJson(value)}.`;
  if (keyword === "additionalProperties") {
    return value === false ? "No other keys are allowed." : `Unlisted keys take ${stringifyJson(value)}.`;
  }
  if (isArray(value)) {
    if (keyword === "enum") return `Must be one of: ${value.map((item) => stringifyJson(item)).join(", ")}.`;
    if (keyword === "prefixItems") return `The items, in order: ${stringifyJson(value)}.`;
    if (keyword === "allOf" || !value.every(isRequiredOnlyBranch)) return undefined;
    const choices = value.map((branch) => getRequiredNames(branch).join(" with ")).join("; ");
    return `Give ${keyword === "oneOf" ? "exactly" : "at least"} one of: ${choices}.`;
  }
  // Without thousands separators, as the model has to write the number.
  const phrase = describeConstraint(keyword, value)?.phrase.replaceAll(",", "");
  return phrase && `Must ${/(Length|Items|Properties)$/.test(keyword) ? "have" : "be"} ${phrase}.`;
}

/** Inlines each ref at its first use, because the definitions of a dropped constraint are not exported. */
function inlineRefs(schema: SchemaObject, resolve: RefResolver, visited = new Set<unknown>()): SchemaObject {
  const copy = mapSubschemas(upgradeSchemaDialect(schema), (child) =>
    isObject(child) ? inlineRefs(child, resolve, visited) : child,
  );
  const target = typeof copy.$ref === "string" ? resolve(copy.$ref) : undefined;
  if (!isObject(target) || visited.has(target)) return copy;
  return { ...inlineRefs(target, resolve, visited.add(target)), ...omitKeywords(copy, "$ref") };
}

/** Converts `constraints` to sentences for a description. Users store this text, so it must not change. */
export function describeDroppedConstraints(constraints: SchemaObject, resolve: RefResolver): string {
  const sentences: string[] = [];
  const rest: SchemaObject = {};
  for (const [keyword, value] of Object.entries(inlineRefs(constraints, resolve))) {
    const sentence = describeKeyword(keyword, value);
    if (sentence) sentences.push(sentence);
    else rest[keyword] = value;
  }
  if (Object.keys(rest).length > 0) sentences.push(`Must also fit this JSON Schema: ${stringifyJson(rest)}.`);
  return sentences.join(" ");
}

export function appendSentences(description: unknown, sentences: string): string {
  const text = typeof description === "string" ? description.trimEnd() : "";
  if (text === "") return sentences;
  return `${text}${/[.!?。]$/.test(text) ? " " : "\n"}${sentences}`;
}
