import { coerceToString, filterObjects, type Slot } from "@callpact/core/provider";
import { getOwnProperty, isArray, type JsonObject } from "@callpact/utils";
import { getUnwrappedSlot } from "./any-value.ts";

/** A span's attribute slots, keyed by dotted name. */
export type Attributes = Map<string, Slot>;

export const readSlot = (slot: Slot | undefined): unknown => slot && getOwnProperty(slot.holder, slot.key);

export function findAttribute(attributes: Attributes, names: readonly string[]): Slot | undefined {
  for (const name of names) {
    const slot = attributes.get(name);
    if (slot) return slot;
  }
  return undefined;
}

/** Names whose object value is a payload, and so is not flattened into further attributes. */
const CONTENT_ATTRIBUTE_PATTERN =
  /(?:[._]all_messages|\.messages|\.value|arguments|args|Calls|Inputs|Outputs|definitions|parameters|schema|data|events|^content|^message)$/;
const MAX_ATTRIBUTE_DEPTH = 10;

function flattenAttributes(holder: object, prefix: string, depth: number, attributes: Attributes): void {
  for (const [key, value] of Object.entries(holder)) {
    if (value === null || value === undefined) continue;
    // Phoenix's data frames have a column for each attribute.
    const name = prefix + (depth === 0 ? key.replace(/^attributes\./, "") : key);
    if (typeof value === "object" && depth < MAX_ATTRIBUTE_DEPTH && !CONTENT_ATTRIBUTE_PATTERN.test(name))
      flattenAttributes(value, `${name}.`, depth + 1, attributes);
    else attributes.set(name, { holder, key });
  }
}

/** Reads a list of `{key, value}` (OTLP, Jaeger) or an object, flat or nested. */
export function parseAttributes(raw: unknown): Attributes {
  const attributes: Attributes = new Map();
  if (isArray(raw)) {
    for (const entry of filterObjects(raw))
      attributes.set(coerceToString(entry.key), getUnwrappedSlot(entry, entry.value === undefined ? "vStr" : "value"));
  } else if (typeof raw === "object" && raw !== null) flattenAttributes(raw as JsonObject, "", 0, attributes);
  return attributes;
}
