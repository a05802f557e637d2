import { createToolDefinition, type TraceFormat } from "@callpact/core/provider";
import { isObject } from "@callpact/utils";
import { isAgentAction, isCallBlock, locateAgentAction, locateCallBlock } from "./calls.ts";
import {
  isGraphMetadata,
  isInterrupt,
  isModelEvent,
  isRunEvent,
  locateInterrupt,
  locateModelEvent,
  locateRunEvent,
} from "./events.ts";
import { locateMessage, parseMessage } from "./messages.ts";

/** LangChain and LangGraph, from JavaScript or Python: messages, chunks, agent actions and events. */
export const langchainFormat: TraceFormat = {
  name: "langchain",
  reportsEnds: true,

  recognise: (node) =>
    (parseMessage(node) !== undefined ||
      isCallBlock(node) ||
      isRunEvent(node) ||
      isModelEvent(node) ||
      isGraphMetadata(node) ||
      isInterrupt(node) ||
      isAgentAction(node)) &&
    "sure",

  locate(node, sink) {
    const message = parseMessage(node);
    if (message) locateMessage(message, sink);
    else if (isCallBlock(node)) locateCallBlock(node, sink);
    else if (isRunEvent(node)) locateRunEvent(node, sink);
    else if (isModelEvent(node)) locateModelEvent(node, sink);
    else if (isInterrupt(node)) locateInterrupt(node, sink);
    else if (isAgentAction(node)) locateAgentAction(node, sink);
  },

  // A structured output's format has a name and a schema too, but says its type.
  tools(node) {
    const schema = node.args_schema ?? node.schema;
    const isTool = typeof node.description === "string" && node.type === undefined;
    return isTool && isObject(schema) && schema.type === "object" && node.strict === undefined
      ? createToolDefinition(node, schema)
      : undefined;
  },
};
