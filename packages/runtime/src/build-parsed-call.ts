import type { ToolCall } from "@callpact/core";
import { buildCall, type HostedCall } from "@callpact/core/internal";

/** Builds a call from parsed arguments, so a string value is not parsed as JSON text. */
export function buildParsedCall({ name, id, source, arguments: value }: HostedCall): ToolCall {
  return buildCall({ name, id, source, raw: typeof value === "string" ? JSON.stringify(value) : value });
}
