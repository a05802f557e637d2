import { formatCount } from "@callpact/utils";
import { type CallListener, CallTracker, type RecordLocation } from "./call-tracker.ts";
import { createReadingFinding } from "./findings.ts";
import { createRecordScanner, type ReadOptions, type ScannedRecord } from "./record-scanner.ts";

/** Reads one capture, record by record, in bounded memory. */
export class CallReader<Location extends RecordLocation = RecordLocation> extends CallTracker<Location> {
  readonly #scanRecord: (record: unknown) => ScannedRecord;
  readonly #format: string | undefined;
  #isEmpty = true;
  #recognised = false;
  #unrecognisedCount = 0;
  #firstUnrecognisedLine: number | undefined;

  /** To read many captures, create the scanner once and pass it. */
  constructor(options: ReadOptions, listener: CallListener<Location>, scan = createRecordScanner(options)) {
    super(listener, options.exact);
    this.#scanRecord = scan;
    this.#format = options.format;
  }

  read(record: unknown, location: Location): ScannedRecord {
    const scanned = this.#scanRecord(record);
    this.accept(scanned, location);
    return scanned;
  }

  /** Accepts a record that was already scanned, as by a worker thread. */
  accept(scanned: Omit<ScannedRecord, "documents">, location: Location): void {
    const { recognised, unrecognisedItems } = scanned;
    this.#isEmpty = false;
    this.#recognised ||= recognised;
    // A recording of HTTP traffic also holds unrelated requests, which are not counted as unrecognised.
    const skippedCount = location.part === undefined ? unrecognisedItems || Number(!recognised) : 0;
    if (skippedCount > 0) this.#firstUnrecognisedLine ??= location.line;
    this.#unrecognisedCount += skippedCount;
    this.push(scanned.events, location);
  }

  /** `hasReadError` suppresses `capture.unrecognised`, because the caller reports the cause. */
  override finish(hasReadError = false): void {
    super.finish();
    const format = this.#format ? `the ${this.#format} format` : "a known format";
    if (!this.#recognised && !hasReadError) {
      const suggestion = "For a shape of your own, set normalization.generic in the config.";
      const details = this.#isEmpty
        ? { message: "The capture holds no records." }
        : { message: `No record is in ${format}.`, suggestion };
      this.reportFinding(createReadingFinding("capture.unrecognised", details));
    } else if (this.#unrecognisedCount > 0) {
      const message = `Skipped ${formatCount(this.#unrecognisedCount, "record")} not in ${format}.`;
      const finding = createReadingFinding("capture.records-unrecognised", { message });
      this.reportFinding(finding, this.#firstUnrecognisedLine);
    }
  }
}
