import type { JsonObject } from "@callpact/utils";
import type { ToolContract } from "../contracts/tool-contract.ts";
import type { ToolDefinition } from "../contracts/tool-definition.ts";

/**
 * A framework's tool. Each schema is a library's, such as Zod's, or plain JSON Schema. A value in `extensions`
 * may be a promise.
 */
export interface FrameworkTool
  extends Pick<ToolDefinition, "name" | "title" | "description" | "strict" | "extensions"> {
  input: object;
  output?: object;
  examples?: readonly unknown[];
  /** A check that the framework runs beside plain JSON Schema, such as the Zod schema that it came from. */
  validate?(value: unknown): FrameworkValidationResult | PromiseLike<FrameworkValidationResult>;
  /** The library schema that `validate` applies, so that `diff` can tell which of its fields changed. */
  validatedSchema?: object;
}

export type FrameworkValidationResult = { success: true; value: unknown } | { success: false; error: unknown };

/** `hosted` is a tool that the vendor defines and runs, so there is no contract to check. */
export type AdoptedTool = ToolContract | ToolDefinition | FrameworkTool | "hosted";

/** The fields of `tool` under `keys` that are set and not `false`, as an `extensions` member to spread into the adopted tool. */
export function pickExtensions(tool: JsonObject, keys: readonly string[]): Pick<ToolDefinition, "extensions"> {
  const entries = keys
    .map((key) => [key, tool[key]] as const)
    .filter(([, value]) => value !== undefined && value !== false);
  return entries.length > 0 ? { extensions: Object.fromEntries(entries) } : {};
}

export interface ToolAdopter {
  /**
   * Undefined when the tool is not this framework's. It throws when the tool is, but cannot be used, and it
   * never runs the tool.
   */
  adopt(tool: unknown, recordKey: string | undefined): AdoptedTool | undefined;
}
