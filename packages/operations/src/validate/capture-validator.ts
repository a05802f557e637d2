import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Finding } from "@callpact/core";
import { createRecordScanner } from "@callpact/core/internal";
import {
  type BatchSource,
  type CaptureFile,
  type CaptureSource,
  consumeBatches,
  type OpenCapture,
  type Project,
  parseBatches,
} from "@callpact/project";
import { parseTraceChunk, splitTrace, type TraceChunk, type TraceOptions } from "@callpact/traces";
import type { OperationContext } from "../context.ts";
import { FileValidator, type ValidationBatch, type ValidatorDependencies } from "./file-validator.ts";
import type { PendingFileSummary, ValidationAggregator } from "./validation-aggregator.ts";
import { createBatchDecoder, type WorkerBatchResult } from "./worker-batch.ts";
import type { WorkerPool } from "./worker-pool.ts";

export interface ValidateSettings {
  project: Project;
  aggregator: ValidationAggregator;
  capture: OpenCapture<CaptureFile>;
  /** Without it, threads start only once the input reaches `MIN_THREADED_BYTES`. */
  threads: number | undefined;
  context: OperationContext;
}

/** Below this, a worker takes longer to load the project than it saves. */
const MIN_THREADED_BYTES = 48 * 2 ** 20;
/** Each thread has its own heap, and more threads would exceed 250 MB. */
const DEFAULT_THREAD_COUNT = 3;

function getFileSize(path: string | undefined): number {
  try {
    return path === undefined ? 0 : statSync(path).size;
  } catch {
    return 0;
  }
}

/** A worker loads the project again, which must not start a server or drain a pipe. */
const canReloadProject = ({ options, config, cwd }: Project): boolean =>
  options.server === undefined &&
  config.mcp === undefined &&
  (options.toolFiles ?? []).every((file) => getFileSize(resolve(cwd, file)) > 0);

/** Validates every call of a capture into the aggregator. */
export class CaptureValidator {
  readonly #settings: ValidateSettings;
  readonly #dependencies: ValidatorDependencies;
  readonly #decodeBatch: ReturnType<typeof createBatchDecoder>;
  readonly #traceOptions: TraceOptions;
  readonly #threadCount: number;
  #pool: WorkerPool | undefined;
  #totalBytesRead = 0;

  constructor(settings: ValidateSettings) {
    const { project, aggregator, capture, threads, context } = settings;
    const { readOptions } = capture;
    this.#settings = settings;
    this.#dependencies = { project, aggregator, readOptions, scan: createRecordScanner(readOptions) };
    this.#traceOptions = { exact: readOptions.exact === true };
    this.#decodeBatch = createBatchDecoder(project);
    const canUseWorkers = context.workerEntry !== undefined && canReloadProject(project);
    this.#threadCount = canUseWorkers ? (threads ?? Math.min(DEFAULT_THREAD_COUNT, availableParallelism())) : 1;
  }

  /** Returns the findings of reading, and the warnings. */
  async validateCapture(): Promise<Finding[]> {
    const { capture } = this.#settings;
    const findings: Finding[] = [];
    // Redaction comes last, so that a run that shows no captured text reads each file once.
    for (const { readFindings, needsRedactor, redactAndFinish } of await this.#validateSources()) {
      const warnings = redactAndFinish(needsRedactor ? await capture.prepareRedactor() : undefined);
      findings.push(...(await capture.redactFindings(readFindings)), ...warnings);
    }
    return findings;
  }

  async #validateSources(): Promise<(PendingFileSummary & { readFindings: Finding[] })[]> {
    const { capture, aggregator, context } = this.#settings;
    const outcomes = [];
    try {
      for (const [index, source] of capture.sources.entries()) {
        const redactor = aggregator.listsValues ? await capture.prepareRedactor() : undefined;
        aggregator.startFile(source.file, redactor);
        const readFindings = await consumeBatches(
          source.file.path,
          () => this.#openBatches(source),
          (addFinding) => new FileValidator(this.#dependencies, addFinding),
        );
        outcomes.push({ readFindings, ...aggregator.finishFile() });
        context.onProgress?.("Validating", index + 1, capture.sources.length);
        // Yields to the event loop every 256 files so that the SIGINT handler runs.
        if (index % 256 === 255) await setImmediate();
      }
    } finally {
      this.#pool?.close();
    }
    return outcomes;
  }

  #openBatches(source: CaptureSource): BatchSource<ValidationBatch> {
    const bytes = source.openBytes();
    return Buffer.isBuffer(bytes) ? parseBatches(bytes, this.#traceOptions) : this.#parseOnThreads(bytes, source);
  }

  async #startPool(): Promise<void> {
    const { context, project, capture, threads } = this.#settings;
    const { WorkerPool } = await import("./worker-pool.ts");
    context.onLargeInput?.("start-workers");
    const entry = context.workerEntry as URL;
    this.#pool = new WorkerPool(this.#threadCount - 1, entry, project, capture.readOptions.format);
    if (threads !== undefined) await this.#pool.started;
  }

  /** Submits chunks of lines to workers ahead of this thread, which parses the other chunks and keeps the order. */
  async *#parseOnThreads(bytes: AsyncIterable<Buffer>, source: CaptureSource): AsyncGenerator<ValidationBatch> {
    const { file, byteCount: size } = source;
    const queue: { chunk: TraceChunk; workerResult?: Promise<WorkerBatchResult | undefined> }[] = [];
    let line = 1;
    const dequeueBatch = async (): Promise<ValidationBatch> => {
      const { chunk, workerResult } = queue.shift() as (typeof queue)[number];
      const encodedBatch = await workerResult;
      if (this.#pool && !encodedBatch) await setImmediate();
      const batch = encodedBatch
        ? this.#decodeBatch(encodedBatch, line)
        : parseTraceChunk(chunk, this.#traceOptions, line);
      line += batch.lineCount;
      return batch;
    };

    let bytesRead = 0;
    for await (const chunk of splitTrace(bytes)) {
      const lines = chunk.container === "lines" ? chunk.bytes : undefined;
      bytesRead += lines?.length ?? 0;
      this.#totalBytesRead += lines?.length ?? 0;
      const isLarge =
        this.#settings.threads !== undefined || Math.max(size, this.#totalBytesRead) >= MIN_THREADED_BYTES;
      if (lines && isLarge && !this.#pool && this.#threadCount > 1) await this.#startPool();
      // Sending a very long line to a worker would hold several copies of it in memory.
      const canOffload = lines !== undefined && lines.length < 4 * 2 ** 20;
      queue.push({ chunk, workerResult: canOffload ? this.#pool?.submitChunk(lines) : undefined });
      while (queue.length > (canOffload ? (this.#pool?.capacity ?? 0) * 4 : 0)) yield await dequeueBatch();
      if (size > 0 && !chunk.gzip) this.#settings.context.onProgress?.(file.path, bytesRead, size);
      else this.#settings.context.onProgress?.(`${file.path}, line`, line);
    }
    while (queue.length > 0) yield await dequeueBatch();
  }
}
