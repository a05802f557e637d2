import type { ToolCall } from "@callpact/core";
import { validateCallByName } from "@callpact/core/internal";
import type { Project } from "@callpact/project";
import { isArray, isObject } from "@callpact/utils";

/** Replaces a key that looks like data, such as an id, with `*`. Otherwise each call would have a unique shape. */
const formatKey = (key: string): string =>
  /^\D{0,60}\d{0,2}$/.test(key) && !key.includes("@") ? JSON.stringify(key) : "*";
const joinUnique = (items: string[]): string => (items.length > 1 ? [...new Set(items)].sort() : items).join();

/** The keys and types of a value. The order of keys, and the length and order of lists, do not count. */
function getShapeKey(value: unknown): string {
  if (isArray(value)) return `[${joinUnique(value.map(getShapeKey))}]`;
  if (isObject(value))
    return `{${joinUnique(Object.keys(value).map((key) => `${formatKey(key)}:${getShapeKey(value[key])}`))}}`;
  return value === null ? "null" : typeof value === "bigint" ? "number" : typeof value;
}

/** Keeps the first `maxCallCount` calls of each tool, argument shape and failure. */
export function createSampler(
  maxCallCount: number,
  { registry, config }: Pick<Project, "registry" | "config">,
): (calls: readonly ToolCall[]) => Promise<ToolCall[]> {
  const exactSettings = { ...config, exact: true };
  const counts = new Map<string, number>();
  return async (calls) => {
    const sampledCalls: ToolCall[] = [];
    for (const call of calls) {
      const pending = registry.get(call.name) && validateCallByName(registry, call, exactSettings);
      const result = pending instanceof Promise ? await pending : pending;
      const failures = (result?.ok === false ? result.issues : []).map(
        ({ code, path }) =>
          `${code} ${path.map((segment) => (typeof segment === "number" ? "*" : formatKey(segment))).join(".")}`,
      );
      const groupKey = [call.name, call.fault?.code, getShapeKey(call.arguments), joinUnique(failures)].join("\0");
      const count = counts.get(groupKey) ?? 0;
      if (count >= maxCallCount) continue;
      counts.set(groupKey, count + 1);
      sampledCalls.push(call);
    }
    return sampledCalls;
  };
}
