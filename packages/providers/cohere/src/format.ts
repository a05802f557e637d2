import { readFunctionTool, type TraceFormat } from "@callpact/core/provider";
import { locateV1Node, readV1Tools, recogniseV1Node } from "./chat-v1.ts";
import { locateV2Node, recogniseV2Node } from "./chat-v2.ts";

/** Both versions of the Chat API. The wire has snake case, and the TypeScript SDK camel case. */
export const cohereFormat: TraceFormat = {
  name: "cohere",
  reportsEnds: true,
  recognise: (node) => recogniseV1Node(node) || recogniseV2Node(node),
  locate: (node, sink) => (recogniseV1Node(node) ? locateV1Node : locateV2Node)(node, sink),
  tools: (node) => readV1Tools(node) ?? readFunctionTool(node),
};
