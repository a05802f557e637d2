import { expandBodies } from "./expand-bodies.ts";
import { createFailedBatch } from "./findings.ts";
import { checkHeapLimit } from "./heap-limit.ts";
import { parseSlice } from "./list-slices.ts";
import { loadZlib } from "./node-builtins.ts";
import { parseBytes } from "./parse-bytes.ts";
import { type LineBatch, parseLines } from "./parse-lines.ts";
import { parseYaml } from "./parse-yaml.ts";
import { countLines, toBuffer } from "./spans.ts";
import { splitTrace, type TraceChunk } from "./split-trace.ts";
import type { TraceBatch, TraceOptions, TraceSource } from "./trace.ts";

/** Parses a chunk of complete lines. */
export function parseLineChunk(bytes: Uint8Array, options: TraceOptions = {}, firstLine = 1): LineBatch {
  const limitFinding = checkHeapLimit(bytes, "json");
  if (limitFinding)
    return {
      ...createFailedBatch({ ...limitFinding, line: firstLine }),
      lineCount: countLines(toBuffer(bytes), 0, bytes.length),
    };
  return expandBodies(parseLines(bytes, options, firstLine), options);
}

export function parseTraceChunk(chunk: TraceChunk, options: TraceOptions = {}, firstLine = 1): LineBatch {
  if (chunk.container === "unreadable") {
    const { finding, lineCount } = chunk;
    return { ...createFailedBatch(lineCount > 0 ? { ...finding, line: firstLine } : finding), lineCount };
  }
  const { bytes, container, frame } = chunk;
  if (container === "lines") return parseLineChunk(bytes, options, firstLine);
  const parse = (document: Buffer): TraceBatch => {
    const limitFinding = checkHeapLimit(document, container === "yaml" ? "yaml" : "json");
    if (limitFinding) return createFailedBatch(limitFinding);
    return container === "yaml" ? parseYaml(document, options) : parseBytes(document, container, options);
  };
  const batch = frame ? parseSlice({ bytes, frame }, firstLine, parse) : parse(bytes);
  return { ...expandBodies(batch, options), lineCount: frame ? countLines(bytes, 0, bytes.length) : 0 };
}

/** The records of a capture in any container. A log streams; only the source's own errors are thrown. */
export async function* readTrace(source: TraceSource, options: TraceOptions = {}): AsyncGenerator<TraceBatch> {
  let line = 1;
  for await (const chunk of splitTrace(source, options)) {
    const batch = parseTraceChunk(chunk, options, line);
    line += batch.lineCount;
    batch.gzip = chunk.gzip;
    yield batch;
  }
}

/**
 * The bytes of batches that were read with `rewrite`, in their original container. Throws a `CallpactError`
 * at a batch whose bytes could not be read, since writing on would lose them.
 */
export async function* writeTrace(
  batches: AsyncIterable<TraceBatch> | Iterable<TraceBatch>,
): AsyncGenerator<Uint8Array> {
  // Concatenated gzip members are a valid gzip file.
  for await (const batch of batches) yield batch.gzip ? loadZlib().gzipSync(batch.render()) : batch.render();
}
