import type { ToolContract } from "@callpact/core";

const MIN_SIMILARITY = 0.6;
/** A word shared by this many tools is not distinctive, and pairing them all would take quadratic time. */
const MAX_TOOLS_PER_WORD = 50;
const STOP_WORDS = new Set("a an and by for from in is it its of on or s that the this to with".split(" "));

function extractWords(text: string): Set<string> {
  const spacedText = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const words = spacedText.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !STOP_WORDS.has(word)).map((word) => word.replace(/(?<=..)s$/, "")));
}

/** The Jaccard index. */
function getSimilarity(left: Set<string>, right: Set<string>): number {
  let sharedCount = 0;
  for (const word of left) if (right.has(word)) sharedCount++;
  return sharedCount === 0 ? 0 : sharedCount / (left.size + right.size - sharedCount);
}

/** For each tool, the earlier tools whose name or description has mostly the same words, most similar first. */
export function findSimilarTools(contracts: readonly ToolContract[]): [string, string[]][] {
  type Entry = { name: string; nameWords: Set<string>; textWords: Set<string> };
  const entriesByWord = new Map<string, Entry[]>();
  return contracts.map(({ name, description }) => {
    const [nameWords, textWords] = [extractWords(name), extractWords(description ?? "")];
    const entry = { name, nameWords, textWords };
    const candidates = new Set<Entry>();
    for (const word of nameWords.union(textWords)) {
      const wordEntries = entriesByWord.getOrInsert(word, []);
      if (wordEntries.length >= MAX_TOOLS_PER_WORD) continue;
      for (const other of wordEntries) candidates.add(other);
      wordEntries.push(entry);
    }
    const computeScore = (other: Entry): number =>
      Math.max(getSimilarity(nameWords, other.nameWords), getSimilarity(textWords, other.textWords));
    const similar = [...candidates]
      .map((other) => ({ name: other.name, score: computeScore(other) }))
      .filter(({ score }) => score >= MIN_SIMILARITY)
      .sort((left, right) => right.score - left.score);
    return [name, similar.map((other) => other.name)];
  });
}
