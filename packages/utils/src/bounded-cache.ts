/** A two-generation cache. It keeps at least the `capacity` entries written last, and at most twice as many. */
export class BoundedCache<Key, Value> {
  readonly #capacity: number;
  #current = new Map<Key, Value>();
  #previous: Map<Key, Value> | undefined;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: Key): Value | undefined {
    return this.#current.get(key) ?? this.#previous?.get(key);
  }

  set(key: Key, value: Value): void {
    if (this.#current.size >= this.#capacity) [this.#previous, this.#current] = [this.#current, new Map()];
    this.#current.set(key, value);
  }

  /** As `Map.prototype.getOrInsertComputed`. A hit renews the entry, and an `undefined` result is cached too. */
  getOrInsertComputed(key: Key, compute: (key: Key) => Value): Value {
    const cached = this.#current.get(key);
    if (cached !== undefined || this.#current.has(key)) return cached as Value;
    const value = this.#previous?.has(key) ? (this.#previous.get(key) as Value) : compute(key);
    this.set(key, value);
    return value;
  }
}
