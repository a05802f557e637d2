import { isArray, isObject, type JsonObject, setOwnProperty } from "@callpact/utils";

/** A deep copy at any nesting depth, which `structuredClone` cannot make. */
export function cloneJson(value: unknown): unknown {
  const root = { value };
  const pending: JsonObject[] = [root];
  for (let holder = pending.pop(); holder; holder = pending.pop()) {
    for (const [key, item] of Object.entries(holder)) {
      if (!isArray(item) && !isObject(item)) continue;
      const copy = (isArray(item) ? [...item] : { ...item }) as JsonObject;
      setOwnProperty(holder, key, copy);
      pending.push(copy);
    }
  }
  return root.value;
}

/** Renames the keys of `node` in place and preserves their order. A name that collides gets an `x` suffix. */
export function renameKeys(node: JsonObject, names: ReadonlyMap<string, string>): void {
  const entries = Object.entries(node);
  for (const [key] of entries) delete node[key];
  for (const [key, value] of entries) {
    let name = names.get(key) ?? key;
    while (Object.hasOwn(node, name)) name += "x";
    setOwnProperty(node, name, value);
  }
}
