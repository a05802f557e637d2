import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { CallpactError } from "@callpact/core";
import type { CallpactConfig } from "@callpact/project/config";
import type { InitAction } from "@callpact/report";
import { getOwnProperty, isObject, tryParseJson } from "@callpact/utils";
import { classifySuites } from "../captures/classify-suites.ts";
import { createSetupFinding } from "./findings.ts";
import { setJsonMember } from "./set-json-member.ts";

const SCRIPT_NAME_PREFIX = "tool-contracts:";

/** Omits the scripts for which `config` has no suite. */
export function createPackageScripts(config: CallpactConfig): Record<string, string> {
  const { raw, committed } = classifySuites(config);
  // Suite names go into a shell command. If one needs quoting, the scripts use the default of every suite.
  const namesSuites = raw.length > 0 && committed.every((suite) => /^\w[\w.-]*$/.test(suite));
  const suites = namesSuites ? committed.map((suite) => ` --suite ${suite}`).join("") : "";
  const commands = {
    check: "check",
    generate: "generate",
    artifacts: "artifacts --check",
    ...(raw.length > 0 && { normalize: "normalize", "normalize:check": "normalize --check" }),
    ...(committed.length > 0 && {
      redact: `redact --check${suites}`,
      validate: `validate${suites}`,
      tests: `generate-tests${suites}`,
    }),
    ci: "ci",
  };
  return Object.fromEntries(
    Object.entries(commands).map(([name, command]) => [SCRIPT_NAME_PREFIX + name, `callpact ${command}`]),
  );
}

const createInvalidManifestError = (message: string): CallpactError =>
  new CallpactError(createSetupFinding("init.package-json-invalid", { message, file: "package.json" }));

/** The project's package.json, or a new one. Throws `CallpactError` when writing it back would lose bytes. */
export function readPackageText(cwd: string): string {
  const path = join(cwd, "package.json");
  if (!existsSync(path)) return '{\n  "private": true\n}\n';
  const bytes = statSync(path).isFile() ? readFileSync(path) : undefined;
  if (!bytes || !isUtf8(bytes)) throw createInvalidManifestError("It is not a file in UTF-8.");
  return bytes.toString();
}

/** The scripts that a package.json has. Throws `CallpactError` when it is not one. */
function readScripts(text: string): object {
  const manifest = tryParseJson(text.trim());
  const scripts = isObject(manifest) ? (manifest.scripts === undefined ? {} : manifest.scripts) : undefined;
  if (isObject(scripts)) return scripts;
  throw createInvalidManifestError(isObject(manifest) ? "Its scripts are not an object." : "It is not a JSON object.");
}

/** Adds scripts to a package.json's text, and changes nothing else in it. */
export function addScripts(
  original: string,
  scriptsToAdd: Record<string, string>,
  force: boolean,
): { text: string; actions: (InitAction & { name: string })[] } {
  const existing = readScripts(original);
  let text = original;
  const actions = Object.entries(scriptsToAdd).map(([name, command]): InitAction & { name: string } => {
    const current = getOwnProperty(existing, name);
    if (current === command) return { name, action: "skipped", reason: "already there" };
    if (current !== undefined && !force) return { name, action: "skipped", reason: "exists; --force replaces it" };
    text = setJsonMember(text, ["scripts", name], command);
    return { name, action: current === undefined ? "created" : "updated" };
  });
  return { text, actions };
}
