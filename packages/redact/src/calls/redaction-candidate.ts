import { getOwnProperty, isArray, type JsonObject, type Path, setOwnProperty } from "@callpact/utils";
import { renameKeys } from "../json-objects.ts";
import type { Scalar, ValueGenerator } from "../placeholders/generators.ts";
import type { PlaceholderRegistry } from "../placeholders/placeholder-registry.ts";
import type { ValueChange } from "./change-finder.ts";

/** The generator for one change. Undefined selects the change's `edited` value. */
export type Choice = ValueGenerator | undefined;

/** The arguments with one choice of generators applied. No number is assigned until `commit`. */
export class RedactionCandidate {
  readonly value: unknown;
  /** How many values and keys differ. */
  readonly replacementCount: number = 0;
  readonly #placeholders: PlaceholderRegistry;
  readonly #assignments: Parameters<PlaceholderRegistry["register"]>[] = [];
  /** Each replaced enum member and its placeholder, which a second run cannot distinguish from a value. */
  readonly #enumMembers: string[] = [];
  #pendingOrdinals: Map<string, Map<string, number>> | undefined;
  /** The renamed keys of each original object. */
  #renames: Map<unknown, Map<string, string>> | undefined;
  readonly #original: unknown;

  constructor(
    placeholders: PlaceholderRegistry,
    original: unknown,
    changes: readonly ValueChange[],
    choices: readonly Choice[],
  ) {
    this.#placeholders = placeholders;
    this.#original = original;
    const root = [original];
    const copies = new Map<unknown, JsonObject>();
    for (const [index, { path, value, isKey, edited }] of changes.entries()) {
      const generator = choices[index];
      const placeholder = generator
        ? this.#renderPlaceholder(String(value), generator, changes.length === 1)
        : (edited as Scalar);
      if (generator?.isEnum) this.#enumMembers.push(String(value), String(placeholder));
      let parent: unknown = root;
      let holder = root as unknown as JsonObject;
      let key: string | number = 0;
      for (const step of path) {
        parent = parent === root ? original : getOwnProperty(parent, key);
        const copy = copies.get(parent) ?? ((isArray(parent) ? [...parent] : { ...(parent as object) }) as JsonObject);
        copies.set(parent, copy);
        setOwnProperty(holder, String(key), copy);
        holder = copy;
        key = step;
      }
      if (placeholder === (isKey ? key : holder[key])) continue;
      this.replacementCount++;
      if (!isKey) setOwnProperty(holder, String(key), placeholder);
      else (this.#renames ??= new Map()).getOrInsert(parent, new Map()).set(key, String(placeholder));
    }
    for (const [parent, names] of this.#renames ?? []) renameKeys(copies.get(parent) as JsonObject, names);
    this.value = this.replacementCount === 0 ? original : root[0];
  }

  /** Maps a `path` in the original arguments to the path in `value`, whose keys may be renamed. */
  mapPath(path: Path): Path {
    if (!this.#renames) return path;
    let holder = this.#original;
    return path.map((step) => {
      const name = this.#renames?.get(holder)?.get(String(step));
      holder = getOwnProperty(holder, step);
      return name ?? step;
    });
  }

  commit(): void {
    for (const member of this.#enumMembers) this.#placeholders.addToken(member);
    for (const assignment of this.#assignments) this.#placeholders.register(...assignment);
  }

  #renderPlaceholder(text: string, generator: ValueGenerator, isOnlyChange: boolean): Scalar {
    // The NUL prefix excludes an enum member from the substring search.
    const key = generator.isEnum ? `\0${text}` : text;
    const existingNumber = this.#placeholders.getNumber(key, generator);
    const count = this.#placeholders.getCount(generator);
    if (existingNumber > 0 && existingNumber <= count) return generator.render(existingNumber);
    const number = count + (isOnlyChange ? 1 : this.#getPendingOrdinal(text, generator));
    const placeholder = generator.render(number);
    this.#assignments.push([key, generator, number, generator.isEnum ? key : placeholder]);
    return placeholder;
  }

  #getPendingOrdinal(text: string, generator: ValueGenerator): number {
    this.#pendingOrdinals ??= new Map();
    const ordinals = this.#pendingOrdinals.getOrInsert(generator.id, new Map());
    return ordinals.getOrInsert(text.toLowerCase(), ordinals.size + 1);
  }
}
