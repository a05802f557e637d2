import { defineFindings } from "@callpact/core/provider";

export const createMcpFinding = defineFindings({
  "mcp.server-failed": {
    severity: "error",
    title: "The MCP server could not be read",
    explanation:
      "The server named by `--mcp` or the config did not start, refused the connection, took too long, or gave no usable list of tools.",
    preventsRun: true,
  },
});
