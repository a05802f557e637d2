import {
  formatPath,
  getOwnProperty,
  isArray,
  isJsonEqual,
  isObject,
  type JsonObject,
  type Path,
  setOwnProperty,
} from "@callpact/utils";

/** Every provider keeps its tool definitions in a list under the key `tools`, at some depth. */
const areToolLists = (key: string, current: unknown, added: unknown): boolean =>
  key === "tools" && isArray(current) && isArray(added);

function mergeObjects(base: JsonObject, additions: JsonObject): JsonObject {
  const merged = { ...base };
  for (const [key, added] of Object.entries(additions)) {
    const current = getOwnProperty(base, key);
    if (isObject(current) && isObject(added)) setOwnProperty(merged, key, mergeObjects(current, added));
    else if (areToolLists(key, current, added)) setOwnProperty(merged, key, [current, added].flat());
    else if (added !== undefined) setOwnProperty(merged, key, added);
  }
  return merged;
}

function findConflictPath(request: unknown, parameters: JsonObject, defaults: unknown): Path | undefined {
  for (const [key, added] of Object.entries(parameters)) {
    const [current, defaultValue] = [getOwnProperty(request, key), getOwnProperty(defaults, key)];
    if (current === undefined || added === undefined || areToolLists(key, current, added)) continue;
    if (isObject(current) && isObject(added)) {
      const nested = findConflictPath(current, added, defaultValue);
      if (nested) return [key, ...nested];
    } else if (current !== defaultValue && !isJsonEqual(current, added)) return [key];
  }
  return undefined;
}

export interface MergeOptions {
  /** A request that holds only the values that callpact chose by default. `parameters` may replace those. */
  defaults: JsonObject;
  /** The connector's `parametersKey`. */
  parametersKey: string | undefined;
}

/** The path in `parameters` of the first value that would replace a prompt, tool or explicit setting. */
export function findParameterConflict(
  request: JsonObject,
  parameters: JsonObject,
  { defaults, parametersKey: key }: MergeOptions,
): string | undefined {
  const path =
    findConflictPath(request, parameters, defaults) ??
    (key === undefined ? undefined : findConflictPath(request[key], parameters, defaults[key]));
  return path && formatPath(["parameters", ...path]);
}

/** Merges objects at every depth, and appends a `tools` list to the request's own. */
export function mergeParameters(
  request: JsonObject,
  parameters: JsonObject,
  { parametersKey }: MergeOptions,
): JsonObject {
  if (parametersKey === undefined) return mergeObjects(request, parameters);
  const { tools, ...rest } = parameters;
  return mergeObjects(mergeObjects(request, rest), { [parametersKey]: { tools } });
}
