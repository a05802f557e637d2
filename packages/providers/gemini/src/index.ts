export { gemini } from "./provider.ts";
export type { GeminiDeclaration, GeminiOpenApiDeclaration } from "./targets.ts";
