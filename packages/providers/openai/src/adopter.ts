import {
  createToolDefinition,
  type FrameworkTool,
  isLibrarySchema,
  pickExtensions,
  readCapturedVariables,
  type ToolAdopter,
} from "@callpact/core/provider";
import { getOwnProperty, isObject, type JsonObject } from "@callpact/utils";

const BUILT_IN_TYPES = new Set<unknown>(["hosted_tool", "computer", "shell", "apply_patch"]);

const EXTENSION_KEYS = ["deferLoading", "providerData", "allowedCallers", "timeoutMs", "timeoutBehavior"];

/**
 * The SDK wraps a boolean option in an async function whose source is the same for `true` and `false`. Calling
 * that wrapper runs none of the user's code, and gives a promise of the boolean.
 */
function unwrapOption(tool: JsonObject, key: string): unknown {
  const value = tool[key];
  if (typeof value !== "function") return value;
  const source = String(value);
  if (value.length === 0 && source.includes(`typeof options.${key} ===`)) return (value as () => unknown)();
  // The wrapper of a function hides its source, and its own source depends on the SDK's version.
  return source.includes(`= options.${key};`) ? "dynamic" : value;
}

/**
 * The SDK exposes only the JSON Schema. The original schema and its parser are in the closure of `invoke`, which
 * cannot be called without running the handler.
 */
function extractValidator(invoke: object): Pick<FrameworkTool, "validate" | "validatedSchema"> {
  const { parser, options } = readCapturedVariables(invoke);
  const validatedSchema = getOwnProperty(options, "parameters");
  if (typeof parser !== "function" || !isLibrarySchema(validatedSchema)) return {};
  return {
    validatedSchema,
    validate(value) {
      try {
        return { success: true, value: parser(JSON.stringify(value)) };
      } catch (error) {
        return { success: false, error };
      }
    },
  };
}

/** The Agents SDK has already made the JSON Schema strict, unless told not to. */
export const agentsAdopter: ToolAdopter = {
  adopt(tool) {
    if (!isObject(tool) || typeof tool.name !== "string") return undefined;
    if (BUILT_IN_TYPES.has(tool.type)) return "hosted";
    if (tool.type !== "function" || typeof tool.invoke !== "function") return undefined;
    const { parameters, outputSchema } = tool;
    const [definition] = createToolDefinition(tool, parameters);
    if (!definition) return undefined;
    const { inputSchema, ...fields } = definition;
    const extensions = {
      ...pickExtensions(tool, EXTENSION_KEYS).extensions,
      needsApproval: unwrapOption(tool, "needsApproval"),
      isEnabled: unwrapOption(tool, "isEnabled"),
    };
    return {
      ...fields,
      input: inputSchema as object,
      ...extractValidator(tool.invoke),
      ...(isObject(outputSchema) && { output: outputSchema }),
      extensions,
    };
  },
};
