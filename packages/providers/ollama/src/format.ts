import {
  createFinishReasonParser,
  locateFunctionCall,
  readCallEntries,
  readFunctionTool,
  type TraceFormat,
} from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

const parseFinishReason = createFinishReasonParser({ complete: ["stop"], "token-limit": ["length"] });

const isGenerateResponse = (node: JsonObject): boolean => typeof node.response === "string" && node.model !== undefined;

/** `/api/chat` and `/api/generate`. Ollama parses calls itself, so even a stream sends each one whole. */
export const ollamaFormat: TraceFormat = {
  name: "ollama",
  reportsEnds: true,

  recognise(node) {
    if (typeof node.done === "boolean") {
      const { message } = node;
      if (isObject(message) ? message.role !== undefined : isGenerateResponse(node)) return "sure";
    }
    return node.role === "assistant" && Boolean(node.tool_calls) && "maybe";
  },

  locate(node, sink) {
    const holder = isObject(node.message) ? node.message : node;
    for (const entry of readCallEntries({ holder, key: "tool_calls" }, sink)) sink.call(locateFunctionCall(entry));
    if (node.done === false) sink.progress("content", "whole");
    // Older servers send `done` with no `done_reason`.
    if (node.done === true) sink.end(parseFinishReason(node.done_reason) ?? { reason: "complete" }, "whole");
  },

  tools: readFunctionTool,
};
