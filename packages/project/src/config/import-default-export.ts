import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { CallpactError } from "@callpact/core";
import { trackSensitiveMarks } from "@callpact/core/internal";
import { getErrorMessage } from "@callpact/utils";
import { findAncestorDirectory, formatDisplayPath } from "../paths.ts";
import { createConfigFinding } from "./findings.ts";

const SOURCE_LOCATION_PATTERN = /((?:file:\/\/|[A-Za-z]:)?[\\/][^\n()]*?\.[cm]?[jt]sx?):(\d+)/g;

/** The first location in `error`'s message or stack that is in the user's code. */
function findErrorLocation(error: unknown, cwd: string): { file: string; line: number } | undefined {
  const text = `${getErrorMessage(error)}\n${error instanceof Error ? error.stack : ""}`;
  // callpact itself can be linked from outside node_modules.
  const moduleDirectory = dirname(fileURLToPath(import.meta.url));
  for (const [, location = "", line] of text.matchAll(SOURCE_LOCATION_PATTERN)) {
    const path = location.startsWith("file:") ? fileURLToPath(location) : location;
    if (/[\\/]node_modules[\\/]/.test(path) || path.startsWith(moduleDirectory) || !existsSync(path)) continue;
    return { file: formatDisplayPath(cwd, path), line: Number(line) };
  }
  return undefined;
}

const loadedPaths = new Set<string>();

/** The default export of a trusted TypeScript or JavaScript file. A repeated call evaluates the file again. */
export async function importDefaultExport(path: string, cwd: string): Promise<unknown> {
  // `import` would first scan all of jiti's CommonJS bundle for its exports.
  const { createJiti } = createRequire(import.meta.url)("jiti") as typeof import("jiti");
  const isReload = loadedPaths.has(path);
  loadedPaths.add(path);
  try {
    const tsconfigPaths = findAncestorDirectory("tsconfig.json", dirname(path)) !== undefined;
    const jiti = createJiti(path, { tsconfigPaths, jsx: true, ...(isReload && { moduleCache: false }) });
    const options = { filename: path, async: true, forceTranspile: true };
    const module = (await trackSensitiveMarks(async () =>
      isReload ? jiti.evalModule(readFileSync(path, "utf8"), options) : jiti.import(path),
    )) as { default?: unknown; __esModule?: boolean };
    // jiti's interop would return an ES module's named exports as its default export.
    const isEsModule = module.__esModule === true || Symbol.toStringTag in module;
    return isEsModule && !("default" in module) ? undefined : module.default;
  } catch (cause) {
    const { collectSecrets, createRedactor } = await import("@callpact/redact");
    const message = createRedactor({ secrets: collectSecrets({ env: process.env }) })
      .redactText(stripVTControlCharacters(getErrorMessage(cause)))
      .replace(/\nRequire stack:[\s\S]*/, "")
      .replace(/\s*\n\s*\S[^\n]*:\d+:\d+\s*$/, "");
    const location = findErrorLocation(cause, cwd) ?? { file: formatDisplayPath(cwd, path) };
    throw new CallpactError(createConfigFinding("config.load-failed", { message, ...location }), { cause });
  }
}
