export { openai } from "./provider.ts";
export type { OpenAIChatTool, OpenAIResponsesTool } from "./targets.ts";
