import type { Finding, ReadOptions } from "@callpact/core";
import { CallReader } from "@callpact/core";
import { type CallListener, createReadingFinding, type ScannedRecord } from "@callpact/core/internal";
import { READING_LIMITS } from "@callpact/core/provider";
import type { CallRedactor } from "../calls/call-redactor.ts";
import { createRedactionFinding } from "../findings.ts";
import type { RedactionSession } from "../redaction-session.ts";
import { BufferedRecord, type CaptureRecord } from "./buffered-record.ts";
import { CallSlotWriter } from "./call-slot-writer.ts";
import { RecordWalker } from "./record-walker.ts";

export interface RecordBatch {
  records: CaptureRecord[];
}

export type PassListener = Pick<CallListener<CaptureRecord>, "call" | "occurrence"> & {
  finding(finding: Finding): void;
};

export interface PassContext {
  session: RedactionSession;
  calls: CallRedactor;
  read: ReadOptions;
  scan: (record: unknown) => ScannedRecord;
}

/** A streamed call with no delta for this many batches is ended, which bounds memory. */
const MAX_IDLE_BATCH_COUNT = 200;

/** One pass over a capture. Edits its records in place and emits each batch once it is final. */
export class CapturePass<Batch extends RecordBatch> {
  readonly #context: PassContext;
  readonly #listener: PassListener;
  readonly #reader: CallReader<CaptureRecord>;
  readonly #slots: CallSlotWriter;
  readonly #walker: RecordWalker;
  readonly #batches: { batch: Batch; number: number; buffered: BufferedRecord[] }[] = [];
  /** The batch number of each stream's latest delta. */
  readonly #lastDeltaBatches = new Map<string, number>();
  #batchCount = 0;
  #current: BufferedRecord | undefined;
  #hasEndedIdleStream = false;

  constructor(context: PassContext, listener: PassListener) {
    this.#context = context;
    this.#listener = listener;
    this.#slots = new CallSlotWriter(context.session, context.calls);
    this.#walker = new RecordWalker(context.session);
    const handleOccurrence: PassListener["occurrence"] = (occurrence, record) => {
      listener.occurrence?.(occurrence, record);
      this.#slots.rewriteCall(occurrence, this.#current as BufferedRecord);
      const { call, slots } = occurrence;
      if (!this.#hasEndedIdleStream || call.name !== "" || slots.fragments.length === 0) return;
      const message = `A streamed call resumes after more than ${MAX_IDLE_BATCH_COUNT} batches without a delta, so it cannot be assembled.`;
      listener.finding(createRedactionFinding("redaction.unsafe", { message, line: record.line }));
    };
    this.#reader = new CallReader(context.read, { ...listener, occurrence: handleOccurrence }, context.scan);
  }

  /** The number of calls that are not function calls. */
  get skippedCalls(): number {
    return this.#reader.skippedCalls;
  }

  push(batch: Batch): Batch[] {
    const number = ++this.#batchCount;
    const buffered = batch.records.map((record) => this.#processRecord(new BufferedRecord(record, number)));
    this.#walker.textStreams.closeIdle(number);
    if (this.#context.session.isCollecting) return [];
    this.#batches.push({ batch, number, buffered });
    this.#endIdleStreams();
    const oldestCallBatch = this.#slots.oldestPending?.buffered.batch ?? number + 1;
    return this.#releaseBatches(Math.min(this.#walker.textStreams.oldestBatch, oldestCallBatch));
  }

  /** `hasError` suppresses the finding for a capture without calls, since an error was already reported. */
  finish(hasError: boolean): Batch[] {
    this.#reader.finish(hasError);
    this.#slots.rewriteRemaining();
    this.#walker.textStreams.closeIdle();
    this.#context.session.finishPass();
    return this.#releaseBatches(Number.POSITIVE_INFINITY);
  }

  #processRecord(buffered: BufferedRecord): BufferedRecord {
    const { record } = buffered;
    const reader = this.#reader;
    const walker = this.#walker;
    const scanned = record.part === "text" || record.part === "envelope" ? undefined : this.#context.scan(record.value);
    let endsReply = false;
    let hasDelta = false;
    this.#current = buffered;
    for (const event of scanned?.events ?? []) {
      if (event.kind === "delta") {
        hasDelta = true;
        this.#slots.addDelta(event, buffered);
        this.#lastDeltaBatches.set(event.stream, buffered.batch);
      } else if (event.kind === "call") {
        const { copy, call, slot } = event;
        if (hasDelta && copy && call.fault && call.arguments !== "" && slot)
          (buffered.duplicateSlots ??= []).push(slot);
      } else if (event.kind === "end") {
        endsReply = true;
        this.#lastDeltaBatches.delete(event.stream);
      }
    }
    if (scanned) reader.accept(scanned, record);
    walker.visitRecord(buffered, scanned);
    walker.textStreams.endRecord(endsReply);
    if (record.last) {
      reader.endStreams(record.last === "done" ? { reason: "complete" } : undefined);
      walker.textStreams.closeIdle();
    }
    if (!reader.hasOpenStreams && this.#slots.oldestPending) this.#slots.rewriteRemaining();
    if (walker.isTooDeep) {
      const message = `The record is nested deeper than the limit of ${READING_LIMITS.depth} levels.`;
      this.#listener.finding(createReadingFinding("capture.limit-exceeded", { message, line: record.line }));
      walker.isTooDeep = false;
    }
    return buffered;
  }

  #endIdleStreams(): void {
    if (!this.#reader.hasOpenStreams) this.#lastDeltaBatches.clear();
    for (let oldest = this.#slots.oldestPending; oldest; oldest = this.#slots.oldestPending) {
      const { stream, buffered } = oldest;
      if ((this.#lastDeltaBatches.get(stream) ?? buffered.batch) >= this.#batchCount - MAX_IDLE_BATCH_COUNT) return;
      this.#reader.push([{ kind: "end", stream, end: undefined }], buffered.record);
      this.#slots.rewriteRemaining(stream);
      this.#lastDeltaBatches.delete(stream);
      this.#hasEndedIdleStream = true;
    }
  }

  #releaseBatches(endNumber: number): Batch[] {
    const pendingIndex = this.#batches.findIndex(({ number }) => number >= endNumber);
    const released = this.#batches.splice(0, pendingIndex === -1 ? this.#batches.length : pendingIndex);
    return released.map(({ batch, buffered }) => {
      for (const record of buffered) record.release();
      this.#refuseLossyEdit(batch.records);
      return batch;
    });
  }

  #refuseLossyEdit(records: readonly CaptureRecord[]): void {
    // An envelope changes with any of its bodies.
    const lossy = records.find(
      ({ binary, changed, part }) =>
        binary && (part === "envelope" ? records.some((record) => record.changed) : changed),
    );
    if (!lossy) return;
    const message = "A record or body that is not UTF-8 holds a value to remove, and rewriting would damage it.";
    const suggestion = "Save it as UTF-8, remove it, or take the calls out with `callpact normalize`.";
    this.#listener.finding(createRedactionFinding("redaction.unsafe", { message, suggestion, line: lossy.line }));
  }
}
