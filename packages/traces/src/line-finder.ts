import { READING_LIMITS } from "@callpact/core/provider";
import { findValueEnd, getOwnProperty, scanMembers, skipWhitespace } from "@callpact/utils";

/** Returns a function that finds the line of an object in `value`, parsed from `text`. It indexes on first use. */
export function createLineFinder(
  text: string,
  value: unknown,
  firstLine: number,
): (node: object) => number | undefined {
  let lines: Map<object, number> | undefined;

  const indexLines = (): Map<object, number> => {
    const linesByNode = new Map<object, number>();
    let line = firstLine;
    let newline = text.indexOf("\n");
    const visit = (start: number, item: unknown, depth: number): number => {
      const isContainer = text[start] === "{" || text[start] === "[";
      if (!isContainer || typeof item !== "object" || item === null || depth > READING_LIMITS.depth)
        return findValueEnd(text, start);
      for (; newline !== -1 && newline < start; newline = text.indexOf("\n", newline + 1)) line++;
      linesByNode.set(item, line);
      return scanMembers(text, start, (key, offset) => visit(offset, getOwnProperty(item, key), depth + 1));
    };
    visit(skipWhitespace(text, 0), value, 0);
    return linesByNode;
  };

  return (node) => (lines ??= indexLines()).get(node);
}
