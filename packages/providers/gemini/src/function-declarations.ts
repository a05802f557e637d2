import type { ToolDefinition } from "@callpact/core";
import { attachSourceSchema, createToolDefinition, READING_LIMITS } from "@callpact/core/provider";
import { isArray, isObject, type JsonObject, tryParseJson } from "@callpact/utils";

/** Protobuf's JSON writes 64-bit integers as strings. */
const COUNT_KEYWORD_PATTERN = /^(?:min|max)(?:Items|Length|Properties)$/;
const TYPE_ENUM = [undefined, "string", "number", "integer", "boolean", "array", "object", "null"];

const toCamelCase = (key: string): string => key.replace(/_([a-z]?)/g, (_, letter: string) => letter.toUpperCase());

/** An integer past 2^53 is a bigint. */
function toNumber(value: unknown): number | bigint {
  const parsed = typeof value === "string" ? tryParseJson(value, true) : value;
  return typeof parsed === "bigint" ? parsed : Number(value);
}

function convertKeyword(key: string, value: unknown, convert: (schema: unknown) => unknown): unknown {
  if (value === null || key === "nullable" || key === "propertyOrdering") return undefined;
  if (key === "type") {
    if (typeof value === "number") return TYPE_ENUM[value];
    if (typeof value === "string") return value === "TYPE_UNSPECIFIED" ? undefined : value.toLowerCase();
  }
  if (key === "items" || key === "additionalProperties") return convert(value);
  if (key === "anyOf" && isArray(value)) return value.map(convert);
  if ((key === "properties" || key === "$defs") && isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, convert(schema)]));
  if (key === "$ref" && typeof value === "string") return value.replace(/^#\/defs\//, "#/$defs/");
  return COUNT_KEYWORD_PATTERN.test(key) && typeof value === "string" ? Number(value) : value;
}

/** Converts `parameters`, a subset of OpenAPI's schema, to the equivalent JSON Schema. */
function toJsonSchema(schema: unknown, depth = 0, normalizeKeysOnly = false): unknown {
  if (!isObject(schema) || depth > READING_LIMITS.depth) return schema;
  const converted: JsonObject = Object.fromEntries(
    Object.entries(schema)
      .map(([rawKey, value]) => {
        const key = rawKey === "ref" || rawKey === "defs" ? `$${rawKey}` : toCamelCase(rawKey);
        return [key, convertKeyword(key, value, (inner) => toJsonSchema(inner, depth + 1, normalizeKeysOnly))] as const;
      })
      .filter(([, value]) => value !== undefined),
  );
  if (normalizeKeysOnly) return { ...converted, nullable: schema.nullable ?? undefined };
  const { type, enum: values } = converted;
  // An enum can only list strings, even for a number.
  if (isArray(values) && (type === "integer" || type === "number")) converted.enum = values.map(toNumber);
  if (converted.format === "enum") delete converted.format;
  if (schema.nullable !== true) return converted;
  if (typeof type !== "string" || converted.anyOf) return { anyOf: [converted, { type: "null" }] };
  if (isArray(converted.enum)) converted.enum = [...converted.enum, null];
  return { ...converted, type: [type, "null"] };
}

function readDeclaration(declaration: JsonObject): ToolDefinition[] {
  const jsonSchema = declaration.parametersJsonSchema ?? declaration.parameters_json_schema;
  const { parameters } = declaration;
  return createToolDefinition(
    declaration,
    jsonSchema ?? attachSourceSchema(toJsonSchema(parameters, 0, true), toJsonSchema(parameters)),
  );
}

/** The declarations of an entry of `tools`, or one declaration by itself. */
export function readFunctionDeclarations(
  node: JsonObject,
  _readNestedTools: unknown,
  rejectEntry: (entry: unknown, index: number) => void,
): ToolDefinition[] | undefined {
  const declarations = node.functionDeclarations ?? node.function_declarations;
  if (declarations) {
    return (isArray(declarations) ? declarations : [declarations]).flatMap((entry, index) => {
      const tools = isObject(entry) ? readDeclaration(entry) : [];
      if (tools.length === 0) rejectEntry(entry, index);
      return tools;
    });
  }
  const { parameters } = node;
  // The Interactions API takes JSON Schema.
  if (node.type === "function" && typeof node.name === "string" && isObject(parameters))
    return createToolDefinition(node, parameters);
  const isDeclaration =
    (node.parametersJsonSchema ?? node.parameters_json_schema) !== undefined ||
    (isObject(parameters) && parameters.type === "OBJECT");
  return isDeclaration && typeof node.name === "string" ? readDeclaration(node) : undefined;
}
