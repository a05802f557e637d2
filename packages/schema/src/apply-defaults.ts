import { isArray, isObject, type JsonObject, setOwnProperty } from "@callpact/utils";
import type { Shape } from "./shape.ts";

const defaultsByShape = new WeakMap<Shape, [string, unknown][]>();

function listDefaults(shape: Shape): [string, unknown][] {
  return shape.declaredNames.flatMap((name): [string, unknown][] => {
    const child = shape.property(name);
    const value = child?.keyword("default");
    // Generators often write `default: null` on a field that rejects null.
    return value !== undefined && child?.couldAccept(value) ? [[name, value]] : [];
  });
}

/** Returns a copy of `value` with the schema's defaults filled in. Does not mutate `value`. */
export function applyDefaults(shape: Shape, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const narrowed = shape.settle(value);
  if (isArray(value)) return value.map((item, index) => applyDefaults(narrowed.item(index), item));
  if (!isObject(value)) return value;
  const filled: JsonObject = { ...value };
  for (const key of Object.keys(value)) {
    const child = typeof value[key] === "object" ? narrowed.property(key) : undefined;
    if (child) setOwnProperty(filled, key, applyDefaults(child, value[key]));
  }
  for (const [name, fallback] of defaultsByShape.getOrInsertComputed(narrowed, listDefaults)) {
    if (Object.hasOwn(value, name)) continue;
    setOwnProperty(filled, name, typeof fallback === "object" ? structuredClone(fallback) : fallback);
  }
  return filled;
}
