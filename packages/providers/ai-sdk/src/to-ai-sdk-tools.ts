import { getInputJsonSchema, type SchemaInput, type ToolContract, toolResultContentToText } from "@callpact/core";
import { isToolContent, type ToolHost } from "@callpact/core/provider";
import { SCHEMA_BRAND } from "./adopter.ts";
import { toContentOutput } from "./responder.ts";

type JsonValue = null | string | number | boolean | JsonValue[] | { [key: string]: JsonValue };

type ModelOutput =
  ReturnType<typeof toContentOutput> | { type: "text"; value: string } | { type: "json"; value: JsonValue };

/** A tool for `generateText` and `streamText`. `Input` is the type of a valid call's arguments. */
export interface AiSdkTool<Input = unknown> {
  description: string;
  inputSchema: {
    "~standard": {
      version: 1;
      vendor: string;
      types?: { input: Input; output: Input };
      validate(value: unknown): { value: Input };
    };
  };
  execute(input: Input, options: { toolCallId: string; abortSignal?: AbortSignal }): Promise<unknown>;
  toModelOutput(options: { output: unknown }): ModelOutput;
}

export type AiSdkTools<Tool extends ToolContract> = {
  [Each in Tool as Each["name"]]: AiSdkTool<SchemaInput<Each["input"]>>;
};

/** Only the tool set validates a call, so that its hooks see every failure and transforms run once. */
const NOOP_SCHEMA = { version: 1, vendor: "callpact", validate: (value: unknown) => ({ value }) } as const;

function toModelOutput(output: unknown, asFiles: boolean): ModelOutput {
  if (isToolContent(output)) return toContentOutput(output.content, asFiles);
  return typeof output === "string" ? { type: "text", value: output } : { type: "json", value: output as JsonValue };
}

/** A tool set as the `tools` of AI SDK 6 or later, with its validation, approvals and hooks. */
export function toAiSdkTools<Tool extends ToolContract>(toolSet: ToolHost<Tool>): AiSdkTools<Tool> {
  // Only from version 7 does the SDK give `execute` a `context`.
  let isVersion7 = false;
  const entries = toolSet.tools.map((contract): [string, AiSdkTool] => {
    const { name, description } = contract;
    const jsonSchema = structuredClone(getInputJsonSchema(contract));
    // The SDK sends a branded schema unchanged. Otherwise it closes every object, including records.
    const inputSchema = { [SCHEMA_BRAND]: true, jsonSchema, validate: undefined, "~standard": NOOP_SCHEMA };
    return [
      name,
      {
        description,
        inputSchema,
        toModelOutput: ({ output }) => toModelOutput(output, isVersion7),
        async execute(input, options) {
          isVersion7 = "context" in options;
          const { toolCallId: id, abortSignal: signal } = options;
          const call = { name, id, arguments: input, source: "vercel-ai-sdk" };
          const { content, value, isError, error } = await toolSet.answer(call, { signal });
          // The SDK shows the model the text of whatever is thrown.
          if (isError) throw new Error(toolResultContentToText(content), { cause: error });
          return value === undefined ? { kind: "tool-result-content", content } : value;
        },
      },
    ];
  });
  return Object.fromEntries(entries) as AiSdkTools<Tool>;
}
