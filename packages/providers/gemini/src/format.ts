import type { TraceFormat } from "@callpact/core/provider";
import { readFunctionDeclarations } from "./function-declarations.ts";
import { locateContent, recogniseContent } from "./generate-content.ts";
import { isToolRequest, locateToolRequest } from "./genkit.ts";
import { locateInteraction, recogniseInteraction } from "./interactions.ts";

/** generateContent, the Live API and the Interactions API, from the Gemini API or Vertex AI. */
export const geminiFormat: TraceFormat = {
  name: "gemini",
  reportsEnds: true,
  recognise: (node) => recogniseInteraction(node) || recogniseContent(node) || (isToolRequest(node) && "sure"),
  locate(node, sink) {
    if (recogniseInteraction(node)) locateInteraction(node, sink);
    else if (isToolRequest(node)) locateToolRequest(node, sink);
    else locateContent(node, sink);
  },
  tools: readFunctionDeclarations,
};
