import {
  createFunctionTool,
  type ExportTarget,
  type FunctionTool,
  type NamedTool,
  type ObjectSchema,
  type PreparedTool,
  pickNameAndDescription,
} from "@callpact/core/provider";
import { addStrictLimits, CHAT_LIMITS, RESPONSES_LIMITS } from "./limits.ts";

export interface OpenAIResponsesTool extends NamedTool {
  type: "function";
  parameters: ObjectSchema;
  strict: boolean;
}

export type OpenAIChatTool = FunctionTool<{ strict: boolean }>;

// Without `strict`, the Responses API tries strict mode and makes every optional field required.
function toResponsesTool(tool: PreparedTool, strict: boolean): OpenAIResponsesTool {
  return { type: "function", ...pickNameAndDescription(tool), parameters: tool.inputSchema, strict };
}

const STRICT_RESPONSES_LIMITS = addStrictLimits(RESPONSES_LIMITS);
const STRICT_CHAT_LIMITS = addStrictLimits(CHAT_LIMITS);

export const targets: readonly (
  | ExportTarget<"openai" | "openai-strict", OpenAIResponsesTool>
  | ExportTarget<"openai-chat" | "openai-chat-strict", OpenAIChatTool>
)[] = [
  {
    name: "openai",
    limits: RESPONSES_LIMITS,
    whenStrict: { limits: STRICT_RESPONSES_LIMITS, stance: "refused" },
    define: (tool) => toResponsesTool(tool, false),
  },
  { name: "openai-strict", limits: STRICT_RESPONSES_LIMITS, define: (tool) => toResponsesTool(tool, true) },
  {
    name: "openai-chat",
    limits: CHAT_LIMITS,
    // Other vendors take this shape too, and many of them accept `strict` on any schema.
    whenStrict: { limits: STRICT_CHAT_LIMITS, stance: "doubtful" },
    define: (tool) => createFunctionTool(tool, { strict: false }),
  },
  {
    name: "openai-chat-strict",
    limits: STRICT_CHAT_LIMITS,
    define: (tool) => createFunctionTool(tool, { strict: true }),
  },
];
