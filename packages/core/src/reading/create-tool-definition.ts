import type { JsonSchema } from "@callpact/schema";
import { isObject, type JsonObject, tryParseJson } from "@callpact/utils";
import type { ToolDefinition } from "../contracts/tool-definition.ts";

/** `cache_control` marks a position in a request, and clients move it from tool to tool. */
const STANDARD_KEYS = new Set(["name", "description", "strict", "type", "cache_control"]);
const INPUT_SCHEMA_KEY_PATTERN = /^(?:parameters(?:_?json_?schema)?|(?:input_?|args_)?schema|parameter_?definitions)$/i;
const OUTPUT_KEY_PATTERN = /output|response|return|result|^_?meta|^annotations$/i;

/** The default input schemas of tools that declared none. */
const defaultSchemas = new WeakSet<object>();

/**
 * A definition from a vendor's object, which gives `name`, `description` and `strict`, and its schema, which
 * may be JSON text. Other fields are `extensions`. A tool without a schema takes no arguments. Empty when the
 * object has no name.
 */
export function createToolDefinition(tool: JsonObject, schema: unknown): ToolDefinition[] {
  const { name, description, strict } = tool;
  if (typeof name !== "string") return [];
  const parsed = typeof schema === "string" ? (tryParseJson(schema, true) ?? schema) : schema;
  const inputSchema = (parsed ?? { type: "object", properties: {} }) as JsonSchema;
  const hasSchema = inputSchema === parsed;
  if (!hasSchema) defaultSchemas.add(inputSchema as object);
  // Python SDKs write null for a field that is unset.
  const extensions = Object.entries(tool).filter(
    ([key, value]) =>
      value !== null &&
      value !== undefined &&
      !STANDARD_KEYS.has(key) &&
      !(hasSchema && INPUT_SCHEMA_KEY_PATTERN.test(key)),
  );
  return [
    {
      name,
      ...(typeof description === "string" && { description }),
      inputSchema,
      ...(typeof strict === "boolean" && { strict }),
      ...(extensions.length > 0 && { extensions: Object.fromEntries(extensions) }),
    },
  ];
}

/** A JSON Schema of an object, or a bare map of its properties. */
function looksLikeSchema(value: unknown): boolean {
  const schema = typeof value === "string" ? tryParseJson(value) : value;
  if (!isObject(schema)) return false;
  if (schema.type === "object" || schema.type === "OBJECT" || isObject(schema.properties)) return true;
  return Object.values(schema).some((member) => isObject(member) && typeof member.type === "string");
}

/** The key under which an object holds what looks like an input schema. */
export const findSchemaKey = (fields: JsonObject): string | undefined =>
  Object.keys(fields).find((key) => !OUTPUT_KEY_PATTERN.test(key) && looksLikeSchema(fields[key]));

/** For a tool that was read with no schema, the unknown key that holds one. */
export const findMisplacedSchemaKey = ({ inputSchema, extensions }: ToolDefinition): string | undefined =>
  extensions && defaultSchemas.has(inputSchema as object) ? findSchemaKey(extensions) : undefined;
