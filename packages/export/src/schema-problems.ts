import { compilePattern, forEachSubschema, isJsonNumber, isSchema, type SchemaObject } from "@callpact/schema";
import { type Finding, isArray, isNonEmptyArray, isObject } from "@callpact/utils";
import { createExportFinding } from "./findings.ts";
import { getRef, type SchemaGraph } from "./schema-graph.ts";

const JSON_TYPES = new Set<unknown>(["null", "boolean", "integer", "number", "string", "array", "object"]);

const isString = (value: unknown): value is string => typeof value === "string";

function isPattern(value: unknown): boolean {
  try {
    return isString(value) && Boolean(compilePattern(value));
  } catch {
    return false;
  }
}

type KeywordCheck = readonly [inWords: string, holds: (value: unknown) => boolean];
const createCheckEntries = (keywords: string[], check: KeywordCheck): [string, KeywordCheck][] =>
  keywords.map((keyword) => [keyword, check]);

const KEYWORD_CHECKS = new Map<string, KeywordCheck>([
  [
    "type",
    [
      "a JSON type in lower case",
      (value) => (isNonEmptyArray(value) ? value : [value]).every((type) => JSON_TYPES.has(type)),
    ],
  ],
  ["required", ["a list of names", (value) => isArray(value) && value.every(isString)]],
  ["pattern", ["a regular expression", isPattern]],
  [
    "patternProperties",
    ["keyed by regular expressions", (value) => isObject(value) && Object.keys(value).every(isPattern)],
  ],
  ["properties", ["an object", isObject]],
  ...createCheckEntries(["$ref", "format"], ["text", isString]),
  ...createCheckEntries(["enum", "anyOf", "oneOf", "allOf"], ["a list that is not empty", isNonEmptyArray]),
  ...createCheckEntries(
    ["exclusiveMinimum", "exclusiveMaximum"],
    ["a number", (value) => isJsonNumber(value) || typeof value === "boolean"],
  ),
  ...createCheckEntries(
    ["minimum", "maximum", "multipleOf", "minLength", "maxLength", "minItems", "maxItems"],
    ["a number", isJsonNumber],
  ),
]);

function describeMalformedKeywords(schema: SchemaObject): string[] {
  const messages: string[] = [];
  for (const keyword of Object.keys(schema)) {
    const check = schema[keyword] === undefined ? undefined : KEYWORD_CHECKS.get(keyword);
    if (check && !check[1](schema[keyword])) messages.push(`${keyword} must be ${check[0]}.`);
  }
  forEachSubschema(schema, (child, childPath) => {
    if (!isSchema(child)) messages.push(`${childPath.join(".")} must be a schema.`);
  });
  return messages;
}

export function findDanglingRef(schema: SchemaObject, graph: SchemaGraph, path: string): Finding | undefined {
  const ref = getRef(schema);
  if (!isString(ref) || graph.resolve(ref) !== undefined) return undefined;
  const message = `${ref} points to nothing in this schema.`;
  const suggestion = "Put the definition in $defs, or correct the ref.";
  return createExportFinding("schema.dangling-ref", { message, suggestion, path: path || undefined });
}

/** Finds malformed keywords and dangling refs, which no target accepts. Much faster than compiling. */
export function findSchemaProblems(graph: SchemaGraph): Finding[] {
  return graph.nodes.flatMap(({ schema, path }) => {
    const problems = describeMalformedKeywords(schema).map((message) =>
      createExportFinding("schema.json-schema-unsupported", { message, path: path || undefined }),
    );
    const dangling = findDanglingRef(schema, graph, path);
    return dangling ? [...problems, dangling] : problems;
  });
}
