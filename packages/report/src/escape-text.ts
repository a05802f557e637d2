import { toUnicodeEscape } from "@callpact/utils";

// Control characters except the line feed, bidirectional overrides, and the characters that XML forbids.
const CONTROL_CHARACTER_PATTERN =
  // oxlint-disable-next-line no-control-regex
  /[\0-\t\v-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]|\p{Surrogate}/gu;

/** Replaces each character that a terminal or a parser could interpret with a Unicode escape, and a tab with a space. */
export function escapeControlCharacters(text: string): string {
  return text.replace(CONTROL_CHARACTER_PATTERN, (character) =>
    character === "\t" ? " " : toUnicodeEscape(character),
  );
}

export function toSingleLine(text: string): string {
  return escapeControlCharacters(text).replaceAll("\n", "\\n");
}

const MARKUP_ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** For HTML and XML, in text and in attributes. */
export function escapeMarkup(text: string): string {
  return escapeControlCharacters(text).replace(/[&<>"']/g, (character) => MARKUP_ENTITIES[character] as string);
}
