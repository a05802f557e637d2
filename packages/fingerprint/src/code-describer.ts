import { ClosureInspector, type FunctionContext } from "@callpact/core/internal";
import { isLibrarySchema } from "@callpact/core/provider";
import { isArray, isPlainObject, toCanonicalJson } from "@callpact/utils";
import { type FreeReference, normalizeFunction } from "./normalize-function.ts";
import { isVolatileValue } from "./volatile-values.ts";

const MAX_NESTING_DEPTH = 24;
const MAX_OBJECT_COUNT = 5000;

/** The state of one description. */
export interface Traversal {
  /** The visited objects, each with its index. */
  visited: Map<unknown, number>;
  depth: number;
  /** Set when a value that can affect the result was omitted. */
  isPartial: boolean;
}

export const createTraversal = (): Traversal => ({ visited: new Map(), depth: 0, isPartial: false });

/** Converts functions, and the values that they capture, to JSON that changes only when their meaning may. */
export class CodeDescriber {
  readonly #describeSchema: (schema: object, traversal: Traversal) => unknown;
  #inspector: ClosureInspector | undefined;

  constructor(describeSchema: (schema: object, traversal: Traversal) => unknown) {
    this.#describeSchema = describeSchema;
  }

  describeValue(value: unknown, traversal: Traversal, isCaptured = false): unknown {
    if ((isCaptured || value instanceof Date) && isVolatileValue(value)) return ["volatile"];
    if (typeof value === "symbol" || (typeof value === "number" && !Number.isFinite(value))) return [String(value)];
    if (Object(value) !== value) return value;
    if (value instanceof RegExp) return ["regexp", value.source, value.flags];
    if (value instanceof Date || value instanceof URL) return [value.toJSON()];
    const { visited } = traversal;
    if (visited.has(value)) return ["visited", visited.get(value)];
    if (traversal.depth > MAX_NESTING_DEPTH || visited.size > MAX_OBJECT_COUNT) return this.#omit(traversal);
    visited.set(value, visited.size);
    traversal.depth++;
    try {
      return this.#describeObject(value as object, traversal, isCaptured);
    } catch {
      // A getter or a proxy threw.
      return this.#omit(traversal);
    } finally {
      traversal.depth--;
    }
  }

  /** The values that a function references in its closure. */
  listCapturedValues(target: object): unknown[] {
    const { scopes } = this.#inspect(target);
    const values = new Set<unknown>();
    normalizeFunction(Function.prototype.toString.call(target), ({ names: [name = ""] }) => {
      values.add(scopes.find((scope) => Object.hasOwn(scope, name))?.[name]);
    });
    return [...values];
  }

  isLibraryFunction(value: unknown): boolean {
    return typeof value === "function" && this.#inspect(value).isLibrary();
  }

  close(): void {
    this.#inspector?.close();
  }

  #inspect(target: object): FunctionContext {
    return (this.#inspector ??= new ClosureInspector()).inspectFunction(target);
  }

  #omit(traversal: Traversal): unknown {
    traversal.isPartial = true;
    return ["omitted"];
  }

  #describeObject(value: object, traversal: Traversal, isCaptured: boolean): unknown {
    const describe = (item: unknown): unknown => this.describeValue(item, traversal, isCaptured);
    if (isLibrarySchema(value)) return this.#describeSchema(value, traversal);
    if (typeof value === "function") return this.#describeFunction(value, traversal, isCaptured);
    if (isArray(value)) return value.map(describe);
    if (value instanceof Set || value instanceof Map) {
      return ["collection", Array.from(value as Iterable<unknown>, (item) => toCanonicalJson([describe(item)])).sort()];
    }
    if (value === process.env) return ["volatile"];
    if (!isPlainObject(value)) return this.#omit(traversal);
    return Object.fromEntries(
      Object.keys(value)
        .sort()
        .map((key) => [key, describe(value[key])]),
    );
  }

  #describeFunction(target: { name: string }, traversal: Traversal, isCaptured: boolean): unknown {
    const { scopes } = this.#inspect(target);
    const isLibrary = this.isLibraryFunction(target);
    // Upgrading a library must not change a fingerprint, so its source is hashed only where nothing else identifies it.
    if (isLibrary && isCaptured) return ["library", target.name];
    if (isLibrary) {
      const callbacks = this.listCapturedValues(target).filter(
        (value) => typeof value === "function" && !this.isLibraryFunction(value),
      );
      if (callbacks.length === 1) return this.describeValue(callbacks[0], traversal);
    }
    const source = Function.prototype.toString.call(target);
    return (
      normalizeFunction(source, (reference) => this.#describeReference(reference, scopes, traversal)) ??
      // A built-in or a bound function has no source.
      (isLibrary ? ["library", target.name] : this.describeValue(scopes[0]?.bound, traversal, true))
    );
  }

  /** Members are resolved, so that `LIMIT` and a compiled import's `_limits.LIMIT` give the same result. */
  #describeReference(
    { names, isMutated }: FreeReference,
    scopes: FunctionContext["scopes"],
    traversal: Traversal,
  ): unknown {
    const [name = "", ...members] = names;
    const scope = scopes.find((variables) => Object.hasOwn(variables, name));
    if (name === "this" || (scope && isMutated)) return [this.#omit(traversal), members.at(-1)];
    if (!scope) return ["global", ...names];
    let value = scope[name];
    while (members.length > 0 && isPlainObject(value) && !isLibrarySchema(value)) {
      if (!Object.hasOwn(value, members[0] as string) && (members[0] as string) in Object.prototype) break;
      value = value[members.shift() as string];
    }
    // Of a class instance, only the referenced member can be read safely.
    const isInstance = typeof value === "object" && value !== null && members.length > 0;
    const member =
      isInstance && !isLibrarySchema(value) ? Reflect.get(value as object, members[0] as string) : undefined;
    const description = this.describeValue(value, traversal, true);
    if (members.length === 0) return description;
    const isOpaque = toCanonicalJson([description]) === '[["omitted"]]';
    return [description, ...members, isOpaque ? this.describeValue(member, traversal, true) : null];
  }
}
