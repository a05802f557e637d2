import { CallpactError, type ToolDefinition } from "@callpact/core";
import { readSnapshot } from "@callpact/core/internal";
import { readToolDefinitions } from "@callpact/core/provider";
import { getErrorMessage, isObject } from "@callpact/utils";
import { providers } from "callpact";
import { createPlaygroundFinding } from "./findings.ts";

const SCHEMA_KEYWORDS = ["$schema", "$ref", "properties", "anyOf", "oneOf", "allOf"];

/** A bare schema becomes one tool, named by `name`. Throws `CallpactError`, with `fieldLabel` in its message. */
export function readTools(text: string, fieldLabel: string, name = "tool"): ToolDefinition[] {
  const createReadError = (message: string): CallpactError =>
    new CallpactError(createPlaygroundFinding("playground.unreadable", { message: `${fieldLabel}: ${message}` }));
  if (text.trim() === "") throw createReadError("paste a schema or a list of tools.");
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    throw createReadError(`this is not JSON. ${getErrorMessage(error)}`);
  }
  if (isObject(value) && (value.type === "object" || SCHEMA_KEYWORDS.some((keyword) => keyword in value))) {
    const description = typeof value.description === "string" ? value.description : undefined;
    return [{ name, description, inputSchema: value }];
  }
  const tools = readSnapshot(value)?.tools ?? readToolDefinitions(value, { providers });
  if (tools.length === 0) throw createReadError("there is neither a schema nor a tool here.");
  // A recorded conversation repeats its tools in every request.
  return [...new Map(tools.map((tool) => [JSON.stringify(tool), tool])).values()];
}
