import { type JsonSchema, type Shape, walkSchema } from "@callpact/schema";
import {
  getValueAtPath,
  isArray,
  isObject,
  isPlainObject,
  type JsonObject,
  type Path,
  setOwnProperty,
} from "@callpact/utils";
import type { LibraryOutcome, SchemaAdapter } from "../adapters/schema-adapter.ts";
import { omitPaths } from "./key-violations.ts";

/** The paths of undeclared keys that an open object accepts and that a transform then discards. */
export type FindDiscardedKeys = (value: unknown, parsed: unknown) => Path[] | Promise<Path[]>;

/** Each probed key runs the schema twice more. More keys than this are probed as one group. */
const MAX_PROBED_KEY_COUNT = 8;
const TYPING_KEYWORDS = ["type", "enum", "const", "anyOf", "oneOf", "allOf", "$ref"];

const isUntyped = (schema: unknown): boolean =>
  schema === true || (isObject(schema) && !TYPING_KEYWORDS.some((keyword) => keyword in schema));

const isPlainContainer = (value: unknown): value is JsonObject => isArray(value) || isPlainObject(value);

/** An instance of a class may have state that is not enumerable, so it equals nothing but itself. */
function isSameOutput(left: unknown, right: unknown): boolean {
  if (left instanceof Date && right instanceof Date) return left.getTime() === right.getTime();
  if (!isPlainContainer(left) || !isPlainContainer(right)) return Object.is(left, right);
  const keys = Object.keys(left);
  return keys.length === Object.keys(right).length && keys.every((key) => isSameOutput(left[key], right[key]));
}

function collectKeys(output: unknown): Set<string> {
  const keys = new Set<string>();
  const values = new Set([output]);
  for (const value of values) {
    for (const [key, member] of isPlainContainer(value) ? Object.entries(value) : []) {
      keys.add(key);
      values.add(member);
    }
  }
  return keys;
}

/** The keys that the schema neither names nor gives a type, and that are nowhere in the output. */
function listCandidates(unsettled: Shape, value: unknown, outputKeys: ReadonlySet<string>): Path[] {
  if (!isPlainContainer(value)) return [];
  const shape = unsettled.settle(value);
  return Object.entries(value).flatMap(([key, member]) => {
    const segment = isArray(value) ? Number(key) : key;
    const child = typeof segment === "number" ? shape.item(segment) : shape.property(key);
    if (!child || member === undefined) return [];
    const isUndeclared = segment === key && !shape.declaredNames.includes(key) && child.parts.every(isUntyped);
    if (isUndeclared && !outputKeys.has(key)) return [[key]];
    return listCandidates(child, member, outputKeys).map((path) => [segment, ...path]);
  });
}

function changeValues(value: unknown, paths: readonly Path[]): unknown {
  const copy = omitPaths(value, paths);
  for (const path of paths) {
    const original = getValueAtPath(value, path);
    const changed =
      typeof original === "number" ? original + 1 : original === true ? false : `${JSON.stringify(original)}x`;
    setOwnProperty(getValueAtPath(copy, path.slice(0, -1)) as JsonObject, String(path.at(-1)), changed);
  }
  return copy;
}

/**
 * A key is discarded when the output is the same without it and with another value for it. That holds for any
 * library, and does not mistake a key that a transform renames or consumes. Undefined when no object is open.
 */
export function createDiscardedKeyFinder(
  schema: JsonSchema,
  shape: Shape,
  check: ReturnType<SchemaAdapter["compile"]>,
): FindDiscardedKeys | undefined {
  let hasOpenValue = false;
  walkSchema(schema, (part) => {
    hasOpenValue ||=
      isUntyped(part) ||
      part.additionalProperties === true ||
      (part.type === "object" && !part.properties && !part.additionalProperties);
  });
  if (!hasOpenValue) return undefined;
  return (value, parsed) => {
    const candidates = listCandidates(shape, value, collectKeys(parsed));
    const groups = candidates.length > MAX_PROBED_KEY_COUNT ? [candidates] : candidates.map((path) => [path]);
    const isUnchanged = (outcome: LibraryOutcome): boolean => !outcome.issues && isSameOutput(outcome.value, parsed);
    const selectDiscarded = (outcomes: LibraryOutcome[]): Path[] =>
      groups.filter((_, index) => outcomes.slice(index * 2, index * 2 + 2).every(isUnchanged)).flat();
    const probes = groups
      .flatMap((paths) => [omitPaths(value, paths), changeValues(value, paths)])
      .map((probe) => {
        // A transform may throw on an input that it never expected, which shows that it reads the key.
        try {
          const outcome = check(probe);
          return outcome instanceof Promise ? outcome.catch(() => ({ issues: [] })) : outcome;
        } catch {
          return { issues: [] };
        }
      });
    return probes.some((probe) => probe instanceof Promise)
      ? Promise.all(probes.map(async (probe) => probe)).then(selectDiscarded)
      : selectDiscarded(probes as LibraryOutcome[]);
  };
}
