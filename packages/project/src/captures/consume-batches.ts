import type { Finding } from "@callpact/core";
import {
  mayContainCalls,
  parseTraceChunk,
  readTrace,
  type TraceBatch,
  type TraceOptions,
  type TraceRecord,
  toSingleChunk,
} from "@callpact/traces";
import { FileFindings } from "./file-findings.ts";
import { type CaptureBytes, createReadErrorFinding } from "./read-capture-bytes.ts";

export interface RecordBatch {
  records: readonly Pick<TraceRecord, "part">[];
  findings: readonly Finding[];
}

export type BatchSource<Batch> = AsyncIterable<Batch> | Iterable<Batch>;

/** The last stage of the pipeline. Each method may return a promise, which is awaited. */
export interface BatchConsumer<Batch> {
  push(batch: Batch): unknown;
  /** `hasError`: the file has an error finding. `hasRecords`: at least one record could hold calls. */
  finish(state: { hasError: boolean; hasRecords: boolean }): unknown;
}

/** The batches of a capture in any container. A small file skips the stream machinery. */
export function parseBatches(bytes: CaptureBytes, options: TraceOptions = {}): BatchSource<TraceBatch> {
  const chunk = Buffer.isBuffer(bytes) ? toSingleChunk(bytes) : undefined;
  return chunk ? [parseTraceChunk(chunk, options)] : readTrace(bytes, options);
}

/**
 * The one loop from a file's batches to a consumer. Returns the findings of the parser, of the consumer (through
 * `addFinding`) and of a failed read, in line order and with `path` as their file. They are not redacted.
 */
export async function consumeBatches<Batch extends RecordBatch>(
  path: string,
  openBatches: () => BatchSource<Batch>,
  createConsumer: (addFinding: (finding: Finding) => void) => BatchConsumer<Batch>,
): Promise<Finding[]> {
  const findings = new FileFindings(path);
  const consumer = createConsumer((finding) => findings.add(finding));
  let hasRecords = false;
  try {
    for await (const batch of openBatches()) {
      for (const finding of batch.findings) findings.add(finding);
      hasRecords ||= batch.records.some(mayContainCalls);
      await consumer.push(batch);
    }
  } catch (error) {
    findings.add(createReadErrorFinding(error, path));
  }
  await consumer.finish({ hasError: findings.hasError, hasRecords });
  return findings.listFindings(hasRecords);
}
