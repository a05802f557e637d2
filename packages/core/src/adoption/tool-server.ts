import type { ToolDefinition } from "../contracts/tool-definition.ts";

/** An entry whose value is `undefined` is omitted. */
type VariableMap = Readonly<Record<string, string | undefined>>;

interface ServerLimits {
  /** For starting or reaching the server and reading the whole list. The default is 60,000. */
  timeoutMs?: number;
}

export interface CommandServer extends ServerLimits {
  /** A shell command line or, with `args`, a program. */
  command: string;
  args?: readonly string[];
  /** Added to callpact's own environment. */
  env?: VariableMap;
}

export interface HttpServer extends ServerLimits {
  url: string;
  headers?: VariableMap;
}

/** A string is a URL or a command line. */
export type ToolServer = string | CommandServer | HttpServer;

/** The server settings that may contain a credential. */
export interface ServerSecretSources {
  env?: VariableMap;
  commandLine?: string;
  headers?: VariableMap;
  url?: URL;
}

export interface ToolServerClient {
  /** For the caller's redactor: an error from `listTools` quotes the server's output, and is not redacted. */
  getSecretSources?(server: ToolServer): Promise<ServerSecretSources>;
  listTools(server: ToolServer, options: { cwd: string }): Promise<ToolDefinition[]>;
}
