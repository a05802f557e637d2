import { formatJson, stringifyJson, toUnicodeEscape } from "@callpact/utils";

/** Controls and bidirectional overrides, which could hide text from a reader. */
const CONTROL_CHARACTER_PATTERN = /[\p{Cc}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]/gu;
// An underscore inside a word starts no emphasis, and names read better without the backslash.
const MARKDOWN_SYNTAX_PATTERN = /[\\`*[\]|~${]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const HTML_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

function escapeLine(line: string): string {
  return line
    .replaceAll("\t", " ")
    .trim()
    .replace(CONTROL_CHARACTER_PATTERN, toUnicodeEscape)
    .replace(MARKDOWN_SYNTAX_PATTERN, "\\$&")
    .replace(/[&<>]/g, (character) => HTML_ENTITIES[character] as string)
    .replace(/^[-+=#:]|(?<=^\d{1,9})[.)](?= |$)/, "\\$&");
}

/** Untrusted text on one line, for a table cell, with all Markdown and HTML escaped. */
export function formatInlineText(text: string): string {
  const lines = text.trim().split(/\r\n?|\n/);
  return lines.map(escapeLine).filter(Boolean).join("<br>");
}

/** As `formatInlineText`, but keeps paragraph breaks. */
export function formatParagraphs(text: string): string {
  const paragraphs = text.split(/\n[ \t\r]*\n/);
  return paragraphs.map(formatInlineText).filter(Boolean).join("\n\n");
}

function createCodeFence(text: string, minLength: number): string {
  const backtickRuns: string[] = text.match(/`+/g) ?? [];
  return "`".repeat(backtickRuns.reduce((length, run) => Math.max(length, run.length + 1), minLength));
}

/** Code in a table cell, where `|` ends the cell even between backticks. */
export function formatCellCode(text: string): string {
  if (text === "" || text.includes("|")) return `<code>${escapeLine(text)}</code>`;
  const fence = createCodeFence(text, 1);
  const padding = fence.length > 1 ? " " : "";
  return fence + padding + text.replace(CONTROL_CHARACTER_PATTERN, toUnicodeEscape) + padding + fence;
}

export const formatCellJson = (value: unknown): string => formatCellCode(stringifyJson(value) ?? "null");

export function formatJsonBlock(value: unknown): string {
  const json = formatJson(value);
  const fence = createCodeFence(json, 3);
  return `${fence}json\n${json}${fence}`;
}

/** The cells are Markdown already. */
export function formatTable(columns: readonly string[], rows: readonly string[][]): string {
  return [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
