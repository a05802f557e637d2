import type { Finding } from "@callpact/core";
import { createNestingLimitFinding, createReadingFinding, LineParser, type LineSpan } from "@callpact/core/internal";
import { exceedsNestingLimit } from "@callpact/utils";
import { describeSyntaxError } from "./describe-syntax-error.ts";
import { isAscii, isUtf8 } from "./node-builtins.ts";
import { annotateRecord, getBomLength, type RecordSpan, renderSpans, toBuffer } from "./spans.ts";
import { isExactMode, type TraceBatch, type TraceOptions, type TraceRecord } from "./trace.ts";

const NEWLINE_BYTE = 0x0a;
/** The limit for one chunk. A file that is not a log would otherwise give a finding for every line. */
const MAX_FINDING_COUNT = 10_000;

export interface LineBatch extends TraceBatch {
  /** The number of line endings in the batch. */
  lineCount: number;
}

class TraceLineParser extends LineParser {
  readonly records: TraceRecord[] = [];
  readonly findings: Finding[] = [];
  readonly spans: RecordSpan[] = [];
  readonly #bytes: Buffer;
  /** Decoding once is faster than line by line, and in ASCII the offsets agree. */
  readonly ascii: string | undefined;
  /** The span of the latest line that was plain text. */
  #textSpan: RecordSpan | undefined;
  readonly #rewrite: boolean;

  constructor(bytes: Buffer, options: TraceOptions) {
    super(isExactMode(options));
    this.#bytes = bytes;
    this.ascii = isAscii(bytes) ? bytes.toString("latin1") : undefined;
    this.#rewrite = options.rewrite === true;
  }

  readRange(line: number, start: number, end: number): void {
    const text = this.ascii?.slice(start, end) ?? this.#bytes.toString("utf8", start, end);
    this.readLine({ line, start, end, text });
  }

  protected addValue(value: unknown, span: LineSpan, parts?: readonly LineSpan[]): void {
    const record = { value, line: span.line };
    if (!parts || !this.#rewrite) return this.#addRecord(record, span);
    const separator = this.#bytes.toString("utf8", parts[0]?.end, parts[1]?.start);
    this.#addRecord(record, span, (rendered) => rendered.replaceAll("\n", separator));
  }

  protected addDone(line: number): void {
    this.records.push({ value: "[DONE]", line, part: "text", last: "done" });
  }

  #addRecord(record: TraceRecord, { start, end, text }: LineSpan, frame?: RecordSpan["frame"]): void {
    this.records.push(record);
    if (this.#rewrite) this.spans.push(annotateRecord({ record, start, end, text, frame }, this.#bytes));
  }

  /** Consecutive lines of plain text are one record, since a credential and its name may be on different lines. */
  #extendText(span: RecordSpan, end: number): void {
    const addedBytes = this.#bytes.subarray(span.end, end);
    if (!isUtf8(addedBytes)) span.record.binary = true;
    span.record.value = span.text += addedBytes.toString();
    span.end = end;
  }

  protected addText(span: LineSpan, malformed: "line" | "event" | undefined): void {
    const { line, end, text } = span;
    if (this.#rewrite) {
      const previous = this.spans.at(-1);
      const continuesText = malformed === "line" && previous !== undefined && previous === this.#textSpan;
      if (continuesText) this.#extendText(previous, end);
      else this.#addRecord({ value: text, line, part: "text" }, span);
      this.#textSpan = malformed === "line" ? this.spans.at(-1) : undefined;
    }
    if (!malformed || this.findings.length >= MAX_FINDING_COUNT) return;
    if (exceedsNestingLimit(text)) return void this.findings.push(createNestingLimitFinding(line));
    const trimmed = text.trim();
    const cause = describeSyntaxError(trimmed, trimmed.startsWith("{") && !trimmed.endsWith("}"));
    const message = `The ${malformed} is not valid JSON${cause}.`;
    this.findings.push(createReadingFinding("capture.file-invalid-json", { message, line }));
  }
}

/** Reads whole lines of JSONL or server-sent events. */
export function parseLines(source: Uint8Array, options: TraceOptions = {}, firstLine = 1): LineBatch {
  const bytes = toBuffer(source);
  const parser = new TraceLineParser(bytes, options);
  let lineCount = 0;
  for (let start = 0; start < bytes.length;) {
    const newline =
      bytes[start] === NEWLINE_BYTE
        ? start
        : (parser.ascii?.indexOf("\n", start) ?? bytes.indexOf(NEWLINE_BYTE, start));
    const stop = newline === -1 ? bytes.length : newline;
    const end = bytes[stop - 1] === 0x0d ? stop - 1 : stop;
    // Files that were joined with `cat` have a BOM in the middle too.
    if (end > start) parser.readRange(firstLine + lineCount, start + getBomLength(bytes, start), end);
    else parser.endEvent();
    if (newline !== -1) lineCount++;
    start = stop + 1;
  }
  parser.endEvent();
  const { records, findings, spans } = parser;
  return { records, findings, lineCount, render: () => renderSpans(bytes, spans) };
}
