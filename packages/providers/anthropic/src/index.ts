export { anthropic } from "./provider.ts";
export type { AnthropicTool } from "./targets.ts";
