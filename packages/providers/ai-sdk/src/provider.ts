import type { Provider } from "@callpact/core";
import { aiSdkAdopter } from "./adopter.ts";
import { languageModelConnector } from "./connector.ts";
import { aiSdkFormat } from "./format.ts";
import { responder } from "./responder.ts";

export const aiSdk: Provider = {
  specificationVersion: 1,
  name: "ai-sdk",
  formats: [aiSdkFormat],
  connectors: [languageModelConnector],
  responders: [responder],
  adopters: [aiSdkAdopter],
};
