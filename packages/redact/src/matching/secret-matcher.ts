import type { Span } from "../span.ts";
import { getFoldedCode, TextHash } from "./value-table.ts";

export const MIN_SEARCH_LENGTH = 4;
/** A value of this length matches anywhere, by a rolling hash of its prefix. A shorter one only as a whole word. */
const PREFIX_LENGTH = 8;
/** Lengths from this one up do not fit in the bit mask, and are indexed by the hash of a prefix this long. */
const MIN_LONG_LENGTH = PREFIX_LENGTH + 29;
const LONG_LENGTH_BIT = 1 << (MIN_LONG_LENGTH - PREFIX_LENGTH);

function isWordCharacter(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}

const isInsideWord = (text: string, offset: number): boolean =>
  isWordCharacter(text, offset - 1) && isWordCharacter(text, offset);

const rollHash = (prefixHash: number, code: number): number => (prefixHash << 4) ^ code;

/** Finds the occurrences of a growing set of values in a text, in time independent of the size of the set. */
export class SecretMatcher {
  readonly #isSecret: (hash: TextHash) => boolean;
  readonly #hash = new TextHash();
  #shortLengths = 0;
  /** Open-addressing table of pairs: a prefix's rolling hash, and a bit mask of the lengths with that prefix. */
  #prefixTable = new Int32Array(2 * 32);
  #prefixCount = 0;
  readonly #longLengths = new Map<number, number | number[]>();

  constructor(isSecret: (hash: TextHash) => boolean) {
    this.#isSecret = isSecret;
  }

  add(value: string): void {
    const { length } = value;
    if (length < PREFIX_LENGTH) {
      this.#shortLengths |= 1 << length;
      return;
    }
    let prefixHash = 0;
    for (let offset = 0; offset < PREFIX_LENGTH; offset++)
      prefixHash = rollHash(prefixHash, getFoldedCode(value, offset));
    this.#addPrefix(prefixHash, 1 << (Math.min(length, MIN_LONG_LENGTH) - PREFIX_LENGTH));
    if (length < MIN_LONG_LENGTH) return;
    const key = this.#hash.reset(0).extend(value, MIN_LONG_LENGTH).first >> 1;
    const lengths = [this.#longLengths.get(key) ?? []].flat();
    if (lengths.includes(length)) return;
    const sorted = [...lengths, length].sort((left, right) => left - right);
    this.#longLengths.set(key, lengths.length === 0 ? length : sorted);
  }

  find(text: string): Span[] | undefined {
    const shortSpans = this.#shortLengths === 0 ? undefined : this.#findShort(text);
    if (this.#prefixCount === 0 || text.length < PREFIX_LENGTH) return shortSpans;
    let spans = shortSpans;
    let prefixHash = 0;
    let minStart = 0;
    // Repeated partial matches would take quadratic time. Once the budget is spent, a long partial match is redacted
    // too.
    const budget = { remaining: 64 * text.length + 1e6 };
    for (let offset = 0; offset < text.length; offset++) {
      prefixHash = rollHash(prefixHash, getFoldedCode(text, offset));
      const lengths = this.#prefixTable[this.#findSlot(prefixHash) + 1] as number;
      const start = offset + 1 - PREFIX_LENGTH;
      if (lengths === 0 || start < minStart) continue;
      const end = this.#findLongestEnd(text, start, lengths, budget);
      if (end === 0) continue;
      (spans ??= []).push({ start, end });
      minStart = end;
    }
    return spans;
  }

  #findShort(text: string): Span[] | undefined {
    let spans: Span[] | undefined;
    for (let start = 0; start + MIN_SEARCH_LENGTH <= text.length; start++) {
      if (start > 0 && isInsideWord(text, start)) continue;
      const hash = this.#hash.reset(start);
      for (let end = start + MIN_SEARCH_LENGTH; end < start + PREFIX_LENGTH && end <= text.length; end++) {
        if (!(this.#shortLengths & (1 << (end - start))) || isInsideWord(text, end)) continue;
        if (this.#isSecret(hash.extend(text, end))) (spans ??= []).push({ start, end });
      }
    }
    return spans;
  }

  #findLongestEnd(text: string, start: number, lengths: number, budget: { remaining: number }): number {
    const hash = this.#hash.reset(start);
    let longestEnd = 0;
    for (let rest = lengths & ~LONG_LENGTH_BIT; rest !== 0; rest &= rest - 1) {
      const end = start + PREFIX_LENGTH + 31 - Math.clz32(rest & -rest);
      if (end <= text.length && this.#isSecret(hash.extend(text, end))) longestEnd = end;
    }
    if (!(lengths & LONG_LENGTH_BIT) || start + MIN_LONG_LENGTH > text.length) return longestEnd;
    const longLengths = this.#longLengths.get(hash.extend(text, start + MIN_LONG_LENGTH).first >> 1) ?? [];
    let hashedLength = 0;
    for (const length of typeof longLengths === "number" ? [longLengths] : longLengths) {
      if (start + length > text.length) break;
      hashedLength = length;
      if (this.#isSecret(hash.extend(text, start + length))) longestEnd = start + length;
    }
    budget.remaining -= hashedLength;
    return longestEnd === 0 && budget.remaining < 0 && hashedLength > 0 ? start + hashedLength : longestEnd;
  }

  #findSlot(prefixHash: number): number {
    const table = this.#prefixTable;
    const mask = table.length - 2;
    let slot = (Math.imul(prefixHash, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (table[slot + 1] !== 0 && table[slot] !== prefixHash) slot = (slot + 2) & mask;
    return slot;
  }

  #addPrefix(prefixHash: number, lengths: number): void {
    const slot = this.#findSlot(prefixHash);
    const table = this.#prefixTable;
    const oldLengths = table[slot + 1] as number;
    table[slot] = prefixHash;
    table[slot + 1] = oldLengths | lengths;
    // A small table has a low load factor, since nearly every lookup is a miss, which probes until an empty slot.
    if (oldLengths !== 0 || ++this.#prefixCount * (table.length < 1 << 16 ? 64 : 4) <= table.length) return;
    this.#prefixTable = new Int32Array(table.length * 2);
    for (let offset = 0; offset < table.length; offset += 2) {
      if (table[offset + 1] === 0) continue;
      this.#prefixTable.set(table.subarray(offset, offset + 2), this.#findSlot(table[offset] as number));
    }
  }
}
