import type { Provider } from "@callpact/core";
import { generateContentConnector } from "./connector.ts";
import { geminiFormat } from "./format.ts";
import { responder } from "./responder.ts";
import { targets } from "./targets.ts";

export const gemini: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "gemini",
  formats: [geminiFormat],
  targets,
  connectors: [generateContentConnector],
  responders: [responder],
};
