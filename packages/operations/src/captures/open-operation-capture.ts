import {
  type CaptureFile,
  type CaptureSource,
  type OpenCapture,
  type OpenCaptureOptions,
  openCapture,
  type Project,
} from "@callpact/project";
import type { OperationContext } from "../context.ts";
import { createUsageError } from "../findings.ts";

const LARGE_LOG_BATCH_COUNT = 3;

/** `openCapture` that reports the progress of the pass that collects secrets. An `out` file allows one input only. */
export function openOperationCapture(
  { onProgress, onLargeInput }: OperationContext,
  project: Project,
  files: readonly CaptureFile[],
  { out, ...options }: OpenCaptureOptions & { out?: string },
): OpenCapture<CaptureFile> {
  if (out !== undefined && files.length > 1)
    throw createUsageError("--out takes exactly one input.", "Use --out-dir for several.");
  let currentSource: CaptureSource | undefined;
  let [fileIndex, batchCount] = [-1, 0];
  return openCapture(project, files, {
    ...options,
    onCollectBatch(source) {
      if (source !== currentSource) [currentSource, fileIndex, batchCount] = [source, fileIndex + 1, 0];
      if (++batchCount === LARGE_LOG_BATCH_COUNT) onLargeInput?.("collect-secrets");
      onProgress?.("Collecting secrets", fileIndex, files.length);
    },
  });
}
