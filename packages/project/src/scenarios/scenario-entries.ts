import { realpathSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { CallpactError, type Finding } from "@callpact/core";
import { isArray, isObject, type Path } from "@callpact/utils";
import { resolveCaptures } from "../captures/resolve-captures.ts";
import type { Project } from "../load-project.ts";
import { formatDisplayPath } from "../paths.ts";
import { readText } from "../writing/compare-content.ts";
import { createScenarioFileFinding } from "./findings.ts";
import { readJsonFile } from "./read-json-file.ts";

/** A scenario before validation. */
export interface ScenarioEntry {
  value: unknown;
  file?: string;
  /** Its path in the JSON file. Absent for a scenario defined in the config. */
  jsonPath?: Path;
}

const createReadError = (file: string, message: string): CallpactError =>
  new CallpactError(createScenarioFileFinding("scenario.file-unreadable", { message, file }));

/** A trace may have one of these extensions too, so the file's keys decide whether it is a scenario. */
const OTHER_DATA_FILE_PATTERN = /\.(?:json[c5l]|ya?ml)$/i;
const SCENARIO_KEY_PATTERNS = [/\bexpect["']?\s*:/, /\b(?:prompt|messages)["']?\s*:/];
const MAX_INSPECTED_BYTES = 1024 * 1024;

function isScenarioInOtherFormat(path: string): boolean {
  const stats = OTHER_DATA_FILE_PATTERN.test(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
  if (!stats?.isFile() || stats.size > MAX_INSPECTED_BYTES) return false;
  const text = readText(path);
  return SCENARIO_KEY_PATTERNS.every((pattern) => pattern.test(text));
}

async function resolveScenarioFiles(
  input: string,
  cwd: string,
  addNotice: (notice: Finding) => void,
): Promise<string[]> {
  const stats = statSync(resolve(cwd, input), { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) return [formatDisplayPath(cwd, input)];
  const { files, findings, notices } = await resolveCaptures({ cwd, inputs: [input] });
  for (const notice of notices) addNotice(notice);
  // A finding about `input` itself means that nothing matched, which gets a scenario-specific message below.
  const readError = findings.find(({ file }) => files.length > 0 || file !== input);
  if (readError) throw createReadError(readError.file ?? input, readError.message);
  const allPaths = files.map(({ path }) => path);
  const unsupported = allPaths.find((path) => isScenarioInOtherFormat(resolve(cwd, path)));
  if (unsupported !== undefined)
    throw createReadError(unsupported, "Only .json files are read as scenarios. Convert or move this one.");
  const paths = allPaths.filter((path) => /\.json$/i.test(path));
  if (paths.length > 0) return paths;
  if (stats) throw createReadError(input, "The directory contains no .json file.");
  throw createReadError(input, "No scenario file has or matches this name.");
}

/** Throws `CallpactError` unless the file is JSON without a repeated key. */
export function readScenarioFile(file: string, cwd: string): { text: string; value: unknown } {
  return readJsonFile(resolve(cwd, file), (details) =>
    createScenarioFileFinding("scenario.file-unreadable", { ...details, file }),
  );
}

function readScenarioEntries(file: string, cwd: string): ScenarioEntry[] {
  if (/\.[cm]?[jt]s$/i.test(file)) {
    const message = "A scenario file is JSON, and is never run as code. List this one's scenarios in the config.";
    throw createReadError(file, message);
  }
  const { value } = readScenarioFile(file, cwd);
  if (isArray(value)) return value.map((item, index) => ({ value: item, file, jsonPath: [index] }));
  return [{ value: isObject(value) ? { id: basename(file, extname(file)), ...value } : value, file, jsonPath: [] }];
}

/**
 * The scenarios in the files, directories and globs of `inputs`, by default the config's. Each file is used once.
 * `addNotice` receives a finding for the hidden files that a directory listing skips.
 */
export async function loadScenarioEntries(
  project: Project,
  inputs: readonly unknown[] = [],
  addNotice: (notice: Finding) => void = () => {},
): Promise<ScenarioEntry[]> {
  const { cwd, config, configFile } = project;
  const entries: ScenarioEntry[][] = [];
  const visitedPaths = new Set<string>();
  for (const input of inputs.length > 0 ? inputs : (config.scenarios ?? [])) {
    if (typeof input !== "string")
      entries.push([{ value: input, file: configFile && formatDisplayPath(cwd, configFile) }]);
    else {
      for (const file of await resolveScenarioFiles(input, cwd, addNotice)) {
        const fileEntries = readScenarioEntries(file, cwd);
        // A link and its target are one file. Reading it has shown that it exists.
        const realPath = statSync(resolve(cwd, file)).isFile() ? realpathSync(resolve(cwd, file)) : file;
        if (!visitedPaths.has(realPath)) entries.push(fileEntries);
        visitedPaths.add(realPath);
      }
    }
  }
  return entries.flat();
}
