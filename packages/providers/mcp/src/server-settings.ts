import { CallpactError } from "@callpact/core";
import {
  type CommandServer,
  MAX_TIMEOUT_MS,
  readEnvironmentVariable,
  type ServerSecretSources,
  type ToolServer,
} from "@callpact/core/provider";
import { createMcpFinding } from "./findings.ts";

const DEFAULT_TIMEOUT_MS = 60_000;

export type ServerSettings = { timeoutMs: number } & (CommandServer | { url: URL; headers: Record<string, string> });

export function createServerError(message: string, suggestion?: string): CallpactError {
  return new CallpactError(createMcpFinding("mcp.server-failed", { message, suggestion }));
}

function readEnvironmentHeaders(): [string, string][] {
  const lines = readEnvironmentVariable("CALLPACT_MCP_HEADERS")?.split("\n") ?? [];
  return lines
    .filter((line) => line.trim() !== "")
    .map((line) => {
      const [, name, value = ""] = /^([\w-]+):(.*)$/.exec(line.trim()) ?? [];
      if (name === undefined) throw createServerError('Each line of CALLPACT_MCP_HEADERS must be "Name: value".');
      return [name, value.trim()];
    });
}

function parseServer(text: string): Exclude<ToolServer, string> {
  return /^https?:\/\//i.test(text) ? { url: text } : { command: text };
}

export function resolveServerSettings(toolServer: ToolServer): ServerSettings {
  const server = typeof toolServer === "string" ? parseServer(toolServer.trim()) : toolServer;
  const requestedMs =
    server.timeoutMs ?? Number(readEnvironmentVariable("CALLPACT_MCP_TIMEOUT_MS") ?? DEFAULT_TIMEOUT_MS);
  if (!(requestedMs > 0)) throw createServerError("CALLPACT_MCP_TIMEOUT_MS must be a positive number.");
  const timeoutMs = Math.min(Math.ceil(requestedMs), MAX_TIMEOUT_MS);
  if (!("url" in server)) {
    if (server.command.trim() === "") throw createServerError("The MCP server's command is empty.");
    return { ...server, timeoutMs };
  }
  if (!URL.canParse(server.url)) throw createServerError("The MCP server's URL is not valid.");
  const url = new URL(server.url);
  if (url.username || url.password) {
    const suggestion = "Send an Authorization header instead.";
    throw createServerError("The MCP server's URL holds credentials.", suggestion);
  }
  const headers = [...readEnvironmentHeaders(), ...Object.entries(server.headers ?? {})].flatMap(([name, value]) =>
    value === undefined ? [] : [[name.toLowerCase(), value] as const],
  );
  return { url, headers: Object.fromEntries(headers), timeoutMs };
}

/** Throws as `resolveServerSettings` does, with a message that quotes nothing from `server`. */
export function getSecretSources(server: ToolServer): ServerSecretSources {
  const settings = resolveServerSettings(server);
  if ("url" in settings) return { url: settings.url, headers: settings.headers };
  const { command, args = [], env } = settings;
  return { env: { ...process.env, ...env }, commandLine: [command, ...args].join(" ") };
}
