export { mcp } from "./provider.ts";
export { type McpToolRegistry, registerMcpTools } from "./register-mcp-tools.ts";
