import {
  compareText,
  computeFnvHash,
  isArray,
  isJsonEqual,
  isPlainObject,
  type JsonObject,
  toCanonicalJson,
} from "@callpact/utils";

const MAX_NESTING_DEPTH = 64;

/** Values that mean the same as an absent field. The MCP SDK adds this `execution` to every tool. */
const DEFAULT_VALUES = new Map<string, unknown>([
  ["needsApproval", false],
  ["returnDirect", false],
  ["execution", { taskSupport: "forbidden" }],
  ["_meta", {}],
]);

/** A hash for each field of `extensions`. `describeCode` converts what is not JSON, such as a function. */
export function fingerprintFields(
  extensions: JsonObject = {},
  describeCode: (value: unknown) => unknown = String,
): Record<string, string> {
  const convertToJson = (value: unknown, depth: number): unknown => {
    if (Object(value) !== value) return value;
    if (depth > MAX_NESTING_DEPTH || !(isArray(value) || isPlainObject(value))) return describeCode(value);
    const entries = Object.entries(value).map(([key, item]) => [key, convertToJson(item, depth + 1)] as const);
    return isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  return Object.fromEntries(
    Object.entries(extensions)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([name, value]) => [name, convertToJson(value, 0)] as const)
      .filter(([name, json]) => !isJsonEqual(json, DEFAULT_VALUES.get(name)))
      .sort(([left], [right]) => compareText(left, right))
      .map(([name, json]) => [name, computeFnvHash(toCanonicalJson([json]))]),
  );
}
