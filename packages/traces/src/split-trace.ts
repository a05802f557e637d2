import { type Finding, isCallpactError } from "@callpact/core";
import { READING_LIMITS } from "@callpact/core/provider";
import { type Container, DETECTION_BYTE_COUNT, detectContainer, isGzip } from "./detect-container.ts";
import { createSizeLimitFinding } from "./findings.ts";
import { gunzipChunks } from "./gunzip-chunks.ts";
import { ArrayScanner, type SliceFrame, sliceCassette } from "./list-slices.ts";
import { getBomLength, toBuffer } from "./spans.ts";
import type { TraceOptions, TraceSource } from "./trace.ts";

/** A part of a capture that can be parsed on its own, on any thread. */
export type TraceChunk =
  | { container: Container; bytes: Buffer; gzip: boolean; frame?: SliceFrame }
  /** Bytes that could not be read. The line count is 1 if they were one line, and otherwise 0. */
  | { container: "unreadable"; finding: Finding; lineCount: number; gzip: boolean };

const NEWLINE_BYTE = 0x0a;

async function* iterateBuffers(source: TraceSource): AsyncGenerator<Buffer> {
  for await (const chunk of source instanceof Uint8Array ? [source] : source) yield toBuffer(chunk);
}

const joinBuffers = (chunks: Buffer[]): Buffer => (chunks.length === 1 && chunks[0]) || Buffer.concat(chunks);

/** Returns at least `size` leading bytes, and the complete stream. An error is rethrown at its position in it. */
async function peekBytes(chunks: AsyncGenerator<Buffer>, size: number): Promise<[Buffer, AsyncGenerator<Buffer>]> {
  const first: Buffer[] = [];
  let failure: { error: unknown } | undefined;
  try {
    for (let length = 0; length < size;) {
      const next = await chunks.next();
      if (next.done) break;
      first.push(next.value);
      length += next.value.length;
    }
  } catch (error) {
    failure = { error };
  }
  const head = joinBuffers(first);
  async function* replayChunks(): AsyncGenerator<Buffer> {
    try {
      if (head.length > 0) yield head;
      if (failure) throw failure.error;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  return [head, replayChunks()];
}

/** The offset after the last complete line, or complete event, since an event may span several `data:` lines. */
function findSplitOffset(chunk: Buffer): number {
  const splitOffset = chunk.lastIndexOf(NEWLINE_BYTE) + 1;
  const lastLine = splitOffset < 2 ? 0 : chunk.lastIndexOf(NEWLINE_BYTE, splitOffset - 2) + 1;
  if (chunk.toString("latin1", lastLine, lastLine + 5) !== "data:") return splitOffset;
  const blank = Math.max(chunk.lastIndexOf("\n\n"), chunk.lastIndexOf("\n\r\n"));
  return blank === -1 ? splitOffset : chunk.indexOf(NEWLINE_BYTE, blank + 1) + 1;
}

async function* splitLines(chunks: AsyncIterable<Buffer>, gzip: boolean): AsyncGenerator<TraceChunk> {
  let buffered: Buffer[] = [];
  let size = 0;
  let isSkipping = false;
  for await (let chunk of chunks) {
    const lineEnd = chunk.indexOf(NEWLINE_BYTE);
    if (!isSkipping && size + (lineEnd === -1 ? chunk.length : lineEnd) > READING_LIMITS.documentBytes) {
      [buffered, size, isSkipping] = [[], 0, true];
      yield { container: "unreadable", finding: createSizeLimitFinding("The line"), lineCount: 1, gzip };
    }
    if (isSkipping) {
      if (lineEnd === -1) continue;
      chunk = chunk.subarray(lineEnd + 1);
      isSkipping = false;
    }
    const splitOffset = lineEnd === -1 ? 0 : findSplitOffset(chunk);
    if (splitOffset > 0) {
      const bytes = joinBuffers([...buffered, chunk.subarray(0, splitOffset)]);
      [buffered, size] = [[], 0];
      yield { container: "lines", bytes, gzip };
    }
    if (splitOffset < chunk.length) buffered.push(chunk.subarray(splitOffset));
    size += chunk.length - splitOffset;
  }
  if (size > 0) yield { container: "lines", bytes: joinBuffers(buffered), gzip };
}

async function readWholeChunk(chunks: AsyncIterable<Buffer>, container: Container, gzip: boolean): Promise<TraceChunk> {
  const limit = container === "yaml" ? READING_LIMITS.yamlBytes : READING_LIMITS.documentBytes;
  const buffered: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) {
      const finding = createSizeLimitFinding(container === "yaml" ? "The cassette" : "The document", limit);
      const suggestion = "Split it, or write one record a line.";
      return { container: "unreadable", finding: { ...finding, suggestion }, lineCount: 0, gzip };
    }
    buffered.push(chunk);
    if (container === "binary" || container === "utf-16") break;
  }
  return { container, bytes: joinBuffers(buffered), gzip };
}

