import { type JsonObject, setOwnProperty, stringifyJson } from "@callpact/utils";

/**
 * A deep copy of arguments. A transform can produce an instance of any class, which cannot be copied in
 * general: such an instance is shared with the copy, and passed to `onShared`.
 */
export function copyArguments(args: unknown, onShared?: (instance: object) => void): unknown {
  const copies = new Map<object, unknown>();
  const copyValue = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const prototype = Object.getPrototypeOf(value) as object | null;
    if (prototype === Date.prototype) return new Date(value as Date);
    if (prototype === Set.prototype) return new Set([...(value as Set<unknown>)].map(copyValue));
    if (prototype === Map.prototype)
      return new Map([...(value as Map<unknown, unknown>)].map(([key, item]) => [copyValue(key), copyValue(item)]));
    if (!Array.isArray(value) && prototype !== Object.prototype && prototype !== null) {
      onShared?.(value);
      return value;
    }
    const copy = (Array.isArray(value) ? [] : Object.create(prototype)) as JsonObject;
    copies.set(value, copy);
    for (const [key, item] of Object.entries(value)) setOwnProperty(copy, key, copyValue(item));
    return copy;
  };
  return copyValue(args);
}

function serializeState(instance: object): string | undefined {
  try {
    return stringifyJson(instance);
  } catch {
    // A circular instance, such as a database entity, is compared on its primitive fields.
    return stringifyJson(Object.values(instance).filter((field) => typeof field !== "object"));
  }
}

/** Returns a function that throws if a class instance in `args`, which copies share, has since changed. */
export function watchSharedInstances(args: unknown): () => void {
  const states = new Map<object, string | undefined>();
  copyArguments(args, (instance) => states.set(instance, serializeState(instance)));
  return () => {
    for (const [instance, state] of states)
      if (serializeState(instance) !== state) throw new TypeError("The arguments were modified during approval.");
  };
}
