import { getKeyTraits } from "../key-traits.ts";
import { type Span, shiftSpans } from "../span.ts";
import { findFieldSpans } from "./credential-fields.ts";

const COLUMN_LIST_PATTERN = /\(([\w\s,"`[\]]{1,2000})\)\s{0,20}VALUES\s{0,20}\(/gi;
/** A string literal or a simple expression, then the comma or parentheses that follow it. */
const ROW_VALUE_PATTERN =
  /\s{0,80}(?:[NE]?'((?:[^']|'')*)'|[^,()']{0,200}(?:\([^()]{0,200}\))?)\s{0,80}(,|\)\s{0,80},\s{0,80}\(|\))/dy;

/** Finds the literals that an `INSERT` statement puts in columns with credential-like names. */
export function findInsertedCredentials(text: string): Span[] {
  if (!text.includes("('") && !text.includes(",'") && !text.includes(" '")) return [];
  const spans: Span[] = [];
  const statements = [...text.matchAll(COLUMN_LIST_PATTERN)];
  for (const [statementIndex, { 0: head, 1: columns = "", index }] of statements.entries()) {
    const kinds = columns.split(",").map((column) => getKeyTraits(column.replace(/\W/g, "")).credential);
    if (!kinds.some(Boolean)) continue;
    const rows = text.slice(index + head.length, statements[statementIndex + 1]?.index);
    let columnIndex = 0;
    ROW_VALUE_PATTERN.lastIndex = 0;
    for (
      let match = ROW_VALUE_PATTERN.exec(rows);
      match;
      match = match[2] === ")" ? null : ROW_VALUE_PATTERN.exec(rows)
    ) {
      const [kind, literal] = [kinds[columnIndex], match[1]];
      const base = index + head.length + (match.indices?.[1]?.[0] ?? 0);
      if (kind && literal) for (const span of shiftSpans(findFieldSpans(kind, literal, false), base)) spans.push(span);
      columnIndex = match[2] === "," ? columnIndex + 1 : 0;
    }
  }
  return spans;
}
