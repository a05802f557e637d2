import { createSnapshot, type ToolDefinition } from "@callpact/core";
import { contractFromDefinition } from "@callpact/json-schema";
import { omitSecretValues } from "@callpact/redact";
import { isJsonEqual } from "@callpact/utils";

/** The baseline without the secret defaults that a snapshot omits, so that no change quotes one. */
export function omitBaselineSecrets(
  before: readonly ToolDefinition[],
  after: readonly ToolDefinition[],
): ToolDefinition[] {
  const newTools = new Map(after.map((tool) => [tool.name, tool]));
  const listSchemas = (tool: ToolDefinition | undefined): unknown[] => [tool?.inputSchema, tool?.outputSchema];
  return before.map((tool) => {
    if (isJsonEqual(listSchemas(tool), listSchemas(newTools.get(tool.name)))) return tool;
    const [{ inputSchema, outputSchema } = tool] = createSnapshot([omitSecretValues(contractFromDefinition(tool))])
      .snapshot.tools;
    return { ...tool, inputSchema, outputSchema };
  });
}
