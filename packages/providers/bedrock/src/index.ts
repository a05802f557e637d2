export { bedrock } from "./provider.ts";
export type { BedrockTool } from "./targets.ts";
