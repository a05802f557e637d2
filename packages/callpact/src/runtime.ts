import { ToolSet as BaseToolSet, type Tool, type ToolSetOptions } from "@callpact/runtime";
import { withProviders } from "./with-providers.ts";

export { type AiSdkTool, type AiSdkTools, toAiSdkTools } from "@callpact/ai-sdk";
export { type McpToolRegistry, registerMcpTools } from "@callpact/mcp";
export * from "@callpact/runtime";

/** A tool set that reads and answers every built-in provider. */
export class ToolSet<Member extends Tool = Tool> extends BaseToolSet<Member> {
  constructor(tools: readonly Member[] | Readonly<Record<string, Member>>, options?: ToolSetOptions) {
    super(tools, withProviders(options));
  }
}
