// Values are stored as 64-bit hashes in typed arrays: a million of them take tens of megabytes, and a long-lived
// redactor retains no plaintext secrets. Multi-string search libraries need every string in advance.

/** Folds ASCII letters to lower case, and `+` to a space as in a URL query. */
const CASE_FOLD_TABLE = Uint8Array.from({ length: 128 }, (_, code) =>
  code === 0x2b ? 0x20 : String.fromCharCode(code).toLowerCase().charCodeAt(0),
);

export function getFoldedCode(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return code < 128 ? (CASE_FOLD_TABLE[code] as number) : code;
}

// The offsets of an entry's fields.
const LOW_HASH = 0;
const HIGH_HASH = 1;
const GENERATOR_FIELD = 2;
const NUMBER_FIELD = 3;
const FIELD_COUNT = 4;

/** An incremental hash of a substring, so that one start offset can be tested at several lengths. */
export class TextHash {
  first = 0;
  second = 0;
  #offset = 0;

  reset(offset: number): this {
    this.first = 0x1b873593;
    this.second = 0x2545f491;
    this.#offset = offset;
    return this;
  }

  extend(text: string, end: number): this {
    let { first, second } = this;
    for (let offset = this.#offset; offset < end; offset++) {
      const code = getFoldedCode(text, offset);
      first = Math.imul(first ^ code, 0x9e3779b1);
      first ^= first >>> 15;
      second = Math.imul(second + code, 0x85ebca6b);
      second ^= second >>> 13;
    }
    this.first = first;
    this.second = second;
    this.#offset = end;
    return this;
  }
}

/** Maps a text hash to a generator index and a number. Entries are positive integers, and 0 means absent. */
export class ValueTable {
  size = 0;
  #entries = new Int32Array(FIELD_COUNT * 4);
  #index = new Int32Array(8);

  find({ first, second }: TextHash): number {
    return this.#index[this.#findSlot(first, second)] as number;
  }

  /** The hash must not be in the table. */
  add({ first, second }: TextHash): number {
    const entry = ++this.size;
    if ((entry + 1) * FIELD_COUNT > this.#entries.length) {
      const larger = new Int32Array(Math.ceil(entry * 1.5 + 1) * FIELD_COUNT);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[entry * FIELD_COUNT + LOW_HASH] = first;
    this.#entries[entry * FIELD_COUNT + HIGH_HASH] = second;
    const needsRehash = entry * 2 > this.#index.length;
    if (needsRehash) this.#index = new Int32Array(this.#index.length * 2);
    for (let index = needsRehash ? 1 : entry; index <= entry; index++)
      this.#index[this.#findSlot(this.#getField(index, LOW_HASH), this.#getField(index, HIGH_HASH))] = index;
    return entry;
  }

  getGeneratorIndex(entry: number): number {
    return this.#getField(entry, GENERATOR_FIELD);
  }

  getNumber(entry: number): number {
    return this.#getField(entry, NUMBER_FIELD);
  }

  set(entry: number, generatorIndex: number, number: number): void {
    this.#entries[entry * FIELD_COUNT + GENERATOR_FIELD] = generatorIndex;
    this.#entries[entry * FIELD_COUNT + NUMBER_FIELD] = number;
  }

  #getField(entry: number, field: number): number {
    return this.#entries[entry * FIELD_COUNT + field] as number;
  }

  #findSlot(first: number, second: number): number {
    const mask = this.#index.length - 1;
    for (let slot = first & mask; ; slot = (slot + 1) & mask) {
      const entry = this.#index[slot] as number;
      if (entry === 0) return slot;
      if (this.#getField(entry, LOW_HASH) === first && this.#getField(entry, HIGH_HASH) === second) return slot;
    }
  }
}
