import { aiSdk } from "@callpact/ai-sdk";
import { anthropic } from "@callpact/anthropic";
import { bedrock } from "@callpact/bedrock";
import { cohere } from "@callpact/cohere";
import { gemini } from "@callpact/gemini";
import { langchain } from "@callpact/langchain";
import { mcp } from "@callpact/mcp";
import { ollama } from "@callpact/ollama";
import { openai } from "@callpact/openai";
import { otel } from "@callpact/otel";

const BUILT_IN_PROVIDERS = [openai, anthropic, gemini, bedrock, cohere, ollama, aiSdk, langchain, mcp, otel] as const;

/** Every built-in provider, in order of precedence. The element type keeps each provider's export targets. */
export const providers: readonly (typeof BUILT_IN_PROVIDERS)[number][] = BUILT_IN_PROVIDERS;
