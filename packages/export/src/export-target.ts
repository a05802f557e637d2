import type { Stance, TargetLimits } from "./target-limits.ts";
import type { ToolSource } from "./tool-source.ts";

/** A JSON Schema whose root is an object, as every provider needs. */
// oxlint-disable-next-line typescript/no-explicit-any -- each SDK has its own recursive type for JSON, and only `any` fits them all.
export type ObjectSchema = { type: "object"; required?: string[]; [keyword: string]: any };

/** A tool whose schemas satisfy a target's limits. Empty fields are absent. */
export interface PreparedTool extends Pick<ToolSource, "name" | "title" | "description" | "annotations"> {
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
}

/** One way to send a tool to a provider. */
export interface ExportTarget<Name extends string = string, Definition extends object = object> {
  readonly name: Name;
  readonly limits: TargetLimits;
  /** Whether its definitions carry the output schema. */
  readonly sendsOutput?: boolean;
  /** Applies under `asWritten` to a tool with `strict: true`. `stance` caps the severity of its findings. */
  readonly whenStrict?: { limits: TargetLimits; stance: Stance };
  /** Converts `tool` to the provider's wire format. */
  define(tool: PreparedTool): Definition;
}

/** The fields that most providers' tool definitions share. */
export interface NamedTool {
  name: string;
  description?: string;
}

export function pickNameAndDescription({ name, description }: PreparedTool): NamedTool {
  return description === undefined ? { name } : { name, description };
}

/** The tool definition of Chat Completions, which other providers also use. */
export interface FunctionTool<ExtraFields = unknown> {
  type: "function";
  function: NamedTool & { parameters: ObjectSchema } & ExtraFields;
}

export function createFunctionTool<ExtraFields extends object = object>(
  tool: PreparedTool,
  extraFields?: ExtraFields,
): FunctionTool<ExtraFields> {
  const definition = { ...pickNameAndDescription(tool), parameters: tool.inputSchema };
  return { type: "function", function: { ...definition, ...(extraFields as ExtraFields) } };
}
