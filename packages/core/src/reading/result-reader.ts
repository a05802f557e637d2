import { CallReader } from "./call-reader.ts";
import type { RecordLocation } from "./call-tracker.ts";
import type { ReadResult } from "./read-result.ts";
import { createRecordScanner, type ReadOptions, type ScannedRecord } from "./record-scanner.ts";
import { ReplyTracker } from "./reply-tracker.ts";
import type { ReplyEnd } from "./trace-format.ts";

const CALL_REASON_PATTERN = /^(?:tool.?(?:calls?|use)|function.?call)$/i;

/** Reads one conversation, record by record, into a `ReadResult`. */
export class ResultReader {
  readonly #result: ReadResult = { calls: [], findings: [], ends: [] };
  readonly #callReader: CallReader;
  readonly #replyTracker = new ReplyTracker();

  constructor(options: ReadOptions) {
    const { calls, findings } = this.#result;
    this.#callReader = new CallReader(
      options,
      { call: (call) => calls.push(call), finding: (finding) => findings.push(finding) },
      createRecordScanner(options, { tracksReplies: true }),
    );
  }

  read(record: unknown, location: RecordLocation): ScannedRecord {
    const scanned = this.#callReader.read(record, location);
    this.#replyTracker.push(scanned.signals ?? [], location.part);
    return scanned;
  }

  endStreams(end?: ReplyEnd): void {
    this.#callReader.endStreams(end);
  }

  /** `hasReadError` says that part of the capture could not be parsed, and that the caller reports it. */
  finish(hasReadError = false): ReadResult {
    this.#callReader.finish(hasReadError);
    const { calls, findings } = this.#result;
    const { choiceCount } = this.#replyTracker;
    const hasError = hasReadError || findings.some(({ severity }) => severity === "error");
    // The error is the cause of a reply that was not found.
    const ends = this.#replyTracker.finish().filter(({ reason }) => !hasError || reason !== "no-reply");
    const callEnd = ends.find(({ detail }) => detail !== undefined && CALL_REASON_PATTERN.test(detail));
    if (callEnd && !hasError && calls.length + this.#callReader.skippedCalls === 0)
      ends.push({ reason: "no-reply", detail: `the finish reason is ${callEnd.detail}, with no call` });
    return { calls, findings, ends, ...(choiceCount > 1 && { choiceCount }) };
  }
}
