import { closeSync, createReadStream, fstatSync, openSync, readSync } from "node:fs";
import type { Finding } from "@callpact/core";
import { getErrorMessage } from "@callpact/utils";
import { createCaptureFinding } from "./findings.ts";

const CHUNK_BYTES = 96 * 1024;

export type CaptureBytes = Buffer | AsyncIterable<Buffer>;

async function* readChunks(descriptor: number): AsyncGenerator<Buffer> {
  try {
    for (let chunkCount = 1; ; chunkCount++) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(descriptor, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
      // Synchronous reads are faster. Yields to the event loop every 16 chunks so that signals and timers run.
      if (chunkCount % 16 === 0) await new Promise(setImmediate);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A buffer for a small file; otherwise a chunk iterator, which the caller must consume. Throws system errors. */
export function readCaptureBytes({ absolutePath }: { absolutePath?: string }): CaptureBytes {
  if (absolutePath === undefined) return process.stdin;
  const descriptor = openSync(absolutePath, "r");
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) return createReadStream("", { fd: descriptor, highWaterMark: CHUNK_BYTES });
  if (stats.size > CHUNK_BYTES || stats.size === 0) return readChunks(descriptor);
  try {
    const bytes = Buffer.allocUnsafe(stats.size);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

const READ_ERROR_MESSAGES = new Map([
  ["ENOENT", "There is no such file."],
  ["EACCES", "Permission to read it is denied."],
  ["EISDIR", "The path is a directory."],
]);

/** The finding for an error in opening or reading a file. Rethrows any other error. */
export function createReadErrorFinding(error: unknown, file: string): Finding {
  const { code = "", syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (syscall !== "open" && syscall !== "read" && syscall !== "scandir") throw error;
  return createCaptureFinding("capture.file-read-failed", {
    message: READ_ERROR_MESSAGES.get(code) ?? getErrorMessage(error),
    file,
  });
}
