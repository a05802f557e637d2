import type { Finding } from "@callpact/core";
import { createNestingLimitFinding, createReadingFinding } from "@callpact/core/internal";
import { exceedsNestingLimit, getErrorMessage, tryParseJson } from "@callpact/utils";
import { describeSyntaxError } from "./describe-syntax-error.ts";
import { createLineFinder } from "./line-finder.ts";
import { annotateRecord, countLines, getBomLength, type RecordSpan, renderSpans } from "./spans.ts";
import { isExactMode, type TraceBatch, type TraceOptions, type TraceRecord } from "./trace.ts";

/** The parser's own message may quote the text, so only its position is used. */
export function createSyntaxFinding(text: string, firstLine: number): Finding {
  if (exceedsNestingLimit(text)) return createNestingLimitFinding(firstLine);
  let position: number | undefined;
  try {
    JSON.parse(text);
  } catch (error) {
    const cause = getErrorMessage(error);
    const reported = /at position (\d+)/.exec(cause)?.[1];
    const excerpt = /^Unexpected token '.+?', (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(cause)?.[1];
    if (reported !== undefined) position = Number(reported);
    else if (excerpt === undefined) position = text.length;
    else position = Math.max(text.indexOf(excerpt), 0) + Math.min(10, excerpt.length - 1);
  }
  const end = text.trimEnd().length;
  const offset = Math.min(position ?? 0, end);
  // From the line before the error, which may hold a trailing comma, to the end of the error's line.
  const lineStart = text.lastIndexOf("\n", text.lastIndexOf("\n", offset - 1) - 1) + 1;
  const lineEnd = text.indexOf("\n", offset);
  const cause = describeSyntaxError(text.slice(lineStart, lineEnd === -1 ? end : lineEnd), offset === end);
  const line = firstLine + countLines(text, 0, offset);
  return createReadingFinding("capture.file-invalid-json", {
    message: `The document is not valid JSON${cause}.`,
    line,
  });
}

/** The start offsets of concatenated documents, as `jq` prints them. */
function findDocumentOffsets(bytes: Buffer, first: number): number[] {
  const starts = [first];
  for (const { index } of bytes.toString("latin1").matchAll(/(?<![,[:]\r?)\n[{[]/g)) starts.push(index + 1);
  return starts;
}

/** Reads a JSON document that spans lines, or several in a row. */
export function parseDocument(bytes: Buffer, options: TraceOptions): TraceBatch {
  const exact = isExactMode(options);
  const records: TraceRecord[] = [];
  const findings: Finding[] = [];
  const spans: RecordSpan[] = [];

  const readDocument = (start: number, end: number, line: number, mustParse: boolean): boolean => {
    const text = bytes.toString("utf8", start, end);
    const value = tryParseJson(text, exact);
    if (value === undefined && (!mustParse || text.trim() === "")) return false;
    if (value === undefined) findings.push(createSyntaxFinding(text, line));
    const record: TraceRecord =
      value === undefined
        ? { value: text, line, part: "text" }
        : { value, line, lineOf: createLineFinder(text, value, line) };
    if (value !== undefined || options.rewrite) records.push(record);
    if (options.rewrite) spans.push(annotateRecord({ record, start, end, text }, bytes));
    return true;
  };

  const first = getBomLength(bytes);
  if (!readDocument(first, bytes.length, 1, false)) {
    const starts = findDocumentOffsets(bytes, first);
    let line = 1;
    for (const [index, start] of starts.entries()) {
      const end = starts[index + 1] ?? bytes.length;
      readDocument(start, end, line, true);
      line += countLines(bytes, start, end);
    }
  }
  return { records, findings, render: () => renderSpans(bytes, spans) };
}
