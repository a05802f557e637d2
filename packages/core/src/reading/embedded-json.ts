import { getOwnProperty, type JsonObject, patchJson, setOwnProperty, tryParseJson } from "@callpact/utils";
import type { Slot } from "./trace-format.ts";

/** JSON that a record holds as a string: one document, or the lines of a stream. */
export interface EmbeddedJson {
  slot: Slot;
  /** The parsed documents. Edit them in place, then call `writeEmbeddedJson`. */
  values: unknown[];
  text: string;
  /** Where each document is in `text`. */
  spans: [start: number, end: number][];
  /** Some or all of `text` did not parse. */
  isMalformed?: boolean;
}

const JSON_START_PATTERN = /^\s*(?:[{[]\s*["{[\]}]|data: *\{|(?:event|id|retry)?:[^\n]*\n\s*(?:data|event|id|retry)?:)/;
/** Gzip, in base64 or hex. */
const ENCODED_GZIP_PATTERN = /^(?:H4sI[\w+/]{20}|1f8b08[\da-f]{30})/;
const FIRST_CHARACTER_CODES = new Set(Array.from("{[deir:H1", (char) => char.charCodeAt(0)));
const JSON_LINE_PATTERN = /^((?:data:)?[ \t]*)(\{.*)$/gm;

export const getSlotValue = (slot: Slot | undefined): unknown => slot && getOwnProperty(slot.holder, slot.key);

export const isEncodedGzip = (text: string): boolean => ENCODED_GZIP_PATTERN.test(text);

/** A fast pre-check that avoids parsing ordinary strings. */
export function mayContainJson(text: string): boolean {
  const first = text.charCodeAt(0);
  return (first <= 0x20 || FIRST_CHARACTER_CODES.has(first)) && (JSON_START_PATTERN.test(text) || isEncodedGzip(text));
}

export function parseEmbeddedJson(slot: Slot, exact: boolean): EmbeddedJson {
  const text = getSlotValue(slot) as string;
  const document = tryParseJson(text, exact);
  if (document !== undefined) return { slot, text, values: [document], spans: [[0, text.length]] };
  const embedded: EmbeddedJson = { slot, text, values: [], spans: [] };
  for (const { 1: prefix = "", 2: json = "", index } of text.matchAll(JSON_LINE_PATTERN)) {
    const value = tryParseJson(json, exact);
    embedded.isMalformed ||= value === undefined;
    if (value === undefined) continue;
    embedded.values.push(value);
    embedded.spans.push([index + prefix.length, index + prefix.length + json.length]);
  }
  embedded.isMalformed ||= embedded.values.length === 0;
  return embedded;
}

/** Writes edits back into the strings that they were parsed from, innermost first. True if any changed. */
export function writeEmbeddedJson(documents: readonly EmbeddedJson[]): boolean {
  let changed = false;
  for (const { slot, text, values, spans } of [...documents].reverse()) {
    let written = "";
    let copied = 0;
    for (const [index, [start, end]] of spans.entries()) {
      written += text.slice(copied, start) + patchJson(text.slice(start, end), values[index]);
      copied = end;
    }
    written += text.slice(copied);
    if (written === text) continue;
    setOwnProperty(slot.holder as JsonObject, String(slot.key), written);
    changed = true;
  }
  return changed;
}
