export type JsonObject = Record<string, unknown>;

export type PathSegment = string | number;
export type Path = readonly PathSegment[];

export type JsonType = "null" | "boolean" | "integer" | "number" | "string" | "array" | "object";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** The narrowest JSON Schema type of a value. */
export function getJsonType(value: unknown): JsonType {
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return "array";
  switch (typeof value) {
    case "number":
      return Number.isInteger(value) ? "integer" : "number";
    case "bigint":
      return "integer";
    case "string":
      return "string";
    case "boolean":
      return "boolean";
    default:
      return "object";
  }
}

/** Reads an own key, so that `constructor` is an ordinary name. */
export function getOwnProperty(container: unknown, key: PathSegment): unknown {
  if (typeof container !== "object" || container === null || !Object.hasOwn(container, key)) return undefined;
  return (container as JsonObject)[key];
}

/** Writes an own key, so that `__proto__` is an ordinary name. */
export function setOwnProperty(container: JsonObject, key: string, value: unknown): void {
  if (key === "__proto__") {
    Object.defineProperty(container, key, { value, writable: true, enumerable: true, configurable: true });
  } else {
    container[key] = value;
  }
}

export function getValueAtPath(root: unknown, path: Path): unknown {
  let value = root;
  for (const segment of path) value = getOwnProperty(value, segment);
  return value;
}

/** `rows[0].sku`; a key that would be ambiguous is quoted. */
export function formatPath(path: Path): string {
  let text = "";
  for (const segment of path) {
    if (typeof segment === "number") text += `[${segment}]`;
    else if (!/^[^.[\]\s"]+$/.test(segment)) text += `[${JSON.stringify(segment)}]`;
    else text += text === "" ? segment : `.${segment}`;
  }
  return text;
}

/** Structural equality: key order is ignored, and so are keys that hold `undefined`. */
export function isJsonEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (isArray(left)) {
    return (
      isArray(right) && left.length === right.length && left.every((item, index) => isJsonEqual(item, right[index]))
    );
  }
  if (!isObject(left) || !isObject(right)) return false;
  for (const key of Object.keys(left)) if (!isJsonEqual(left[key], getOwnProperty(right, key))) return false;
  return Object.keys(right).every((key) => right[key] === undefined || Object.hasOwn(left, key));
}

export const isNonEmptyArray = (value: unknown): value is unknown[] => isArray(value) && value.length > 0;

/** Whether `value` is an object that is no instance of a class. */
export const isPlainObject = (value: unknown): value is JsonObject =>
  isObject(value) && [null, Object.prototype].includes(Object.getPrototypeOf(value));

/** A string that identifies `path` in a `Map` or `Set`. */
export const toPathKey = (path: Path): string => path.join("\0");
