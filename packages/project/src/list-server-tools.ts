import { CallpactError, isCallpactError, type Provider, type ToolDefinition } from "@callpact/core";
import type { ServerSecretSources, ToolServer } from "@callpact/core/provider";
import { truncateText } from "@callpact/utils";
import { createConfigError } from "./config/findings.ts";

/** A server's error body can be a whole page. */
const MAX_LINE_LENGTH = 600;
const MAX_LINE_COUNT = 16;

/** A failing server may print its credentials. Truncation follows redaction, so that it splits no secret. */
async function redactServerError(error: CallpactError, sources: ServerSecretSources): Promise<CallpactError> {
  const { collectSecrets, createRedactor } = await import("@callpact/redact");
  const redactor = createRedactor({ secrets: collectSecrets(sources) });
  // Registers the credentials in the command line, such as the value of `--api-key`.
  redactor.redactText(sources.commandLine ?? "");
  const message = redactor
    .redactText(error.finding.message)
    .split("\n", MAX_LINE_COUNT)
    .map((line) => truncateText(line, MAX_LINE_LENGTH))
    .join("\n");
  return new CallpactError({ ...error.finding, message });
}

/** Lists a server's tools. Throws `CallpactError`, with a redacted message, when the server cannot be read. */
export async function listServerTools(
  server: ToolServer,
  cwd: string,
  providers: readonly Provider[],
): Promise<ToolDefinition[]> {
  const [client] = providers.flatMap((provider) => provider.serverClients ?? []);
  if (!client) {
    const message = "Reading a server's tools needs the @callpact/mcp provider.";
    throw createConfigError("config.invalid", { message });
  }
  try {
    return await client.listTools(server, { cwd });
  } catch (error) {
    if (!isCallpactError(error)) throw error;
    throw await redactServerError(error, (await client.getSecretSources?.(server)) ?? { env: process.env });
  }
}
