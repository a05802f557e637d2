import { toolResultContentToText } from "@callpact/core";
import { getObjectsAtPath, type Responder, type ToolResult, type ToolResultPart } from "@callpact/core/provider";
import { isObject } from "@callpact/utils";

type ContentPart = { type: "text"; text: string } | { type: "image-data"; data: string; mediaType: string };

/** AI SDK 6 supports only `image-data`, which 7 deprecates for `file`. Both accept the declared return type. */
export function toContentOutput(
  content: readonly ToolResultPart[],
  asFiles: boolean,
): { type: "content"; value: ContentPart[] } {
  const value = content.map((part) => {
    if (part.type === "text") return part;
    const { data, mediaType } = part;
    return asFiles
      ? { type: "file", data: { type: "data", data }, mediaType }
      : { type: "image-data", data, mediaType };
  });
  return { type: "content", value: value as ContentPart[] };
}

/** Only from version 7 does a step have a `runtimeContext`. */
const isVersion7 = (reply: unknown): boolean =>
  [reply, ...getObjectsAtPath(reply, "steps")].some((step) => isObject(step) && "runtimeContext" in step);

function toResultOutput({ content, value, isError }: ToolResult, reply: unknown): object {
  if (isError) return { type: "error-text", value: toolResultContentToText(content) };
  if (value === undefined) return toContentOutput(content, isVersion7(reply));
  return { type: typeof value === "string" ? "text" : "json", value };
}

export const responder: Responder = {
  format: "vercel-ai-sdk",
  objection(reply) {
    const steps = getObjectsAtPath(reply, "steps");
    const parts = [reply, ...steps].flatMap((step) => getObjectsAtPath(step, "content"));
    const hasExecutedCalls =
      steps.length > 1 || parts.some((part) => part.type === "tool-result" && !part.providerExecuted);
    return hasExecutedCalls
      ? "The AI SDK has already run some of these calls. Give it the tools with toAiSdkTools."
      : undefined;
  },
  resultMessages: (results, reply) => [
    {
      role: "tool",
      content: results.map((result) => ({
        type: "tool-result",
        toolCallId: result.call.id,
        toolName: result.call.name,
        output: toResultOutput(result, reply),
      })),
    },
  ],
};
