import type { Provider } from "@callpact/core";
import { messagesConnector } from "./connector.ts";
import { messagesFormat } from "./format.ts";
import { responder } from "./responder.ts";
import { targets } from "./targets.ts";

export const anthropic: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "anthropic",
  formats: [messagesFormat],
  targets,
  connectors: [messagesConnector],
  responders: [responder],
};
