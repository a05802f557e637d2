import type { ToolCall } from "@callpact/core";
import type { CaptureRedactor } from "@callpact/redact";
import type { TraceBatch } from "@callpact/traces";
import type { CaptureSource } from "./capture-source.ts";
import { consumeBatches, parseBatches } from "./consume-batches.ts";
import type { CaptureOutcome } from "./read-capture.ts";

export interface CollectListener {
  onBatch?: ((batch: TraceBatch) => void) | undefined;
  /** Gets calls with their original values. */
  onCalls?: (calls: ToolCall[]) => unknown;
}

/** First pass of redaction: registers every secret value of `source` in `redactor`. */
export async function collectCaptureSecrets(
  source: CaptureSource,
  redactor: CaptureRedactor,
  { onBatch, onCalls }: CollectListener = {},
): Promise<CaptureOutcome> {
  const calls: ToolCall[] = [];
  let skipped = 0;
  const flushCalls = async (): Promise<void> => {
    await redactor.settle();
    if (calls.length > 0) await onCalls?.(calls.splice(0));
  };
  const findings = await consumeBatches(
    source.file.path,
    () => parseBatches(source.openBytes(), { rewrite: true }),
    (finding) => {
      const pass = redactor.collect({ finding, ...(onCalls && { call: (call) => calls.push(call) }) });
      return {
        push(batch) {
          onBatch?.(batch);
          pass.push(batch);
          return flushCalls();
        },
        finish({ hasError }) {
          pass.finish(hasError);
          skipped = pass.skippedCalls;
          return flushCalls();
        },
      };
    },
  );
  return { findings, skipped };
}
