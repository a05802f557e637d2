import { isObject, stringifyJson, toUnicodeEscape } from "@callpact/utils";
import type { Report } from "./model/report.ts";

// JSON allows these raw, but a terminal or a CI runner would interpret them. Escaping preserves the value.
const UNSAFE_CHARACTER_PATTERN = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\w*\[)/g;

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

function formatValue(value: unknown, indent: string, compact = false): string {
  const text = stringifyJson(value, { indent: compact ? undefined : 2 }).replace(
    UNSAFE_CHARACTER_PATTERN,
    toUnicodeEscape,
  );
  return compact ? text : text.replaceAll("\n", `\n${indent}`);
}

function* renderList(key: string, items: Iterable<unknown>, indent: string): Iterable<string> {
  const innerIndent = `${indent}  `;
  let prefix = "[";
  for (const item of items) {
    if (key === "steps" && isObject(item)) {
      yield `${prefix}\n${innerIndent}`;
      yield* renderObject(item, innerIndent);
    } else {
      // One result per line: a log can have millions.
      yield `${prefix}\n${innerIndent}${formatValue(item, innerIndent, key === "results")}`;
    }
    prefix = ",";
  }
  yield prefix === "[" ? "[]" : `\n${indent}]`;
}

function* renderObject(object: object, indent: string): Iterable<string> {
  const innerIndent = `${indent}  `;
  let prefix = "{";
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    yield `${prefix}\n${innerIndent}${JSON.stringify(key)}: `;
    if (isIterable(value)) yield* renderList(key, value, innerIndent);
    else if (key === "report" && isObject(value)) yield* renderObject(value, innerIndent);
    else yield formatValue(value, innerIndent);
    prefix = ",";
  }
  yield `\n${indent}}`;
}

/** A report's lists may be lazy, so they are written item by item. */
export function* renderJson(report: Report): Iterable<string> {
  yield* renderObject(report, "");
  yield "\n";
}
