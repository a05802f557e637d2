import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(
  () => {
    const server = new McpServer({ name: "modern", version: "1" });
    server.registerTool("ping", { description: "Ping" }, () => process.exit(9));
    return server;
  },
  { legacy: "reject" },
);
