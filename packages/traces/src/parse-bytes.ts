import type { Container } from "./detect-container.ts";
import { parseEventStream } from "./event-stream.ts";
import { createFailedBatch, createUndecodableFinding } from "./findings.ts";
import { parseDocument } from "./parse-document.ts";
import { parseLines } from "./parse-lines.ts";
import type { TraceBatch, TraceOptions } from "./trace.ts";

/** Reads a whole file or body of any container that does not itself hold bodies. */
export function parseBytes(bytes: Buffer, container: Container, options: TraceOptions): TraceBatch {
  switch (container) {
    case "document":
      return parseDocument(bytes, options);
    case "event-stream":
      return parseEventStream(bytes, options);
    case "utf-16":
      return createFailedBatch(createUndecodableFinding("The file is UTF-16.", { suggestion: "Save it as UTF-8." }));
    case "binary":
      return createFailedBatch(createUndecodableFinding("The file is binary, not UTF-8 text or gzip."));
    default:
      return parseLines(bytes, options);
  }
}
