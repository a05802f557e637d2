import {
  type FrameworkTool,
  getObjectsAtPath,
  isLibrarySchema,
  pickExtensions,
  type ToolAdopter,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

/** Marks what the SDK's `jsonSchema()` and `zodSchema()` return. */
export const SCHEMA_BRAND: unique symbol = Symbol.for("vercel.ai.schema");

const isSchemaWrapper = (value: unknown): value is JsonObject => isObject(value) && SCHEMA_BRAND in value;

/** `lazySchema()` gives a function. */
const isSchema = (value: unknown): boolean =>
  isLibrarySchema(value) || isSchemaWrapper(value) || typeof value === "function";

function unwrapSchema(value: unknown): Pick<FrameworkTool, "input" | "validate"> {
  const schema: unknown = typeof value === "function" && !isLibrarySchema(value) ? (value as () => unknown)() : value;
  if (!isSchemaWrapper(schema)) return { input: schema as object };
  const { jsonSchema, validate } = schema;
  if (!isObject(jsonSchema) || typeof jsonSchema.then === "function") {
    throw new Error("Its JSON Schema is not ready. Await the schema before passing it to jsonSchema().");
  }
  return { input: jsonSchema, validate: validate as FrameworkTool["validate"] };
}

const EXTENSION_KEYS = ["needsApproval", "providerOptions", "deferLoading", "replay", "metadata", "_meta"];

export const aiSdkAdopter: ToolAdopter = {
  adopt(tool, name) {
    if (!isObject(tool)) return undefined;
    const isProviderDefined = tool.type === "provider" || tool.type === "provider-defined";
    if (isProviderDefined && tool.isProviderExecuted !== false) return "hosted";
    // AI SDK 4 calls it `parameters`.
    const schema = tool.inputSchema ?? tool.parameters;
    if (!isSchema(schema)) return undefined;
    if (name === undefined) throw new Error("An AI SDK tool has no name of its own. Write { its_name: tool }.");
    const { title, description, strict, outputSchema } = tool;
    return {
      name,
      ...unwrapSchema(schema),
      ...(isSchema(outputSchema) && { output: unwrapSchema(outputSchema).input }),
      ...(typeof title === "string" && { title }),
      // A description function needs a request's context, so it is not called.
      ...(typeof description === "string" && { description }),
      ...(typeof strict === "boolean" && { strict }),
      ...pickExtensions(tool, EXTENSION_KEYS),
      examples: getObjectsAtPath(tool, "inputExamples").map(({ input }) => input),
    };
  },
};
