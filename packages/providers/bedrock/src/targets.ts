import {
  createStanceTable,
  DOTTED_NAME_CHARACTERS,
  type ExportTarget,
  type NamedTool,
  type ObjectSchema,
  PLAIN_NAME_CHARACTERS,
  pickNameAndDescription,
} from "@callpact/core/provider";

/** An entry of `toolConfig.tools`. */
export interface BedrockTool {
  toolSpec: NamedTool & { inputSchema: { json: ObjectSchema } };
}

export const targets: readonly ExportTarget<"bedrock", BedrockTool>[] = [
  {
    name: "bedrock",
    limits: {
      names: [{ stance: "refused", characters: PLAIN_NAME_CHARACTERS, maxLength: 64 }],
      // Each model has its own limits. These are Claude's.
      parameterNames: [{ stance: "doubtful", characters: DOTTED_NAME_CHARACTERS, maxLength: 64 }],
      features: createStanceTable("doubtful", ["rootCombinator", "oldSpelling"]),
    },
    // `strict` is off unless it is sent, and some models refuse the field whatever its value.
    define: (tool) => ({
      toolSpec: { ...pickNameAndDescription(tool), inputSchema: { json: tool.inputSchema } },
    }),
  },
];
