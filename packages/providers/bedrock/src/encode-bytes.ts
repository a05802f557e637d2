import { isArray, isObject } from "@callpact/utils";

/** Converts an SDK value to its wire form, in which bytes are Base64. */
export function encodeBytes(value: unknown): unknown {
  if (value instanceof Uint8Array) return value.toBase64();
  if (isArray(value)) return value.map(encodeBytes);
  if (!isObject(value)) return value;
  const definedEntries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(definedEntries.map(([key, item]) => [key, encodeBytes(item)]));
}
