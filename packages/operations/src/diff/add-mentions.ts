import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "@callpact/core";
import { type Change, type Mention, namePattern } from "@callpact/diff";
import { type Project, readText, resolveCaptures } from "@callpact/project";
import type { Scenario } from "@callpact/scenarios";
import { getErrorMessage, isObject } from "@callpact/utils";
import { loadConfiguredScenarios } from "../scenarios/load-configured-scenarios.ts";
import { createDiffFinding } from "./findings.ts";

type WarningListener = (message: string, file?: string) => void;
type MentionSearch = (change: Change, name: string) => Mention[];

async function createPromptSearch({ cwd, config }: Project, addWarning: WarningListener): Promise<MentionSearch> {
  const isDirectory = (path: string): boolean =>
    statSync(resolve(cwd, path), { throwIfNoEntry: false })?.isDirectory() === true;
  const prompts = (config.prompts ?? []).map((glob) => (isDirectory(glob) ? `${glob.replace(/\/$/, "")}/**` : glob));
  if (prompts.length === 0) return () => [];
  const { files } = await resolveCaptures({ cwd, suites: ["prompts"], captures: { prompts } });
  if (files.length === 0) addWarning(`No file matches the config's prompts: ${prompts.join(", ")}`);
  const texts = files.flatMap(({ path, absolutePath = path }) => {
    try {
      return [{ file: path, text: readText(absolutePath) }];
    } catch (error) {
      addWarning(getErrorMessage(error), path);
      return [];
    }
  });
  return (_change, name) => {
    const pattern = namePattern(name);
    return texts
      .filter(({ text }) => text.includes(name))
      .flatMap(({ file, text }) =>
        text.split(/\r\n?|\n/).flatMap((line, index) => (pattern.test(line) ? [{ file, line: index + 1 }] : [])),
      );
  };
}

/** The strings in `value`, and its keys where they are names of tools or arguments. */
function listSearchableStrings(value: unknown, keysAreNames = false): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => [
    ...(keysAreNames && isObject(value) ? [key] : []),
    ...listSearchableStrings(member, keysAreNames || key === "arguments" || key === "toolResults"),
  ]);
}

async function createScenarioSearch(project: Project, addWarning: WarningListener): Promise<MentionSearch> {
  const scenarios = await loadConfiguredScenarios(project).catch((error: unknown): Scenario[] => {
    addWarning(`The scenarios could not be read. ${getErrorMessage(error)}`);
    return [];
  });
  const texts = scenarios.map(({ id, ...scenario }) => ({
    id,
    text: listSearchableStrings(scenario).join("\n"),
  }));
  return ({ tool }, name) => {
    const patterns = [namePattern(name), namePattern(tool)];
    return texts
      .filter(({ text }) => patterns.every((pattern) => pattern.test(text)))
      .map(({ id }) => ({ where: `scenario ${id}` }));
  };
}

/** Adds to each rename the prompts and scenarios that still use the old name. */
export async function addMentions(changes: readonly Change[], project: Project): Promise<Finding[]> {
  const findings: Finding[] = [];
  const addWarning: WarningListener = (message, file) =>
    findings.push(createDiffFinding("diff.mentions-incomplete", { message, file }));
  const searches = [await createPromptSearch(project, addWarning), await createScenarioSearch(project, addWarning)];
  for (const change of changes) {
    const { rename } = change;
    if (rename) rename.mentions = [...searches.flatMap((search) => search(change, rename.from)), ...rename.mentions];
  }
  return findings;
}
