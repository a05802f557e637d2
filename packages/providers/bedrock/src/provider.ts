import type { Provider } from "@callpact/core";
import { converseConnector } from "./connector.ts";
import { converseFormat } from "./format.ts";
import { responder } from "./responder.ts";
import { targets } from "./targets.ts";

export const bedrock: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "bedrock",
  formats: [converseFormat],
  targets,
  connectors: [converseConnector],
  responders: [responder],
};
