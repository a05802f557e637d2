export { aiSdk } from "./provider.ts";
export { type AiSdkTool, type AiSdkTools, toAiSdkTools } from "./to-ai-sdk-tools.ts";
