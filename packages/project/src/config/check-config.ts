import { defineToolContract, formatIssue, type ToolContract } from "@callpact/core";
import { isObject } from "@callpact/utils";
import { z } from "zod/v4";
import { configKeys } from "./config-keys.ts";
import type { CallpactConfig } from "./define-config.ts";
import { createConfigError } from "./findings.ts";

/** Throws `CallpactError` unless `value` is a valid config. A misspelled key would silently disable a check. */
export function checkConfig(value: unknown, file: string): CallpactConfig {
  const createError = (message: string): Error => createConfigError("config.invalid", { message, file });
  if (!isObject(value)) throw createError("The config needs a default export: export default defineConfig({ … }).");

  const input = z.strictObject(configKeys).partial();
  // A contract gives better messages, but converting its schema would slow every start.
  if (input.safeParse(value, { jitless: true }).success) return value;
  const contract: ToolContract = defineToolContract({ name: "config", description: "", input });
  const result = contract.safeParse(value);
  if (result.success) return value;
  const lines = result.issues.map((issue) => formatIssue(issue).replace("Undeclared key", "Unknown key"));
  throw createError(lines.join("\n"));
}
