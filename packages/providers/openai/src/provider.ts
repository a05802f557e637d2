import type { Provider } from "@callpact/core";
import { agentsAdopter } from "./adopter.ts";
import { chatFormat } from "./chat-format.ts";
import { chatConnector, responsesConnector } from "./connectors.ts";
import { chatResponder, responsesResponder } from "./responders.ts";
import { responsesFormat } from "./responses-format.ts";
import { targets } from "./targets.ts";

export const openai: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "openai",
  formats: [chatFormat, responsesFormat],
  targets,
  connectors: [responsesConnector, chatConnector],
  responders: [chatResponder, responsesResponder],
  adopters: [agentsAdopter],
};
