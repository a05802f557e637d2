import type { Span } from "../span.ts";
import { TextHash, ValueTable } from "./value-table.ts";

/** Scripts without spaces between words, in which each character is a token. */
const UNSPACED_SCRIPT_SOURCE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;
const WORD_CHARACTER_SOURCE = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED_SCRIPT_SOURCE}]`;
/** Up to three separators and then a token. Digits and letters are separate tokens: `85kg`, `DE89`. */
const NEXT_TOKEN_PATTERN = new RegExp(
  String.raw`[\p{Zs}\p{Pd}_.,\/\(\)']{0,3}(\d{1,64}|${UNSPACED_SCRIPT_SOURCE}|[${WORD_CHARACTER_SOURCE}--\d]{1,64})`,
  "vy",
);
const INSIDE_WORD_PATTERN = new RegExp(`(?<=${WORD_CHARACTER_SOURCE})(?=${WORD_CHARACTER_SOURCE})`, "vy");
const SEPARATOR_PATTERN = /[^\p{L}\p{N}\p{M}]+/gu;
const MAX_KEY_LENGTH = 48;
/** A shorter key also occurs by chance in dates, times, versions and decimals. */
const MIN_DISTINCTIVE_LENGTH = 6;
const CONTEXT_LENGTH = 10;
const LEFT_CONTEXT_PATTERN = /\d[-.,:/]$|redacted-$|[\\%]$|&#$/;
const RIGHT_CONTEXT_PATTERN = /^[-.,:/]\d/;
const UNIT_PATTERN = /^[a-z]{1,3}\b/;

/** The key for `text`: its letters and digits, in lower case if there are three or more. */
function toKey(text: string): string {
  const key = text.replace(SEPARATOR_PATTERN, "");
  if (key.length >= MIN_DISTINCTIVE_LENGTH) return key.toLowerCase();
  // `4.5` is not 45, and `5 7` is not 57.
  if (key.length < 4 || /\d\.\d/.test(text)) return key.length < 3 ? text : text.toLowerCase();
  return key.toLowerCase();
}

function isInsideWord(text: string, offset: number): boolean {
  INSIDE_WORD_PATTERN.lastIndex = offset;
  return INSIDE_WORD_PATTERN.test(text);
}

/** Whether the range is a complete value, and not part of a longer word, number or identifier. */
function isStandalone(text: string, start: number, end: number, key: string): boolean {
  const after = text.slice(end, end + CONTEXT_LENGTH);
  if (isInsideWord(text, end) && !(/\d$/.test(key) && UNIT_PATTERN.test(after))) return false;
  if (key.length >= MIN_DISTINCTIVE_LENGTH) return true;
  const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start);
  if (LEFT_CONTEXT_PATTERN.test(before) || RIGHT_CONTEXT_PATTERN.test(after)) return false;
  return key.length >= 4 || !(/\w[-._]$/.test(before) || /^(?:_|[.'’]\w)/.test(after));
}

/**
 * Finds values as whole tokens, whatever separates their parts: `4111 1111`, `85,000`, `type 2` for `type_2`.
 * It serves values that are too short for a substring search, or that people type in groups. It stores hashes.
 */
export class TokenMatcher {
  readonly #keys = new ValueTable();
  readonly #hash = new TextHash();
  /** The first two characters of each key, in lower case. */
  readonly #prefixes = new Set<string>();
  readonly #initials = new Set<string>();
  /** The number of letters and digits in each key. */
  readonly #lengths = new Set<number>();
  #maxLength = 0;
  #startPattern: RegExp | undefined;

  get size(): number {
    return this.#keys.size;
  }

  /** Ignores a `value` of one character, which cannot be told from ordinary text. */
  add(value: string): void {
    const trimmed = value.replace(/^[^\p{L}\p{N}]+/u, "").replace(/(?<=[\p{L}\p{N}\p{M}])[^\p{L}\p{N}\p{M}]+$/u, "");
    const [initial, second] = trimmed.replace(SEPARATOR_PATTERN, "").toLowerCase();
    const key = toKey(trimmed);
    if (!initial || !second || key.length > MAX_KEY_LENGTH || this.#has(key)) return;
    this.#keys.add(this.#hash);
    this.#prefixes.add(initial + second);
    this.#lengths.add(key.replace(SEPARATOR_PATTERN, "").length);
    this.#maxLength = Math.max(this.#maxLength, key.length);
    if (!this.#initials.has(initial)) this.#startPattern = undefined;
    this.#initials.add(initial);
  }

  find(text: string): Span[] | undefined {
    this.#startPattern ??= new RegExp(`[${[...this.#initials].join("")}]`, "giu");
    const pattern = this.#startPattern;
    let spans: Span[] | undefined;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const start = match.index;
      const end = isInsideWord(text, start) ? 0 : this.#findLongestEnd(text, start);
      if (end === 0) continue;
      (spans ??= []).push({ start, end });
      pattern.lastIndex = end;
    }
    return spans;
  }

  #findLongestEnd(text: string, start: number): number {
    let longestEnd = 0;
    let joined = "";
    NEXT_TOKEN_PATTERN.lastIndex = start;
    for (let token = NEXT_TOKEN_PATTERN.exec(text); token; token = NEXT_TOKEN_PATTERN.exec(text)) {
      const end = NEXT_TOKEN_PATTERN.lastIndex;
      joined += token[1];
      const [initial = "", second] = joined.toLowerCase();
      if (second === undefined) continue;
      if (joined.length > this.#maxLength || !this.#prefixes.has(initial + second)) break;
      if (!this.#lengths.has(joined.length)) continue;
      const key = toKey(text.slice(start, end));
      if (this.#has(key) && isStandalone(text, start, end, key)) longestEnd = end;
    }
    return longestEnd;
  }

  #has(key: string): boolean {
    // The hash ignores case, so the case of a two-letter key, such as `OR`, is hashed as a suffix.
    const hashed = key === key.toLowerCase() ? key : `${key}\0`;
    return this.#keys.find(this.#hash.reset(0).extend(hashed, hashed.length)) > 0;
  }
}
