import { MIN_SEARCH_LENGTH, SecretMatcher } from "../matching/secret-matcher.ts";
import { TokenMatcher } from "../matching/token-matcher.ts";
import { TextHash, ValueTable } from "../matching/value-table.ts";
import type { Span } from "../span.ts";
import {
  INTEGER_GENERATOR,
  inferGenerator,
  parsePlaceholder,
  type Scalar,
  TEXT_GENERATOR,
  type ValueGenerator,
} from "./generators.ts";
import { getOutlierGenerators } from "./outlier-generators.ts";

/** Keywords of JSON, of the wire formats and of placeholders. */
const RESERVED_WORD_PATTERN =
  /^(?:true|false|null|none|undefined|unknown|default|user|assistant|system|model|tool|function|text|string|number|object|array|error|success|test|example(?:\.com)?|redacted|password|https?|\W*)$/i;
const COMMON_NUMBER_PATTERN = /^(?:[-+]?[\d.]{0,4}|\d{1,2}0+)$/;
/** Words that nearly every sentence has. */
const STOP_WORD_PATTERN = /^(?:an?d?|the|to|of|in|on|at|i[sft]|or|not?|yes|for|be|by|as|we|me|my|you|all|any|off|ok)$/;
/** A card, account or phone number, which people type in groups. */
const GROUPED_IDENTIFIER_PATTERN = /^(?=.{5,48}$)(?=(?:\D*\d){5})[A-Z\d ()+./-]+$/;
const INTERNATIONAL_PHONE_PATTERN = /^\+[\d ().-]{10,20}$/;

const isReservedWord = (text: string): boolean =>
  text.length < 16 && RESERVED_WORD_PATTERN.test(text) && !/[^\0-\x7f]/.test(text);

/** Whether `text` is distinctive enough for a substring search. */
const isSearchable = (text: string): boolean =>
  text.length >= MIN_SEARCH_LENGTH && !isReservedWord(text) && !(text.length < 16 && COMMON_NUMBER_PATTERN.test(text));

/** Maps each removed value to its placeholder, and finds further occurrences of those values in text. */
export class PlaceholderRegistry {
  /** Each value's default placeholder. A negative generator index excludes the value from the substring search. */
  #values = new ValueTable();
  /** The number for each generator and value, when one value needs a second generator. */
  #alternates = new ValueTable();
  #matcher: SecretMatcher | undefined;
  readonly #hash = new TextHash();
  /** The text that `#hash` holds, since one value is looked up several times in a row. */
  #hashedText: string | undefined;
  /** Set once any value has needed a second generator. */
  hasAlternates = false;
  readonly #generators: ValueGenerator[] = [TEXT_GENERATOR];
  readonly #counters = new Map<string, { index: number; count: number }>();
  /** The entries that were numbered since `resetNumbers`. */
  #numberedEntries: number[] = [];
  #tokens: TokenMatcher | undefined;
  /** Holds the secrets of every capture of a run, and does the substring search for all of them. */
  readonly #shared: PlaceholderRegistry | undefined;

  constructor(shared?: PlaceholderRegistry) {
    this.#shared = shared;
  }

  get size(): number {
    return this.#values.size + this.#alternates.size + (this.#tokens?.size ?? 0);
  }

  get hasSecrets(): boolean {
    return this.#shared?.hasSecrets ?? this.#matcher !== undefined;
  }

  get hasTokens(): boolean {
    return this.#tokens !== undefined && this.#tokens.size > 0;
  }

