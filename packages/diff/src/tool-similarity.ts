import type { ToolDefinition } from "@callpact/core";
import { getPropertyNames } from "@callpact/schema";
import { computeNameSimilarity, isObject } from "@callpact/utils";
import { computeJaccardIndex, computeNameScore, matchBestPairs, splitWords } from "./similarity.ts";

/** A word that more tools share than this is not used to find candidates. */
const MAX_TOOL_COUNT_PER_WORD = 100;

type ToolRenames = Map<ToolDefinition, ToolDefinition>;

interface ToolFeatures {
  tool: ToolDefinition;
  nameWords: Set<string>;
  words: Set<string>;
  keys: Set<string>;
}

const toSingular = (word: string): string => word.replace(/(?<=..)s$/, "");

const extractFeatures = (tool: ToolDefinition): ToolFeatures => ({
  tool,
  nameWords: new Set([...splitWords(tool.name)].map(toSingular)),
  words: splitWords(String(tool.description ?? "")),
  keys: new Set(isObject(tool.inputSchema) ? getPropertyNames(tool.inputSchema) : []),
});

/** Pairs tools that have the same description and property names, in linear time. */
function findExactRenames(removed: ToolDefinition[], added: ToolDefinition[]): ToolRenames {
  const getContent = (tool: ToolDefinition): string =>
    JSON.stringify([tool.description, [...extractFeatures(tool).keys].sort()]);
  const successorsByContent = Map.groupBy(added, getContent);
  const renames: ToolRenames = new Map();
  for (const [content, [tool, ...duplicates]] of Map.groupBy(removed, getContent)) {
    const [successor, ...alternatives] = successorsByContent.get(content) ?? [];
    if (tool?.description && successor && duplicates.length + alternatives.length === 0) renames.set(tool, successor);
  }
  return renames;
}

/** Maps each removed tool that was probably renamed to the added tool that replaces it. */
export function findToolRenames(removed: ToolDefinition[], added: ToolDefinition[]): ToolRenames {
  if (removed.length === 0 || added.length === 0) return new Map();
  const isOnlyPair = removed.length === 1 && added.length === 1;
  const renames = findExactRenames(removed, added);
  const paired = new Set([...renames].flat());
  const listUnpaired = (tools: readonly ToolDefinition[]): ToolFeatures[] =>
    tools.filter((tool) => !paired.has(tool)).map(extractFeatures);
  const pairs = matchBestPairs(listUnpaired(removed), listUnpaired(added), (before, after) => {
    const descriptionScore = computeJaccardIndex(before.words, after.words);
    const keyScore = before.keys.size + after.keys.size === 0 ? 0.5 : computeJaccardIndex(before.keys, after.keys);
    const nameScore = computeNameScore(before.tool.name, after.tool.name);
    const isReplacement = isOnlyPair && before.keys.size > 1 && keyScore === 1;
    const isLikely =
      nameScore >= 0.85 ||
      (keyScore >= 0.5 && (descriptionScore >= 0.7 || nameScore + descriptionScore >= 1.1)) ||
      isReplacement;
    return isLikely ? 1 + nameScore + descriptionScore + keyScore : 0;
  });
  for (const [before, after] of pairs) renames.set(before.tool, after.tool);
  return renames;
}

function computeConfusionScore(added: ToolFeatures, other: ToolFeatures): number {
  const descriptionScore = computeJaccardIndex(added.words, other.words);
  const [addedWords, otherWords] = [added.nameWords, other.nameWords];
  const nameScore = computeJaccardIndex(addedWords, otherWords);
  const extendsName =
    nameScore * Math.max(addedWords.size, otherWords.size) >=
    Math.max(2, Math.min(addedWords.size, otherWords.size)) - 1e-9;
  const isClose =
    nameScore === 1 ||
    computeNameSimilarity(added.tool.name, other.tool.name) >= 0.9 ||
    (descriptionScore >= 0.7 && added.words.size > 2) ||
    ((extendsName || nameScore >= 0.5) && descriptionScore >= 0.5) ||
    (extendsName && /^(v?\d+|new|legacy|old)$/.test([...addedWords].find((word) => !otherWords.has(word)) ?? ""));
  return isClose ? 1 + nameScore + descriptionScore : 0;
}

/** Finds the existing tool that a model is most likely to confuse a new one with. */
export function createSimilarToolFinder(
  existing: readonly ToolDefinition[],
): (added: ToolDefinition) => string | undefined {
  const byWord = new Map<string, ToolFeatures[]>();
  const getIndexWords = ({ nameWords, words }: ToolFeatures): Set<string> => new Set([...nameWords, ...words]);
  for (const features of existing.map(extractFeatures)) {
    for (const word of getIndexWords(features)) byWord.getOrInsert(word, []).push(features);
  }
  return (tool) => {
    const added = extractFeatures(tool);
    const sharing = [...getIndexWords(added)].map((word) => byWord.get(word) ?? []);
    const candidates = new Set(sharing.filter((tools) => tools.length <= MAX_TOOL_COUNT_PER_WORD).flat());
    return matchBestPairs([added], [...candidates], computeConfusionScore).get(added)?.tool.name;
  };
}
