import { CallpactError } from "@callpact/core";
import { READING_LIMITS } from "@callpact/core/provider";
import { createDamagedGzipFinding, createLimitFinding } from "./findings.ts";
import { loadZlib } from "./node-builtins.ts";

/** Bounds the inflated size of one slice of a decompression bomb. */
const SLICE_BYTES = 32 * 1024;

/** Yields all decodable data, and then throws if the stream is damaged or exceeds the compression ratio limit. */
export async function* gunzipChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const stream = loadZlib().createGunzip({ chunkSize: 256 * 1024 });
  const inflated: Buffer[] = [];
  let hasFailed = false;
  let operation: PromiseWithResolvers<void> | undefined;
  let compressedBytes = 0;
  let inflatedBytes = 0;
  stream.on("data", (chunk: Buffer) => {
    inflated.push(chunk);
    inflatedBytes += chunk.length;
  });
  stream.on("error", () => {
    hasFailed = true;
  });
  stream.on("close", () => operation?.resolve());
  const runOperation = async (action: () => void): Promise<void> => {
    if (stream.closed) return;
    operation = Promise.withResolvers();
    action();
    await operation.promise;
  };

  try {
    for await (const chunk of chunks) {
      for (let offset = 0; offset < chunk.length && !stream.closed; offset += SLICE_BYTES) {
        const slice = chunk.subarray(offset, offset + SLICE_BYTES);
        await runOperation(() => stream.write(slice, (error) => error ?? operation?.resolve()));
        compressedBytes += slice.length;
        yield* inflated.splice(0);
        if (
          inflatedBytes > READING_LIMITS.documentBytes &&
          inflatedBytes > compressedBytes * READING_LIMITS.compressionRatio
        ) {
          const message = `The file decompresses to more than the limit of ${READING_LIMITS.compressionRatio} times its size.`;
          throw new CallpactError(createLimitFinding(message));
        }
      }
    }
    await runOperation(() => stream.end());
    yield* inflated.splice(0);
    if (hasFailed) throw new CallpactError(createDamagedGzipFinding());
  } finally {
    stream.destroy();
  }
}
