const EMPTY_KEY = -1;

/** Open addressing, with each key beside its value. Keys are fingerprints, so their low bits are already uniform. */
class HashTable {
  size = 0;
  #cells = new Float64Array(8).fill(EMPTY_KEY);

  #findIndex(key: number): number {
    const cells = this.#cells;
    const mask = cells.length - 2;
    let index = (key << 1) & mask;
    while (cells[index] !== EMPTY_KEY && cells[index] !== key) index = (index + 2) & mask;
    return index;
  }

  get(key: number): number | undefined {
    const index = this.#findIndex(key);
    return this.#cells[index] === EMPTY_KEY ? undefined : this.#cells[index + 1];
  }

  set(key: number, value: number): void {
    const index = this.#findIndex(key);
    if (this.#cells[index] === EMPTY_KEY) this.size++;
    this.#cells[index] = key;
    this.#cells[index + 1] = value;
    if (this.size * 4 > this.#cells.length) this.#grow();
  }

  clear(): this {
    this.#cells.fill(EMPTY_KEY);
    this.size = 0;
    return this;
  }

  #grow(): void {
    const oldCells = this.#cells;
    this.#cells = new Float64Array(oldCells.length * 4);
    this.clear();
    for (let index = 0; index < oldCells.length; index += 2)
      if (oldCells[index] !== EMPTY_KEY) this.set(oldCells[index] as number, oldCells[index + 1] as number);
  }
}

/** `BoundedCache` for fingerprints. A `Map` would box each key, which costs a tenth of a large run. */
export class FingerprintCache {
  readonly #capacity: number;
  #current: HashTable | undefined;
  #previous: HashTable | undefined;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: number): number | undefined {
    return this.#current?.get(key) ?? this.#previous?.get(key);
  }

  /** `key` must be a non-negative integer. */
  set(key: number, value: number): void {
    if (!this.#current || this.#current.size >= this.#capacity) {
      [this.#previous, this.#current] = [this.#current, this.#previous?.clear() ?? new HashTable()];
    }
    this.#current.set(key, value);
  }
}
