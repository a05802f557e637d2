import type { ToolServerClient } from "@callpact/core/provider";

export const serverClients: readonly ToolServerClient[] = [
  {
    async getSecretSources(server) {
      const { getSecretSources } = await import("./server-settings.ts");
      return getSecretSources(server);
    },
    async listTools(server, { cwd }) {
      const { listTools } = await import("./list-tools.ts");
      return listTools(server, cwd);
    },
  },
];
