import type { Provider } from "@callpact/core";
import { chatConnector } from "./connector.ts";
import { ollamaFormat } from "./format.ts";
import { responder } from "./responder.ts";
import { targets } from "./targets.ts";

export const ollama: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "ollama",
  formats: [ollamaFormat],
  targets,
  connectors: [chatConnector],
  responders: [responder],
};
