import type { ExportTarget, FunctionTool } from "@callpact/core/provider";
import { createFunctionTool, IDENTIFIER_CHARACTERS } from "@callpact/core/provider";

export const targets: readonly ExportTarget<"cohere", FunctionTool>[] = [
  {
    name: "cohere",
    // Users report this rule, and the SDK states none.
    limits: { names: [{ stance: "doubtful", characters: IDENTIFIER_CHARACTERS }] },
    define: (tool) => createFunctionTool(tool),
  },
];
