import { createToolDefinition, type TraceFormat } from "@callpact/core/provider";
import { isObject } from "@callpact/utils";
import { isMessage, isResult, locateMessage, locateResult } from "./results.ts";
import { isStreamPart, locateStreamPart } from "./stream-parts.ts";
import { isToolPart, locateToolPart } from "./tool-parts.ts";

/** Versions 4 to 7: results, steps, model and UI messages, `fullStream` and the UI message stream. */
export const aiSdkFormat: TraceFormat = {
  name: "vercel-ai-sdk",
  reportsEnds: true,

  recognise(node) {
    if (isToolPart(node) || isMessage(node)) return "sure";
    return (isStreamPart(node) || isResult(node)) && "maybe";
  },

  locate(node, sink) {
    if (isMessage(node)) locateMessage(node, sink);
    else if (isStreamPart(node)) locateStreamPart(node, sink);
    else if (isToolPart(node)) locateToolPart(node, sink);
    else locateResult(node, sink);
    if (node.type === "tool-call" && node.providerExecuted) sink.progress("message");
  },

  tools(node) {
    if (node.type === "provider" || node.type === "provider-defined") return [];
    if (node.type !== "function" || typeof node.name !== "string") return undefined;
    const schema = node.inputSchema ?? node.parameters;
    return isObject(schema) ? createToolDefinition(node, schema) : undefined;
  },
};
