import { type AnthropicTool, anthropic } from "@callpact/anthropic";
import type { BedrockTool } from "@callpact/bedrock";
import * as core from "@callpact/core";
import type { ExportTarget } from "@callpact/core/provider";
import type { GeminiDeclaration, GeminiOpenApiDeclaration } from "@callpact/gemini";
import { type OpenAIChatTool, type OpenAIResponsesTool, openai } from "@callpact/openai";
import { otel } from "@callpact/otel";
import { expectTypeOf, it } from "vitest";
import { z } from "zod";
import {
  defineConfig,
  defineToolContract,
  type ExportedTools,
  exportTools,
  type Provider,
  planExport,
  providers,
  type TargetName,
  validateToolCalls,
} from "./index.ts";

const track = defineToolContract({ name: "track", description: "", input: z.object({ id: z.string() }) });
const ping = defineToolContract({ name: "ping", description: "", input: z.object({ count: z.number() }) });
declare const acme: Provider<ExportTarget<"acme", { tool: string }>>;

it("infers core's export from the providers passed", () => {
  expectTypeOf(core.exportTools([track], { target: "anthropic", providers: [anthropic] })).toEqualTypeOf<
    AnthropicTool[]
  >();
  expectTypeOf(core.exportTools([track], { providers: [otel, anthropic, openai] })).toEqualTypeOf<
    OpenAIResponsesTool[]
  >();
  expectTypeOf(core.planExport([track], { target: "openai-chat", providers }).definitions).toEqualTypeOf<
    OpenAIChatTool[]
  >();
});

it("gives objects when the target's type is not known", () => {
  expectTypeOf(core.exportTools([track])).toEqualTypeOf<object[]>();
  expectTypeOf(core.exportTools([track], {} as core.ExportOptions)).toEqualTypeOf<object[]>();
  expectTypeOf(core.exportTools([track], { target: "gemini", providers: [anthropic] })).toEqualTypeOf<object[]>();
  expectTypeOf(exportTools([track], { target: String() })).toEqualTypeOf<object[]>();
  const exportFor = <Name extends TargetName>(target: Name): object[] => exportTools([track], { target });
  expectTypeOf(exportFor("acme")).toEqualTypeOf<object[]>();
});

it("derives the definition type of every built-in target", () => {
  expectTypeOf<ExportedTools>().toEqualTypeOf<{
    openai: OpenAIResponsesTool;
    "openai-strict": OpenAIResponsesTool;
    "openai-chat": OpenAIChatTool;
    "openai-chat-strict": OpenAIChatTool;
    anthropic: AnthropicTool;
    "anthropic-strict": AnthropicTool;
    gemini: GeminiDeclaration;
    "gemini-openapi": GeminiOpenApiDeclaration;
    bedrock: BedrockTool;
    cohere: core.FunctionTool;
    ollama: core.FunctionTool;
    mcp: core.PreparedTool;
  }>();
  expectTypeOf(exportTools([track])).toEqualTypeOf<OpenAIResponsesTool[]>();
  expectTypeOf(exportTools<"bedrock">([track], { target: "bedrock", providers: [acme] })).toEqualTypeOf<
    BedrockTool[]
  >();
  expectTypeOf(planExport([track], { target: "anthropic", providers: [otel] }).definitions).toEqualTypeOf<
    AnthropicTool[]
  >();
});

it("infers the export of a custom provider", () => {
  expectTypeOf(exportTools([track], { target: "acme", providers: [acme] })).toEqualTypeOf<{ tool: string }[]>();
});

it("discriminates the results of validateToolCalls by contractName", () => {
  const results = validateToolCalls({ track, ping }, {});
  const values = results.flatMap((result) => (result.ok && result.contractName === "ping" ? [result.value] : []));
  expectTypeOf(values).toEqualTypeOf<{ count: number }[]>();
});

it("rejects an unknown config key", () => {
  expectTypeOf(defineConfig({ outDir: "out" }).outDir).toEqualTypeOf<"out">();
  // @ts-expect-error The key is `captures`.
  defineConfig({ outDir: "out", capture: {} });
});
