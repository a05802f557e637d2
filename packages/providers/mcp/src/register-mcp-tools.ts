import { exportTools, type ToolDefinition, type ToolSchema } from "@callpact/core";
import { createDescribedSchema, type ToolHost, type ToolProgressEvent } from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";
import { toCallToolResult } from "./responders.ts";
import { targets } from "./targets.ts";

/** An `McpServer` of `@modelcontextprotocol/server`, or of `@modelcontextprotocol/sdk`. */
export interface McpToolRegistry {
  registerTool(name: string, config: never, callback: never): unknown;
}

type NotificationSender = (notification: object) => Promise<void>;

interface McpRequest {
  signal?: AbortSignal;
  _meta?: { progressToken?: string | number };
  notify?: NotificationSender;
  sendNotification?: NotificationSender;
}

/** SDK 1 would label a schema that names no dialect as draft-07. */
const toSdkSchema = (schema: JsonObject): ToolSchema =>
  createDescribedSchema({ $schema: "https://json-schema.org/draft/2020-12/schema", ...schema });

/** Undefined unless the client asked for progress. */
function createProgressSender(request: McpRequest): ((event: ToolProgressEvent) => void) | undefined {
  const progressToken = request._meta?.progressToken;
  const notify = request.notify ?? request.sendNotification;
  if (progressToken === undefined || !notify) return undefined;
  let lastProgress = 0;
  return ({ progress, total, message }) => {
    lastProgress = progress ?? lastProgress + 1;
    const params = { progressToken, progress: lastProgress, total, message };
    // Sending fails only after a disconnect, which sending the result also reports.
    notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

/** Serves a tool set beside the server's other tools, with its validation, approvals and hooks. */
export function registerMcpTools(server: McpToolRegistry, toolSet: ToolHost): void {
  const providers = [{ specificationVersion: 1, name: "mcp", targets } as const];
  const definitions = exportTools(toolSet.tools, { target: "mcp", providers }) as ToolDefinition[];
  for (const { name, title, description, annotations, inputSchema, outputSchema } of definitions) {
    // Clients before the 2026 protocol refuse a whole list in which one output is not an object.
    const structured = isObject(outputSchema) && outputSchema.type === "object";
    const config = {
      title,
      description,
      annotations,
      inputSchema: toSdkSchema(inputSchema as JsonObject),
      outputSchema: structured ? toSdkSchema(outputSchema) : undefined,
    };
    const callback = async (args: unknown, context: McpRequest & { mcpReq?: McpRequest }): Promise<object> => {
      const request = context.mcpReq ?? context;
      const options = { signal: request.signal, onProgress: createProgressSender(request) };
      return toCallToolResult(await toolSet.answer({ name, arguments: args, source: "mcp" }, options));
    };
    server.registerTool(name, config as never, callback as never);
  }
}