  findSecrets(text: string): Span[] | undefined {
    if (!this.#shared) return this.#matcher?.find(text);
    // Another capture's secret may equal one of this capture's placeholders.
    const spans = this.#shared.findSecrets(text)?.filter(({ start, end }) => {
      return this.#values.getGeneratorIndex(this.#findEntry(text.slice(start, end))) >= 0;
    });
    return spans?.length ? spans : undefined;
  }

  /** Finds the values passed to `addToken`. A span's `value` is the variant that has a placeholder, if any. */
  readonly findTokens = (text: string): Span[] | undefined =>
    this.#tokens?.find(text)?.map((span) => {
      const matched = text.slice(span.start, span.end);
      const spellings = [matched, matched.replace(/[^\p{L}\p{N}]/gu, "")];
      const registered = spellings.find((spelling) => this.#findEntry(spelling) > 0);
      return { ...span, value: registered ?? `\0\0${matched}` };
    });

  /** Registers `text` as a secret that matches only as whole tokens. */
  addToken(text: string): void {
    if (isReservedWord(text) || STOP_WORD_PATTERN.test(text)) return;
    const tokens = (this.#tokens ??= new TokenMatcher());
    tokens.add(text);
    // People leave out a country code of one to three digits, and may write a trunk prefix instead.
    const digits = INTERNATIONAL_PHONE_PATTERN.test(text) ? text.replace(/\D/g, "") : "";
    for (const length of digits ? [1, 2, 3] : [])
      for (const trunk of ["", "0"]) tokens.add(trunk + digits.slice(length));
  }

  isSecret(text: string): boolean {
    const entry = this.#findEntry(text);
    return entry === 0 ? (this.#shared?.isSecret(text) ?? false) : this.#values.getGeneratorIndex(entry) > 0;
  }

  getGenerator(text: string): ValueGenerator | undefined {
    const entry = this.#findEntry(text);
    return entry === 0 ? undefined : this.#generators[Math.abs(this.#values.getGeneratorIndex(entry))];
  }

  /** The number of `text` in `generator`, or 0 if it has none. */
  getNumber(text: string, generator: ValueGenerator): number {
    const entry = this.#findEntry(text);
    if (entry === 0) return 0;
    const { index } = this.#getCounter(generator);
    if (Math.abs(this.#values.getGeneratorIndex(entry)) === index) return this.#values.getNumber(entry);
    return this.#alternates.getNumber(this.#alternates.find(this.#hashText(`${index} ${text}`)));
  }

  /** The highest number that `generator` has assigned. */
  getCount(generator: ValueGenerator): number {
    return this.#getCounter(generator).count;
  }

  /** Whether `text` is already a placeholder. If so, its number is reserved. */
  reservePlaceholder(text: string): boolean {
    const parsed = parsePlaceholder(text);
    const counter = parsed?.generator && this.#getCounter(parsed.generator);
    if (counter) counter.count = Math.max(counter.count, parsed.number);
    return parsed !== undefined;
  }

  /** Records the `placeholder` of `text`. A value that equals its placeholder is not a secret. */
  register(text: string, generator: ValueGenerator, number: number, placeholder: Scalar): void {
    const counter = this.#getCounter(generator);
    counter.count = Math.max(counter.count, number);
    let entry = this.#findEntry(text);
    if (entry === 0) {
      entry = this.#values.add(this.#hash);
      const isRemoved = String(placeholder) !== text && !text.startsWith("\0");
      const isSearched = isRemoved && isSearchable(text);
      this.#values.set(entry, isSearched ? counter.index : -counter.index, number);
      if (number > 0) this.#numberedEntries.push(entry);
      if (isRemoved && (!isSearched || GROUPED_IDENTIFIER_PATTERN.test(text))) this.addToken(text);
      if (isSearched && this.#shared) this.#shared.addSecret(text);
      else if (isSearched) (this.#matcher ??= new SecretMatcher(this.#isSecretHash)).add(text);
      return;
    }
    const oldIndex = this.#values.getGeneratorIndex(entry);
    if (this.#values.getNumber(entry) === 0) this.#numberedEntries.push(entry);
    if (Math.abs(oldIndex) === counter.index) return this.#values.set(entry, oldIndex, number);
    this.hasAlternates = true;
    // A schema-specific generator replaces plain text as the default for the value's other occurrences.
    const isPreferred = this.#generators[Math.abs(oldIndex)] === TEXT_GENERATOR && typeof placeholder === "string";
    const [index, alternateNumber] = isPreferred
      ? [Math.abs(oldIndex), this.#values.getNumber(entry)]
      : [counter.index, number];
    if (isPreferred) this.#values.set(entry, Math.sign(oldIndex) * counter.index, number);
    const key = this.#hashText(`${index} ${text}`);
    this.#alternates.set(this.#alternates.find(key) || this.#alternates.add(key), index, alternateNumber);
  }

  /** Registers `text` as a secret. It is numbered on its first occurrence. */
  addSecret(text: string): void {
    if (this.#findEntry(text) === 0) this.register(text, TEXT_GENERATOR, 0, "");
  }

  /** The placeholder of `text` in `generator`. A new value gets the next number. */
  assignPlaceholder(text: string, generator: ValueGenerator, advancesCounter = false): Scalar {
    const existingNumber = this.getNumber(text, generator);
    const number = existingNumber || this.getCount(generator) + 1;
    const placeholder = generator.render(number);
    if (existingNumber === 0 || (advancesCounter && existingNumber > this.getCount(generator)))
      this.register(text, generator, number, placeholder);
    return placeholder;
  }

  /** Replaces another occurrence of a removed number, without advancing the counters of selected values. */
  replaceNumber(value: number | bigint): Scalar {
    const text = String(value);
    const generator = this.getGenerator(text);
    const number = generator ? this.getNumber(text, generator) : 0;
    const placeholder = number > 0 ? generator?.render(number) : undefined;
    if (typeof placeholder === "number") return placeholder;
    return this.assignPlaceholder(text, getOutlierGenerators(value)[0] as ValueGenerator);
  }

  /** Replaces a `value` that has no schema. */
  replaceValue(value: string | number | bigint): Scalar {
    const text = String(value);
    if (typeof value !== "string") return this.assignPlaceholder(text, INTEGER_GENERATOR, true);
    const generator = this.getGenerator(text) ?? inferGenerator(text) ?? TEXT_GENERATOR;
    return String(this.assignPlaceholder(text, generator, true));
  }

  /**
   * Prepares the second pass. Values keep their numbers, and generators without `isRecognizable` count from 1 again, so
   * that each call gets the same candidates as in the first pass.
   */
  rewindCounters(): void {
    for (const counter of this.#counters.values())
      if (!this.#generators[counter.index]?.isRecognizable) counter.count = 0;
  }

  /** Keeps every secret, and restarts numbering at 1. */
  resetNumbers(): void {
    for (const counter of this.#counters.values()) counter.count = 0;
    for (const entry of this.#numberedEntries) this.#values.set(entry, this.#values.getGeneratorIndex(entry), 0);
    this.#numberedEntries = [];
    this.#alternates = new ValueTable();
  }

  /** Removes every value. The counters are kept, so no number is assigned twice. */
  clear(): void {
    this.#values = new ValueTable();
    this.#alternates = new ValueTable();
    this.#matcher = undefined;
    this.#tokens = undefined;
    this.#numberedEntries = [];
  }

  readonly #isSecretHash = (hash: TextHash): boolean => this.#values.getGeneratorIndex(this.#values.find(hash)) > 0;

  #hashText(text: string): TextHash {
    if (text !== this.#hashedText) this.#hash.reset(0).extend(text, text.length);
    this.#hashedText = text;
    return this.#hash;
  }

  #findEntry(text: string): number {
    return this.#values.find(this.#hashText(text));
  }

  #getCounter(generator: ValueGenerator): { index: number; count: number } {
    let counter = this.#counters.get(generator.id);
    if (!counter)
      this.#counters.set(generator.id, (counter = { index: this.#generators.push(generator) - 1, count: 0 }));
    return counter;
  }
}
