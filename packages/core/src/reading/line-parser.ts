import { tryParseJson } from "@callpact/utils";

/** A line without its prefix. `start` and `end` are offsets in the caller's unit: bytes or characters. */
export interface LineSpan {
  line: number;
  start: number;
  end: number;
  text: string;
}

/** Version 4 of the AI SDK streams `9:{…}`, with one character for the kind of part. Only objects hold calls. */
const DATA_STREAM_PREFIX_PATTERN = /^[\da-k]:(?=\{)/;

/** A field or comment of server-sent events. The remainder of a record that was split at a colon is neither. */
function isEventField(line: string): boolean {
  if (/^[\da-k]:["[]/.test(line) && tryParseJson(line.slice(2)) !== undefined) return true;
  if (!/^(?:event|id|retry)?:/.test(line) || line.includes("\rdata:")) return false;
  return !line.trimEnd().endsWith("}") || tryParseJson(line.slice(line.indexOf("{"))) !== undefined;
}

/** The grammar of JSONL, server-sent events and the AI SDK's data stream. A subclass receives the results. */
export abstract class LineParser {
  readonly #exact: boolean;
  /** `data:` lines that are not JSON alone. Together they may be one event. */
  #pendingLines: LineSpan[] = [];

  constructor(exact: boolean) {
    this.#exact = exact;
  }

  /** A JSON value. If it is an event of several `data:` lines, `span` covers them and `parts` lists them. */
  protected abstract addValue(value: unknown, span: LineSpan, parts?: readonly LineSpan[]): void;
  /** Text that is not JSON. `malformed` is set when that is an error, and names what the text is. */
  protected abstract addText(span: LineSpan, malformed: "line" | "event" | undefined): void;
  /** The `[DONE]` marker that ends a stream. */
  protected abstract addDone(line: number): void;

  /** Reads one line, without its line ending. */
  readLine(span: LineSpan): void {
    const { line, start, end, text } = span;
    const opensObject = text.charCodeAt(0) === 0x7b;
    if (!opensObject && text.startsWith("data:"))
      return this.#readData({ line, start: start + 5, end, text: text.slice(5) });
    if (!opensObject && DATA_STREAM_PREFIX_PATTERN.test(text))
      return this.readLine({ line, start: start + 2, end, text: text.slice(2) });
    this.endEvent();
    const value = opensObject || /^\s*[{["]/.test(text) ? tryParseJson(text, this.#exact) : undefined;
    if (value !== undefined) this.addValue(value, span);
    else if (text.trim() === "[DONE]") this.addDone(line);
    else if (text.trim() !== "") this.addText(span, isEventField(text) ? undefined : "line");
  }

  /** Flushes the pending `data:` lines. Call it at the end of the input. */
  endEvent(): void {
    const parts = this.#pendingLines;
    const first = parts[0];
    if (!first) return;
    this.#pendingLines = [];
    const text = parts.map((part) => part.text).join("\n");
    const value = tryParseJson(text, this.#exact);
    if (value !== undefined) return this.addValue(value, { ...first, end: parts.at(-1)?.end ?? 0, text }, parts);
    for (const part of parts) {
      const partValue = tryParseJson(part.text, this.#exact);
      // An event of plain text, such as a keep-alive or an MCP endpoint, is not an error.
      if (partValue === undefined) this.addText(part, /["{}]/.test(part.text) ? "event" : undefined);
      else this.addValue(partValue, part);
    }
  }

  #readData(span: LineSpan): void {
    if (span.text.trim() === "[DONE]") {
      this.endEvent();
      return this.addDone(span.line);
    }
    const value = this.#pendingLines.length === 0 ? tryParseJson(span.text, this.#exact) : undefined;
    if (value !== undefined) this.addValue(value, span);
    else this.#pendingLines.push(span);
  }
}
