import type { CallDelta } from "@callpact/core/provider";
import type { JsonObject, Path, PathSegment } from "@callpact/utils";

const PATH_SEGMENT_PATTERN = /\.([^.[]+)|\[(\d+)\]|\[(["'])((?:\\.|(?!\3)[^\\])*)\3\]/gy;

/** Parses a path such as `$.rows[0]['unit price']`. Returns `[]` if it is invalid, which fails the call. */
function parseJsonPath(text: unknown): Path {
  if (typeof text !== "string" || !text.startsWith("$")) return [];
  const path: PathSegment[] = [];
  let offset = 1;
  for (const { 0: match, 1: key, 2: index, 4: quoted = "" } of text.slice(1).matchAll(PATH_SEGMENT_PATTERN)) {
    path.push(key ?? (index === undefined ? quoted.replace(/\\(.)/g, "$1") : Number(index)));
    offset += match.length;
  }
  return offset === text.length ? path : [];
}

const VALUE_KEYS = ["stringValue", "numberValue", "boolValue", "string_value", "number_value", "bool_value"];

/** One entry of `partialArgs`. Undefined when it carries no value. */
export function parsePartialArgument(entry: JsonObject): CallDelta["leaf"] {
  const path = parseJsonPath(entry.jsonPath ?? entry.json_path);
  const continues = (entry.willContinue ?? entry.will_continue) === true;
  const key = VALUE_KEYS.find((name) => entry[name] !== undefined && entry[name] !== null);
  if (key) return { path, value: entry[key], slot: { holder: entry, key }, continues };
  // Protobuf's JSON writes its null as null, whereas Python's null means that the field is unset.
  return entry.nullValue !== undefined || entry.null_value ? { path, value: null } : undefined;
}
