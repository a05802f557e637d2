import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { formatDisplayPath } from "../paths.ts";
import type { CallpactConfig } from "./define-config.ts";
import { createConfigError } from "./findings.ts";
import { importDefaultExport } from "./import-default-export.ts";

const CONFIG_FILE_NAMES = ["callpact.config", "tool-call-contract.config"].flatMap((name) =>
  ["ts", "mts", "js", "mjs"].map((extension) => `${name}.${extension}`),
);

export function findConfigFile(cwd: string): string | undefined {
  return CONFIG_FILE_NAMES.map((name) => join(cwd, name)).find((path) => existsSync(path));
}

/** Undefined when `configFile` is not given and `cwd` has no config file. */
export async function loadConfig(
  cwd: string,
  configFile: string | undefined,
): Promise<{ path: string; config: CallpactConfig } | undefined> {
  const path = configFile === undefined ? findConfigFile(cwd) : resolve(cwd, configFile);
  if (path === undefined) return undefined;
  const file = formatDisplayPath(cwd, path);
  if (!existsSync(path)) throw createConfigError("config.not-found", { message: `There is no file at ${file}.`, file });
  const [exported, { checkConfig }] = await Promise.all([importDefaultExport(path, cwd), import("./check-config.ts")]);
  return { path, config: checkConfig(exported, file) };
}
