import type { Provider } from "@callpact/core";
import { mcpFormat } from "./format.ts";
import { responders } from "./responders.ts";
import { serverClients } from "./server-clients.ts";
import { targets } from "./targets.ts";

export const mcp: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "mcp",
  formats: [mcpFormat],
  targets,
  responders,
  serverClients,
};
