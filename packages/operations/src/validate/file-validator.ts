import { CallReader, type Finding, type ReadOptions, type ToolCall } from "@callpact/core";
import { type PendingResult, type ScannedRecord, validateCallByName } from "@callpact/core/internal";
import { type BatchConsumer, getCallLine, type Project } from "@callpact/project";
import { endStreamsAfterRecord, feedReader, mayContainCalls, type TraceRecord } from "@callpact/traces";
import type { ValidationAggregator } from "./validation-aggregator.ts";
import { type DecodedRecord, VALIDATED_ARGUMENTS } from "./worker-batch.ts";

export interface ValidatorDependencies {
  project: Project;
  readOptions: ReadOptions;
  scan: (record: unknown) => ScannedRecord;
  aggregator: ValidationAggregator;
}

/** A `DecodedRecord` was scanned by a worker thread. */
export interface ValidationBatch {
  records: readonly (TraceRecord | DecodedRecord)[];
  findings: readonly Finding[];
}

type RecordLocation = Omit<TraceRecord, "value">;

/** Validates the calls of one file in order, whichever thread parsed them. */
export class FileValidator implements BatchConsumer<ValidationBatch> {
  readonly #dependencies: ValidatorDependencies;
  readonly #reader: CallReader<RecordLocation>;
  /** An asynchronous result, and the results queued behind it to keep the order. */
  readonly #pendingResults: [PendingResult, () => number][] = [];

  constructor(dependencies: ValidatorDependencies, addFinding: (finding: Finding) => void) {
    this.#dependencies = dependencies;
    this.#reader = new CallReader<RecordLocation>(
      dependencies.readOptions,
      { call: (call, location, node) => this.#validateCall(call, location, node), finding: addFinding },
      dependencies.scan,
    );
  }

  #validateCall(call: ToolCall, location: RecordLocation, node: object | undefined): void {
    const { project, aggregator } = this.#dependencies;
    if (call.arguments === VALIDATED_ARGUMENTS) return aggregator.addValid(call.name);
    const result = validateCallByName(project.registry, call, project.config);
    const getLine = (): number => getCallLine(location, node);
    if (result instanceof Promise || this.#pendingResults.length > 0) this.#pendingResults.push([result, getLine]);
    else aggregator.addResult(result, getLine);
  }

  push({ records }: ValidationBatch): Promise<void> {
    for (const record of records) {
      if ("value" in record) feedReader(this.#reader, record);
      else {
        if (mayContainCalls(record)) this.#reader.accept(record, record);
        endStreamsAfterRecord(this.#reader, record);
      }
    }
    return this.#flushPendingResults();
  }

  finish({ hasError, hasRecords }: { hasError: boolean; hasRecords: boolean }): Promise<void> {
    // An empty file, such as a log that was just rotated, is no error. A run with no call at all still fails.
    this.#reader.finish(hasError || !hasRecords);
    return this.#flushPendingResults();
  }

  async #flushPendingResults(): Promise<void> {
    for (const [result, getLine] of this.#pendingResults.splice(0))
      this.#dependencies.aggregator.addResult(await result, getLine);
  }
}
