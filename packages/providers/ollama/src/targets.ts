import type { ExportTarget, FunctionTool } from "@callpact/core/provider";
import { createFunctionTool, createStanceTable } from "@callpact/core/provider";

export const targets: readonly ExportTarget<"ollama", FunctionTool>[] = [
  {
    name: "ollama",
    // The server reads a property into a struct that has `anyOf` and `enum` but none of these keywords.
    limits: {
      keywords: createStanceTable("tolerated", ["$ref", "allOf", "oneOf", "const"]),
      features: { booleanSchema: "doubtful" },
    },
    define: (tool) => createFunctionTool(tool),
  },
];
