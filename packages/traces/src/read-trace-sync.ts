import type { Finding } from "@callpact/core";
import { decompress } from "./body-codec.ts";
import { detectContainer, isGzip } from "./detect-container.ts";
import { expandBodies } from "./expand-bodies.ts";
import { feedReader } from "./feed-reader.ts";
import { createDamagedGzipFinding, createFailedBatch, createSizeLimitFinding } from "./findings.ts";
import { parseTraceChunk } from "./read-trace.ts";
import { toBuffer } from "./spans.ts";
import type { TraceBatch, TraceOptions } from "./trace.ts";

/** The records of a capture that is in memory: a file's text or bytes, or a parsed value such as a HAR object. */
export function readTraceSync(capture: unknown, options: TraceOptions = {}): Omit<TraceBatch, "render"> {
  if (typeof capture !== "string" && !(capture instanceof Uint8Array)) {
    const records = [{ value: capture, line: 1 }];
    return expandBodies({ records, findings: [], render: () => new Uint8Array() }, options);
  }
  let bytes = typeof capture === "string" ? Buffer.from(capture) : toBuffer(capture);
  try {
    if (isGzip(bytes)) ({ bytes } = decompress(bytes, "gzip"));
  } catch (error) {
    const isTooLarge = error instanceof RangeError;
    return createFailedBatch(
      isTooLarge ? createSizeLimitFinding("The decompressed capture") : createDamagedGzipFinding(),
    );
  }
  return parseTraceChunk({ container: detectContainer(bytes), bytes, gzip: false }, options);
}

/** For `ReadOptions.feedCapture`: passes every record of `capture` to `reader`, and returns the parser's findings. */
export function feedCapture(capture: unknown, reader: Parameters<typeof feedReader>[0], exact: boolean): Finding[] {
  const { records, findings } = readTraceSync(capture, { exact });
  for (const record of records) feedReader(reader, record);
  // Text in which no line parses gets one finding, not one for each line.
  return records.length === 0 ? findings.slice(0, 1) : findings;
}
