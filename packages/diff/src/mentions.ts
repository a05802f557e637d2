import type { ToolDefinition } from "@callpact/core";
import { type JsonSchema, walkSchema } from "@callpact/schema";
import type { Mention } from "./change.ts";

const WORD_PATTERN = /[\p{L}\p{N}_]+/gu;

/** Matches a name as a whole word, so that `dryRun` is not found in `dryRunner`. */
export function namePattern(name: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}_])${RegExp.escape(name)}(?![\\p{L}\\p{N}_])`, "u");
}

/** Finds the tools whose descriptions, their own or their properties', still use a name. */
export function createMentionFinder(tools: readonly ToolDefinition[]): (name: string, owner: string) => Mention[] {
  const described = tools.map(({ name, description, inputSchema, outputSchema = true }) => {
    const texts: unknown[] = [description];
    const collectDescriptions = (root: JsonSchema): void =>
      walkSchema(root, (schema) => texts.push(schema.description));
    try {
      [inputSchema, outputSchema].forEach(collectDescriptions);
    } catch {
      // A schema nested too deeply to walk is reported by its own comparison.
    }
    return { name, text: texts.filter((text) => typeof text === "string").join("\n") };
  });
  const byWord = new Map<string, typeof described>();
  for (const tool of described) {
    for (const word of new Set(tool.text.match(WORD_PATTERN))) byWord.getOrInsert(word, []).push(tool);
  }
  return (oldName, owner) => {
    const [pattern, ownerPattern] = [namePattern(oldName), namePattern(owner)];
    // A plain word such as `query` counts as a mention only in the `owner` tool or in text that names it.
    const isPlainWord = /^\p{Ll}+$/u.test(oldName);
    const lists = oldName.match(WORD_PATTERN)?.map((word) => byWord.get(word) ?? []) ?? [];
    return (lists.sort((left, right) => left.length - right.length)[0] ?? [])
      .filter(({ name, text }) => pattern.test(text) && (!isPlainWord || name === owner || ownerPattern.test(text)))
      .map(({ name }) => ({ where: `a description in ${name}` }));
  };
}
