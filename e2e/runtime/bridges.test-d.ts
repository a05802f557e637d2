import { defineConfig } from "@callpact/project/config";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { generateText } from "ai";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { createTool, registerMcpTools, ToolSet, toAiSdkTools } from "../../packages/callpact/src/runtime.ts";

const findTool = createTool({
  name: "find",
  description: "",
  input: z.object({ id: z.string() }),
  execute: ({ id }) => id,
});
const listTool = createTool({
  name: "list",
  description: "",
  input: z.object({ page: z.number() }),
  execute: () => [],
});
const toolSet = new ToolSet([findTool, listTool]);

const { staticToolCalls } = await generateText({ model: "", prompt: "", tools: toAiSdkTools(toolSet) });
for (const call of staticToolCalls) {
  if (call.toolName === "find") expectTypeOf(call.input).toEqualTypeOf<{ id: string }>();
}

registerMcpTools(new McpServer({ name: "", version: "" }), toolSet);
registerMcpTools(new McpServerV1({ name: "", version: "" }), toolSet);
defineConfig({ contracts: toolSet.tools });
