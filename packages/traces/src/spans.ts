import { findShadowedMembers, patchJson } from "@callpact/utils";
import { isUtf8 } from "./node-builtins.ts";
import type { TraceRecord } from "./trace.ts";

/** The bytes that a record was read from. */
export interface RecordSpan {
  record: TraceRecord;
  start: number;
  end: number;
  text: string;
  /** Restores framing that `text` lacks. */
  frame?: (text: string) => string;
}

export const toBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export const getBomLength = (bytes: Uint8Array, offset = 0): number =>
  bytes[offset] === 0xef && bytes[offset + 1] === 0xbb && bytes[offset + 2] === 0xbf ? 3 : 0;

export function countLines(text: string | Buffer, start: number, end: number): number {
  let count = 0;
  for (let offset = text.indexOf("\n", start); offset !== -1 && offset < end; offset = text.indexOf("\n", offset + 1))
    count++;
  return count;
}

/** Sets the record's `binary` and `shadowed` from its source bytes and text. */
export function annotateRecord(span: RecordSpan, bytes: Buffer): RecordSpan {
  const { record, text } = span;
  if (text.includes("\ufffd") && !isUtf8(bytes.subarray(span.start, span.end))) record.binary = true;
  const shadowed = record.part === "text" ? undefined : findShadowedMembers(text, record.value);
  if (shadowed) record.shadowed = shadowed;
  return span;
}

export function renderSpans(bytes: Buffer, spans: readonly RecordSpan[]): Buffer {
  const chunks: Buffer[] = [];
  let copiedLength = 0;
  for (const { record, start, end, text, frame } of spans) {
    if (!record.changed) continue;
    const rendered = record.part === "text" ? String(record.value) : patchJson(text, record.value);
    chunks.push(bytes.subarray(copiedLength, start), Buffer.from(frame ? frame(rendered) : rendered));
    copiedLength = end;
  }
  return chunks.length === 0 ? bytes : Buffer.concat([...chunks, bytes.subarray(copiedLength)]);
}
