import { coerceToString, filterObjects, READING_LIMITS, type Slot } from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";

// OTLP wraps every value in an object that names its type. Redaction mutates the slots that it receives, so an
// unwrapped structured value consists of accessors that write through to the wrappers.

function encodeAnyValue(value: unknown): JsonObject {
  if (typeof value === "string") return { stringValue: value };
  if (typeof value === "boolean") return { boolValue: value };
  if (typeof value === "bigint") return { intValue: String(value) };
  if (typeof value === "number") return Number.isSafeInteger(value) ? { intValue: value } : { doubleValue: value };
  if (isArray(value)) return { arrayValue: { values: value.map(encodeAnyValue) } };
  if (!isObject(value)) return {};
  const values = Object.entries(value).map(([key, item]) => ({ key, value: encodeAnyValue(item) }));
  return { kvlistValue: { values } };
}

function defineAccessor(plain: object, key: string | number, wrapper: JsonObject, depth: number): void {
  let decoded: [unknown] | undefined;
  Object.defineProperty(plain, key, {
    enumerable: true,
    configurable: true,
    get: () => (decoded ??= [decodeAnyValue(wrapper, depth)])[0],
    set(value: unknown) {
      const encoded = encodeAnyValue(value);
      for (const type of Object.keys(wrapper)) delete wrapper[type];
      Object.assign(wrapper, encoded);
      decoded = undefined;
    },
  });
}

function decodeAnyValue(wrapper: JsonObject, depth: number): unknown {
  const list = wrapper.arrayValue ?? wrapper.array_value;
  const map = wrapper.kvlistValue ?? wrapper.kvlist_value;
  const integer = wrapper.intValue ?? wrapper.int_value;
  if (depth > 2 * READING_LIMITS.depth) return null;
  if (isObject(list)) {
    const items: unknown[] = [];
    for (const [index, item] of filterObjects(list.values).entries()) defineAccessor(items, index, item, depth + 1);
    return items;
  }
  if (isObject(map)) {
    const members = {};
    for (const { key, value } of filterObjects(map.values))
      defineAccessor(members, coerceToString(key), isObject(value) ? value : {}, depth + 1);
    return members;
  }
  return typeof integer === "string" ? Number(integer) : (Object.values(wrapper)[0] ?? null);
}

const isAnyValue = (value: unknown): value is JsonObject =>
  isObject(value) && /^(?:string|int|double|bool|bytes|array|kvlist)(?:V|_v)alue$/.test(Object.keys(value)[0] ?? "");

/** Returns the slot of the unwrapped value of `holder[key]`, whether or not it is an OTLP `AnyValue`. */
export function getUnwrappedSlot(holder: JsonObject, key: string): Slot {
  const wrapper = holder[key];
  if (isObject(wrapper) && wrapper.stringValue !== undefined) return { holder: wrapper, key: "stringValue" };
  if (!isAnyValue(wrapper)) return { holder, key };
  const plain = {};
  defineAccessor(plain, "value", wrapper, 0);
  return { holder: plain, key: "value" };
}
