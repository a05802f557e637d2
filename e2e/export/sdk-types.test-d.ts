import type Anthropic from "@anthropic-ai/sdk";
import type { ToolConfiguration } from "@aws-sdk/client-bedrock-runtime";
import type { FunctionDeclaration } from "@google/genai";
import type { ListToolsResult } from "@modelcontextprotocol/sdk/types.js";
import type { Tool as McpTool } from "@modelcontextprotocol/server";
import type { Cohere } from "cohere-ai";
import type { Tool as OllamaTool } from "ollama";
import type OpenAI from "openai";
import { assertType, expectTypeOf, it } from "vitest";
import { exportTools, planExport } from "../../packages/callpact/src/index.ts";

it("returns the tool type of each SDK", () => {
  assertType<OpenAI.Responses.Tool[]>(exportTools([]));
  assertType<OpenAI.Responses.Tool[]>(exportTools([], { target: "openai-strict" }));
  assertType<OpenAI.Chat.ChatCompletionTool[]>(exportTools([], { target: "openai-chat" }));
  assertType<OpenAI.Chat.ChatCompletionTool[]>(exportTools([], { target: "openai-chat-strict" }));
  assertType<Anthropic.Tool[]>(exportTools([], { target: "anthropic" }));
  assertType<Anthropic.Beta.BetaToolUnion[]>(exportTools([], { target: "anthropic-strict" }));
  assertType<FunctionDeclaration[]>(exportTools([], { target: "gemini" }));
  assertType<FunctionDeclaration[]>(exportTools([], { target: "gemini-openapi" }));
  assertType<ToolConfiguration["tools"]>(exportTools([], { target: "bedrock" }));
  assertType<Cohere.ToolV2[]>(exportTools([], { target: "cohere" }));
  assertType<OllamaTool[]>(exportTools([], { target: "ollama" }));
  assertType<ListToolsResult["tools"]>(exportTools([], { target: "mcp" }));
  assertType<McpTool[]>(exportTools([], { target: "mcp" }));
  assertType<Anthropic.Tool[]>(planExport([], { target: "anthropic" }).definitions);
});

it("has a distinct type for each target", () => {
  expectTypeOf(exportTools([], { target: "anthropic" })).not.toExtend<OpenAI.Responses.Tool[]>();
  expectTypeOf(exportTools([])).not.toExtend<OpenAI.Chat.ChatCompletionTool[]>();
  expectTypeOf(exportTools([], { target: "my-own" })).toEqualTypeOf<object[]>();
});
