import { Worker } from "node:worker_threads";
import type { Project } from "@callpact/project";
import { isJsonEqual } from "@callpact/utils";
import type { WorkerSetup } from "./worker.ts";
import type { WorkerBatchResult } from "./worker-batch.ts";

/** Large enough that a worker is never idle while the main thread parses a chunk. */
const MAX_QUEUED_CHUNKS_PER_WORKER = 4;

interface PooledWorker {
  worker: Worker;
  isReady: boolean;
  resolvers: ((workerResult: WorkerBatchResult | undefined) => void)[];
}

/** Worker threads that scan and validate chunks of lines. The main thread redoes the chunks of one that fails. */
export class WorkerPool {
  readonly #workers: PooledWorker[] = [];
  /** Settles when each worker has started or failed. */
  readonly started: Promise<unknown>;

  constructor(size: number, entry: URL, project: Project, format: string | undefined) {
    const { providers: _providers, ...options } = project.options;
    const workerData: WorkerSetup = { project: options, format };
    const names = project.contracts.map(({ name }) => name);
    const startWorker = (): Promise<void> => {
      const { promise: started, resolve: resolveStarted } = Promise.withResolvers<void>();
      // The main thread has already shown whatever the config prints.
      const worker = new Worker(entry, {
        argv: ["--worker"],
        workerData,
        stdout: true,
        stderr: true,
        resourceLimits: { maxYoungGenerationSizeMb: 16 },
      });
      const pooledWorker: PooledWorker = { worker, isReady: false, resolvers: [] };
      this.#workers.push(pooledWorker);
      worker.stdout.resume();
      worker.stderr.resume();
      worker.once("message", (workerContractNames) => {
        pooledWorker.isReady = isJsonEqual(workerContractNames, names);
        worker.on("message", (result: WorkerBatchResult) => pooledWorker.resolvers.shift()?.(result));
        resolveStarted();
      });
      worker.on("error", () => (pooledWorker.isReady = false));
      worker.on("exit", () => {
        pooledWorker.isReady = false;
        for (const resolve of pooledWorker.resolvers.splice(0)) resolve(undefined);
        resolveStarted();
      });
      return started;
    };
    this.started = Promise.all(Array.from({ length: size }, startWorker));
  }

  /** The number of chunks that the pool can queue. */
  get capacity(): number {
    return this.#workers.length * MAX_QUEUED_CHUNKS_PER_WORKER;
  }

  /** Undefined when every worker is busy. */
  submitChunk(bytes: Uint8Array): Promise<WorkerBatchResult | undefined> | undefined {
    const pooledWorker = this.#workers.find(
      ({ isReady, resolvers }) => isReady && resolvers.length < MAX_QUEUED_CHUNKS_PER_WORKER,
    );
    if (!pooledWorker) return undefined;
    const copy = new Uint8Array(bytes);
    pooledWorker.worker.postMessage(copy, [copy.buffer]);
    return new Promise((resolve) => pooledWorker.resolvers.push(resolve));
  }

  close(): void {
    for (const { worker } of this.#workers) void worker.terminate();
  }
}
