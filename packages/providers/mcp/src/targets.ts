import {
  createStanceTable,
  DOTTED_NAME_CHARACTERS,
  type ExportTarget,
  type PreparedTool,
} from "@callpact/core/provider";

export const targets: readonly ExportTarget<"mcp", PreparedTool>[] = [
  {
    name: "mcp",
    limits: {
      // The specification only advises this.
      names: [{ stance: "doubtful", characters: DOTTED_NAME_CHARACTERS, maxLength: 128 }],
      // The 1.x SDK's client takes only objects under `properties`.
      features: {
        ...createStanceTable("doubtful", ["oldDialect", "oldSpelling"]),
        booleanSchema: "tolerated",
      },
    },
    sendsOutput: true,
    define: (tool) => tool,
  },
];
