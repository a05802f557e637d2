import type { Finding, ToolDefinition } from "@callpact/core";
import { isJsonEqual } from "@callpact/utils";
import { checkRequiredNames } from "../check/check-required-names.ts";
import type { ToolComparison } from "./call-replayer.ts";

/** The `required` names that this change left without a property. Those that the baseline had too are omitted. */
export function findStaleRequiredNames({ before, after }: ToolComparison): Finding[] {
  const oldTools = new Map(before.map((tool) => [tool.name, tool]));
  const checkTool = (tool: ToolDefinition | undefined): Finding[] => {
    try {
      return tool ? checkRequiredNames(tool.inputSchema) : [];
    } catch (error) {
      // The comparison reports a schema that is nested too deeply.
      if (error instanceof RangeError) return [];
      throw error;
    }
  };
  return after.flatMap((tool) => {
    const oldTool = oldTools.get(tool.name);
    if (isJsonEqual(oldTool?.inputSchema, tool.inputSchema)) return [];
    const oldPaths = new Set(checkTool(oldTool).map(({ path }) => path));
    return checkTool(tool)
      .filter(({ path }) => !oldPaths.has(path))
      .map((finding) => ({ ...finding, contractName: tool.name }));
  });
}
