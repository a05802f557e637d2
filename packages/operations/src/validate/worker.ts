import { parentPort, workerData } from "node:worker_threads";
import type { Provider } from "@callpact/core";
import { createRecordScanner } from "@callpact/core/internal";
import { loadProject, type ProjectOptions, readOptionsOf } from "@callpact/project";
import { parseLineChunk } from "@callpact/traces";
import { createBatchEncoder } from "./worker-batch.ts";

export interface WorkerSetup {
  project: Omit<ProjectOptions, "providers">;
  format: string | undefined;
}

/** Posts its contract names, then a `WorkerBatchResult` for each chunk. Any failure ends the thread. */
export async function runValidationWorker(providers: readonly Provider[]): Promise<void> {
  const port = parentPort;
  if (!port) return;

  const setup = workerData as WorkerSetup;
  const project = await loadProject({ ...setup.project, providers });
  const readOptions = readOptionsOf(project, setup.format);
  const traceOptions = { exact: readOptions.exact === true };
  const encodeBatch = createBatchEncoder(project, createRecordScanner(readOptions));
  port.on("message", (bytes: Uint8Array) => port.postMessage(encodeBatch(parseLineChunk(bytes, traceOptions))));
  port.postMessage(project.contracts.map(({ name }) => name));
}