async function* splitContainer(
  chunks: AsyncIterable<Buffer>,
  container: Container,
  gzip: boolean,
): AsyncGenerator<TraceChunk> {
  if (container === "lines") return yield* splitLines(chunks, gzip);
  const traceChunk = await readWholeChunk(chunks, container, gzip);
  const slices = traceChunk.container === "yaml" ? sliceCassette(traceChunk.bytes) : undefined;
  yield* slices?.map((slice) => ({ ...slice, container, gzip })) ?? [traceChunk];
}

/** The slices of a top-level array, and then whatever follows it. */
async function* splitArray(
  chunks: AsyncGenerator<Buffer>,
  container: Container,
  gzip: boolean,
  scanner: ArrayScanner,
): AsyncGenerator<TraceChunk> {
  let buffered: Buffer[] = [];
  let byteCount = 0;
  let prefix = "";
  try {
    while (!scanner.isClosed && byteCount <= READING_LIMITS.documentBytes) {
      const { done, value: chunk } = await chunks.next();
      if (done) break;
      let start = 0;
      for (const splitOffset of scanner.findSplitOffsets(chunk)) {
        const bytes = joinBuffers([...buffered, chunk.subarray(start, splitOffset)]);
        yield { container: "document", bytes, gzip, frame: { prefix, suffix: "]" } };
        [buffered, byteCount, prefix, start] = [[], 0, "[", splitOffset];
      }
      buffered.push(chunk.subarray(start));
      byteCount += chunk.length - start;
    }
    for await (const traceChunk of splitContainer(prependChunks(buffered, chunks), container, gzip)) {
      // The first remaining chunk holds the array's last items.
      yield prefix !== "" && traceChunk.container !== "unreadable"
        ? { ...traceChunk, container: "document", frame: { prefix, suffix: "" } }
        : traceChunk;
      prefix = "";
    }
  } finally {
    await chunks.return(undefined);
  }
}

async function* prependChunks(first: Buffer[], rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield* first;
  yield* rest;
}

/** Decompresses a capture and splits it into chunks of complete lines or list items. Other input is one chunk. */
export async function* splitTrace(source: TraceSource, options: TraceOptions = {}): AsyncGenerator<TraceChunk> {
  let [head, chunks] = await peekBytes(iterateBuffers(source), DETECTION_BYTE_COUNT);
  const gzip = isGzip(head);
  if (gzip) [head, chunks] = await peekBytes(gunzipChunks(chunks), DETECTION_BYTE_COUNT);
  const container = detectContainer(head);
  try {
    // The first line of a log may be an array too.
    const mayBeLargeArray =
      head.length >= DETECTION_BYTE_COUNT &&
      (container === "document" || !head.subarray(0, DETECTION_BYTE_COUNT).includes(NEWLINE_BYTE));
    if (mayBeLargeArray && /^\s*\[/.test(head.toString("latin1", getBomLength(head), 256)))
      yield* splitArray(chunks, container, gzip, new ArrayScanner(options.arraySliceBytes));
    else yield* splitContainer(chunks, container, gzip);
  } catch (error) {
    if (!isCallpactError(error)) throw error;
    yield { container: "unreadable", finding: error.finding, lineCount: 0, gzip };
  }
}

/** The single chunk of a small in-memory file, synchronously. Undefined for a large or gzipped file. */
export function toSingleChunk(bytes: Buffer): TraceChunk | undefined {
  if (bytes.length > DETECTION_BYTE_COUNT || isGzip(bytes)) return undefined;
  return { container: detectContainer(bytes), bytes, gzip: false };
}
