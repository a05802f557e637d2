import { isCallpactError, type ToolDefinition } from "@callpact/core";
import {
  createDescribedSchema,
  describeErrorChain,
  getErrorStatus,
  loadSdk,
  readToolDefinitions,
  type ToolServer,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import type * as Sdk from "@modelcontextprotocol/client";
import { ServerProcess } from "./server-process.ts";
import { createServerError, resolveServerSettings, type ServerSettings } from "./server-settings.ts";

const MAX_OUTPUT_LINE_COUNT = 12;

function toDefinitions(tool: unknown): ToolDefinition[] {
  if (!isObject(tool) || typeof tool.name !== "string")
    throw createServerError("The MCP server lists a tool with no name.");
  return readToolDefinitions({ ...tool, inputSchema: tool.inputSchema ?? null });
}

async function readToolPages(client: Sdk.Client, options: Sdk.RequestOptions): Promise<ToolDefinition[]> {
  // The SDK's `listTools` rejects or drops a tool that violates the protocol, and those must be reported.
  const pageSchema = createDescribedSchema({});
  const pages: unknown[][] = [];
  const cursors = new Set<unknown>();
  let cursor: unknown;
  do {
    if (cursors.has(cursor)) throw createServerError("The MCP server's list of tools repeats a page.");
    cursors.add(cursor);
    const request = { method: "tools/list", params: cursor === undefined ? {} : { cursor } };
    const page = (await client.request(request, pageSchema, options)) as JsonObject;
    if (!isArray(page.tools)) throw createServerError("The MCP server's answer holds no list of tools.");
    pages.push(page.tools);
    cursor = page.nextCursor;
  } while (cursor !== undefined && cursor !== null && cursor !== "");
  const tools = pages.flat().flatMap(toDefinitions);
  if (tools.length === 0) throw createServerError("The MCP server lists no tools.");
  return tools;
}

/** The command line and the URL's path and query may contain a key, so the message omits them. */
function wrapError(error: unknown, settings: ServerSettings, transport: object, timedOut: boolean): Error {
  if (isCallpactError(error)) return error;
  const child = transport instanceof ServerProcess ? transport : undefined;
  const server = "url" in settings ? `The MCP server at ${settings.url.origin}` : "The MCP server";
  const status = getErrorStatus(error);
  let problem = `could not be read: ${describeErrorChain(error)}`;
  let suggestion: string | undefined;
  if (timedOut) {
    problem = `did not list its tools within ${settings.timeoutMs} ms.`;
    suggestion = "Raise timeoutMs or CALLPACT_MCP_TIMEOUT_MS if it needs longer.";
  } else if (child?.exitStatus) problem = `exited with ${child.exitStatus} before it listed its tools.`;
  else if (status === 401 || status === 403) {
    problem = `refused the request with HTTP ${status}.`;
    suggestion = 'Set CALLPACT_MCP_HEADERS to a line such as "Authorization: Bearer …".';
  }
  // Stack frames would displace the cause from the last `MAX_OUTPUT_LINE_COUNT` lines.
  const lines = child?.output.split("\n").filter((line) => !/^\s*$|^\s+at /.test(line));
  const output = lines?.slice(-MAX_OUTPUT_LINE_COUNT).join("\n");
  const message = `${server} ${problem}${output ? ` It wrote:\n${output}` : ""}`;
  return createServerError(message, suggestion);
}

/** Connects, reads every page of `tools/list` and disconnects. It calls no tool. */
export async function listTools(server: ToolServer, cwd: string): Promise<ToolDefinition[]> {
  const settings = resolveServerSettings(server);
  const sdk = await loadSdk<typeof Sdk>(
    "@modelcontextprotocol/client",
    (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ name),
  );
  const signal = AbortSignal.timeout(settings.timeoutMs);
  const options = { signal, timeout: settings.timeoutMs };
  const { promise: timeoutRejection, reject } = Promise.withResolvers<never>();
  signal.addEventListener("abort", () => reject(signal.reason));

  async function connectAndList(mode: "legacy" | "auto"): Promise<ToolDefinition[]> {
    const client = new sdk.Client({ name: "callpact", version: "1" }, { versionNegotiation: { mode }, logger: {} });
    const transport =
      "url" in settings
        ? new sdk.StreamableHTTPClientTransport(settings.url, { requestInit: { headers: settings.headers } })
        : new ServerProcess(settings, cwd);
    let connected = false;
    try {
      await Promise.race([client.connect(transport, options), timeoutRejection]);
      connected = true;
      const tools = await Promise.race([readToolPages(client, options), timeoutRejection]);
      // A failure to terminate the session does not invalidate the tool list.
      if ("terminateSession" in transport)
        await Promise.race([transport.terminateSession(), timeoutRejection]).catch(() => {});
      return tools;
    } catch (error) {
      const refusedHandshake = !connected && (error instanceof sdk.ProtocolError || getErrorStatus(error) === 400);
      if (mode === "auto" || !refusedHandshake) throw wrapError(error, settings, transport, signal.aborted);
    } finally {
      await transport.close();
    }
    // The 2026 protocol is tried second, because some older servers exit on an unknown request.
    return connectAndList("auto");
  }
  return connectAndList("legacy");
}
