import { defineToolContract, type ToolContract, type ToolDefinition } from "@callpact/core";
import { jsonSchema } from "./json-schema.ts";

/** A tool from a snapshot, a request or an MCP server, as a contract. */
export function contractFromDefinition(definition: ToolDefinition): ToolContract {
  const { name, title, description = "", annotations, deprecated } = definition;
  const { inputSchema, outputSchema, strict, extensions, fingerprints } = definition;
  const output = outputSchema === undefined ? undefined : jsonSchema(outputSchema);
  const input = jsonSchema(inputSchema);
  const contract = defineToolContract({ name, title, description, input, output, annotations, deprecated });
  return { ...contract, strict, extensions, fingerprints };
}
